import type { ComponentType } from "preact";
import type { NewGame, Rules, Schemas } from "../api/types";

export type Setup = Schemas["Setup"];

export interface SetupProps {
  /** The seat's whole set-up, of which an expansion changes only its own member. */
  setup: Setup;
  rules: Schemas["Ruleset"];
  /** The seat's, once it has one. Until then the account's active commander would come. */
  commander?: string;
  onChange(setup: Setup): void;
}

export interface ExpansionPreset {
  name: string;
  about: string;
  /** By their names. */
  expansions: string[];
  seats: number;
  turnSeconds: number;
}

/** What an expansion adds to the pages outside a game. */
export interface ExpansionOffer {
  /** Its member of `rules`. */
  name: string;
  title: string;
  about: string;
  /** It replaces the war, so it joins no other, and its games are made on its own `page`. */
  standsAlone?: boolean;
  /** In place of `about`, for a game that has it. */
  termsOf?(rules: Rules): string;
  /** A game for one, which the home page starts in one click. */
  quickGame?: { label: string; load(): Promise<(name: string) => NewGame> };
  /** The first has it alone. */
  presets?: ExpansionPreset[];
  page?: { path: string; title: string; load(): Promise<ComponentType> };
  /** What a seat chooses before the start. */
  loadSetup?(): Promise<ComponentType<SetupProps>>;
  /** Unless set, there is a choice under any rules. */
  needsSetup?(rules: Schemas["Ruleset"]): boolean;
  /** `version` is a game's, or unset for the newest. */
  loadRules?(): Promise<ComponentType<{ version?: number }>>;
  /** The game for its guided lesson. */
  loadLesson?(): Promise<NewGame>;
}

/** The entry point fills it in, since the expansions lie above the pages that offer them. */
export const expansionOffers: ExpansionOffer[] = [];

export function offersIn(rules: object): ExpansionOffer[] {
  return expansionOffers.filter(({ name }) => name in rules);
}

/** Those that ask something of a seat under these rules. */
export function offersWithSetup(rules: Schemas["Ruleset"]): ExpansionOffer[] {
  return offersIn(rules).filter((one) => one.loadSetup && (one.needsSetup?.(rules) ?? true));
}

/** Those that can be turned on beside the classic rules. */
export function combinableOffers(): ExpansionOffer[] {
  return expansionOffers.filter(({ standsAlone }) => !standsAlone);
}

/** Without it there are no armies, and all are on one side. */
export function hasWar(rules: object): boolean {
  return !offersIn(rules).some(({ standsAlone }) => standsAlone);
}
