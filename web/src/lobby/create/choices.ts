import type { NewGame, Schemas } from "../../api/types";
import { ownZone } from "../../base/times";
import { HexMap } from "../../board/hexMap";
import { firstChoice, isLargeGame, type MapChoice, mapFor } from "../../maps/choice";
import { type ExpansionPreset, offersWithSetup, type Setup } from "../../site/expansionOffers";
import { t } from "../../text/t";

export type Day = NonNullable<Schemas["Quiet"]["days"]>[number];

/** The create screen's choices, before they become a request. */
export interface GameChoices {
  name: string;
  map: MapChoice;

  seats: number;
  /** Whether the creator has set `seats`. Until then it follows the names that are given. */
  seatsChosen: boolean;
  bots: number;
  skill: Schemas["Skill"];
  /** How many; 0 for each alone. */
  teams: number;
  playing: boolean;
  ownBots: string[];
  challenge: string[];

  turnSeconds: number;
  early: boolean;
  zone: string;
  quiet: boolean;
  quietFrom: string;
  quietTo: string;
  quietDays: Day[];
  daily: boolean;
  dailyAt: string;
  /** As a datetime-local input has it; null to start when full. */
  startsAt: string | null;
  rollCall: boolean;

  /** Null follows the number of seats. */
  conquestPercent: number | null;
  /** A turn; "usual" follows the map. */
  seaOpens: number | "usual" | "never";
  turnLimit: number | null;
  fog: boolean;
  /** By their names. */
  expansions: string[];
  /** For the creator's own seat. */
  setup: Setup;

  /** Null for no stakes. */
  leastStake: number | null;
  ownedDecks: boolean;
  /** That a seat may turn into cash. */
  mostGold: number;

  private: boolean;
  anonymous: boolean;
  talk: Schemas["Talk"];
  /** Null leaves it to the server. */
  rated: boolean | null;
  /** Null has it off in a rated game, and on in any other. */
  suggest: boolean | null;
  minReliability: number;
}

export interface ChoicesProps {
  choices: GameChoices;
  change(some: Partial<GameChoices>): void;
}

export const presets = [
  {
    name: t("create.preset.blitz"),
    about: t("create.preset.blitzAbout"),
    sets: { turnSeconds: 60, quiet: false, rollCall: true },
  },
  {
    name: t("create.preset.classic"),
    about: t("create.preset.classicAbout"),
    sets: { turnSeconds: 7200, quiet: true, rollCall: false },
  },
  {
    name: t("create.preset.daily"),
    about: t("create.preset.dailyAbout"),
    sets: { turnSeconds: 86400, quiet: false, rollCall: false },
  },
] satisfies { name: string; about: string; sets: Partial<GameChoices> }[];

/** What an expansion's preset changes. A turn of a day needs no roll call. */
export function presetChoices(
  { bots }: GameChoices,
  { expansions, seats, turnSeconds }: ExpansionPreset,
): Partial<GameChoices> {
  const players = { seats, seatsChosen: true, bots: Math.min(bots, seats - 1) };
  return { ...players, expansions, turnSeconds, quiet: false, rollCall: turnSeconds < 86400 };
}

export function defaultChoices(): GameChoices {
  return {
    name: "",
    map: firstChoice(),
    seats: 4,
    seatsChosen: false,
    bots: 0,
    skill: "normal",
    teams: 0,
    playing: true,
    ownBots: [],
    challenge: [],
    turnSeconds: 7200,
    early: true,
    zone: ownZone,
    quiet: true,
    quietFrom: "23:00",
    quietTo: "07:00",
    quietDays: [],
    daily: false,
    dailyAt: "20:00",
    startsAt: null,
    rollCall: false,
    conquestPercent: null,
    seaOpens: "usual",
    turnLimit: null,
    fog: false,
    expansions: [],
    setup: {},
    leastStake: null,
    ownedDecks: false,
    mostGold: 0,
    private: false,
    anonymous: false,
    talk: "all",
    rated: null,
    suggest: null,
    minReliability: 0,
  };
}

export function conquestPercentOf({ conquestPercent, seats }: GameChoices): number {
  if (conquestPercent !== null) return conquestPercent;
  if (seats === 2) return 60;
  return isLargeGame(seats) ? 51 : 70;
}

export function hasOwnedDecks({ expansions, ownedDecks }: GameChoices): boolean {
  return ownedDecks && expansions.includes("cards");
}

export function mostGoldOf({ expansions, leastStake, mostGold }: GameChoices): number {
  return expansions.includes("economy") && leastStake === null ? mostGold : 0;
}

/** Such a game is never rated. */
export function usesCommanders(choices: GameChoices): boolean {
  return choices.leastStake !== null || hasOwnedDecks(choices) || mostGoldOf(choices) > 0;
}

/** The members of `rules` that turn expansions on. */
export function expansionRulesOf(choices: GameChoices): Schemas["Ruleset"] {
  const mostGold = mostGoldOf(choices);
  return {
    ...Object.fromEntries(choices.expansions.map((name) => [name, {}])),
    ...(hasOwnedDecks(choices) && { cards: { decks: "owned" } }),
    ...(mostGold > 0 && { economy: { most_gold: mostGold } }),
  };
}

export function isRated(choices: GameChoices): boolean {
  if (usesCommanders(choices)) return false;
  return choices.rated ?? (!choices.private && choices.bots === 0);
}

export function allowsSuggest(choices: GameChoices): boolean {
  return choices.suggest ?? !isRated(choices);
}

export const usualSeaTurn = 12;

/** Without it, one army on each landing keeps the parts of a map apart for good. */
function seaTurnFor({ seaOpens }: GameChoices, map: NewGame["map"]): number | null {
  if (seaOpens !== "usual") return seaOpens === "never" ? null : seaOpens;
  const continents = "continents" in map ? (map.continents ?? 1) : 1;
  const isInParts = "terrain" in map ? new HexMap(map).isInParts() : continents > 1;
  return isInParts ? usualSeaTurn : null;
}

export function lastsWholeDays({ turnSeconds }: GameChoices): boolean {
  return turnSeconds % 86400 === 0;
}

export function endsDaily(choices: GameChoices): boolean {
  return choices.daily && lastsWholeDays(choices);
}

function challenged({ challenge }: GameChoices): string[] {
  return challenge.map((name) => name.trim()).filter(Boolean);
}

/** The seats that are spoken for by accounts. */
export function namedSeats(choices: GameChoices): number {
  return Number(choices.playing) + choices.ownBots.length + challenged(choices).length;
}

/** The numbers of equal teams that the seats divide into. */
export function teamCounts(seats: number): number[] {
  return Array.from({ length: 24 }, (_, index) => index + 2).filter(
    (count) => count < seats && seats % count === 0,
  );
}

/** Seats are taken in order, so friends who join first are together, and so are the bots. */
function dealTeams({ seats, teams }: GameChoices): number[][] {
  if (!teamCounts(seats).includes(teams)) return [];
  const size = seats / teams;
  return Array.from({ length: teams }, (_, team) =>
    Array.from({ length: size }, (_, place) => team * size + place + 1),
  );
}

function quietOf(choices: GameChoices): Schemas["Quiet"] | undefined {
  const hours = choices.quiet &&
    !endsDaily(choices) && { from: choices.quietFrom, to: choices.quietTo };
  const days = choices.quietDays.length > 0 && { days: choices.quietDays };
  return hours || days ? { zone: choices.zone, ...hours, ...days } : undefined;
}

/** `seated` are the names of those who have a seat from the first. */
export async function requestFor(choices: GameChoices, seated: string[]): Promise<NewGame> {
  const challenge = challenged(choices);
  const expansions = expansionRulesOf(choices);
  const setups = Object.entries(choices.setup).filter(([name]) =>
    offersWithSetup(expansions).some((offer) => offer.name === name),
  );
  const map = await mapFor(choices.map, choices);
  return {
    name: choices.name.trim(),
    map,
    seats: choices.seats,
    bots: choices.bots,
    skill: choices.skill,
    players: seated.map((name, index) => ({ seat: index + 1, name })),
    challenge: challenge.length > 0 ? challenge : undefined,
    turn_seconds: choices.turnSeconds,
    early: choices.early,
    quiet: quietOf(choices),
    daily: endsDaily(choices) ? { zone: choices.zone, at: choices.dailyAt } : undefined,
    starts_at: choices.startsAt ? new Date(choices.startsAt).toISOString() : undefined,
    // Someone who starts a game alone against bots is plainly there.
    roll_call: choices.rollCall && (choices.seats - choices.bots > 1 || choices.startsAt !== null),
    rules: {
      conquest_percent: conquestPercentOf(choices),
      sea_opens: seaTurnFor(choices, map),
      turn_limit: choices.turnLimit,
      fog: choices.fog,
      teams: dealTeams(choices),
      ...expansions,
    },
    setup: choices.playing && setups.length > 0 ? Object.fromEntries(setups) : undefined,
    private: choices.private,
    anonymous: choices.anonymous,
    talk: choices.talk,
    rated: usesCommanders(choices) ? false : (choices.rated ?? undefined),
    stakes: choices.leastStake === null ? undefined : { least: choices.leastStake },
    suggest: allowsSuggest(choices),
    min_reliability: choices.minReliability,
  };
}
