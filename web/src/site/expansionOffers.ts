import type { ComponentType } from "preact";
import type { NewGame, Schemas } from "../api/types";

export type Setup = Schemas["Setup"];

export interface SetupProps {
  /** The seat's whole set-up, of which an expansion changes only its own member. */
  setup: Setup;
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
  /** The first has it alone. */
  presets?: ExpansionPreset[];
  page?: { path: string; title: string; load(): Promise<ComponentType> };
  /** What a seat chooses before the start. */
  loadSetup?(): Promise<ComponentType<SetupProps>>;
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
