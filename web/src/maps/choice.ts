import { Refusal } from "../api/refusal";
import type { NewGame, Schemas } from "../api/types";
import { t } from "../text/t";
import { type Inspection, inspectMap, type LoadedMap, loadMap } from "./api";

/** The map that a game is to have. It is small, and plain JSON. */
export interface MapChoice {
  source: "world" | "own" | "library";
  shape: "continent" | "several" | "islands";
  /** This and `empires` follow the number of seats until they are chosen. */
  size?: keyof typeof hexesEach | "custom";
  empires?: "one" | "several";
  /** For a custom size. */
  width: number;
  height: number;
  natives: boolean;
  /** Of the world, or of a start dealt on one's own map. */
  seed: number;
  /** The id of one's own map. */
  own?: string;
  /** The id of a map of the library. */
  library?: string;
  /** Whether to play that map's start, if it is for as many seats. */
  ownStart: boolean;
}

export interface StartOptions {
  seats: number;
  fog: boolean;
}

const hexesEach = { small: 100, medium: 170, large: 320 };

/** Two players need more room each than many do, or the first clash decides the game. */
const duelSizes = {
  small: { width: 30, height: 22 },
  medium: { width: 40, height: 30 },
  large: { width: 54, height: 40 },
};

export function isLargeGame(seats: number): boolean {
  return seats >= 20;
}

export function sizeNameOf(choice: MapChoice, seats: number): NonNullable<MapChoice["size"]> {
  return choice.size ?? (isLargeGame(seats) ? "small" : "medium");
}

export function empiresOf(choice: MapChoice, seats: number): NonNullable<MapChoice["empires"]> {
  return choice.empires ?? (seats === 2 || isLargeGame(seats) ? "one" : "several");
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export function firstChoice(): MapChoice {
  return {
    source: "world",
    shape: "continent",

    width: 40,
    height: 30,
    natives: false,
    seed: newSeed(),
    ownStart: true,
  };
}

export function sizeOf(choice: MapChoice, seats: number): { width: number; height: number } {
  const size = sizeNameOf(choice, seats);
  if (size === "custom") return { width: choice.width, height: choice.height };
  if (seats === 2) return duelSizes[size];
  const height = Math.round(Math.sqrt((seats * hexesEach[size]) / 1.4));
  return { width: Math.round(height * 1.4), height };
}

export function worldFor(choice: MapChoice, seats: number): Schemas["WorldRequest"] {
  const { width, height } = sizeOf(choice, seats);
  const continents = {
    continent: 1,
    several: Math.min(6, 2 + Math.floor(seats / 4)),
    islands: Math.max(4, Math.min(200, Math.round((width * height) / 70))),
  }[choice.shape];
  const empires = empiresOf(choice, seats) === "one" ? 1 : undefined;
  return { width, height, continents, empires, natives: choice.natives, seed: choice.seed };
}

export function playsOwnStart(
  choice: MapChoice,
  own: { seats: number | null },
  seats: number,
): boolean {
  return choice.ownStart && own.seats === seats;
}

/** The start of a game on one's own map. */
export function inspectStart(
  choice: MapChoice,
  own: Pick<LoadedMap, "map" | "seats">,
  { seats }: StartOptions,
): Promise<Inspection> {
  const deal = { players: seats, seed: choice.seed };
  return inspectMap({ map: own.map, deal: playsOwnStart(choice, own, seats) ? undefined : deal });
}

/** The map that was previewed, unless fog must keep its start from the creator too. */
export async function mapFor(choice: MapChoice, setting: StartOptions): Promise<NewGame["map"]> {
  if (choice.source === "world") {
    return { ...worldFor(choice, setting.seats), seed: setting.fog ? undefined : choice.seed };
  }
  if (choice.source === "library") {
    if (!choice.library) throw new Refusal(t("maps.noneChosen"));
    return {
      library: choice.library,
      deal: !choice.ownStart,
      seed: setting.fog ? undefined : choice.seed,
    };
  }
  if (!choice.own) throw new Refusal(t("maps.noneChosen"));
  const own = await loadMap(choice.own);
  if (setting.fog && !playsOwnStart(choice, own, setting.seats)) {
    return { ...own.map, holdings: own.map.holdings?.filter(({ owner }) => owner === 0) };
  }
  return { ...own.map, holdings: (await inspectStart(choice, own, setting)).holdings };
}
