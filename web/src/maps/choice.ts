import { Refusal } from "../api/refusal";
import type { NewGame, Schemas } from "../api/types";
import { t } from "../text/t";
import { type Inspection, inspectMap, type LoadedMap, loadMap } from "./api";

/** The map that a game is to have. It is small, and plain JSON. */
export interface MapChoice {
  source: "world" | "own";
  shape: "continent" | "several" | "islands";
  size: keyof typeof hexesEach | "custom";
  /** For a custom size. */
  width: number;
  height: number;
  natives: boolean;
  /** Of the world, or of a start dealt on one's own map. */
  seed: number;
  /** The id of one's own map. */
  own?: string;
  /** Whether to play that map's start, if it is for as many seats. */
  ownStart: boolean;
}

export interface StartOptions {
  seats: number;
  fog: boolean;
}

const hexesEach = { small: 100, medium: 170, large: 320 };

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export function firstChoice(): MapChoice {
  return {
    source: "world",
    shape: "continent",
    size: "medium",
    width: 40,
    height: 30,
    natives: false,
    seed: newSeed(),
    ownStart: true,
  };
}

export function sizeOf(choice: MapChoice, seats: number): { width: number; height: number } {
  if (choice.size === "custom") return { width: choice.width, height: choice.height };
  const height = Math.round(Math.sqrt((seats * hexesEach[choice.size]) / 1.4));
  return { width: Math.round(height * 1.4), height };
}

export function worldFor(choice: MapChoice, seats: number): Schemas["WorldRequest"] {
  const { width, height } = sizeOf(choice, seats);
  const continents = {
    continent: 1,
    several: Math.min(6, 2 + Math.floor(seats / 4)),
    islands: Math.max(4, Math.min(200, Math.round((width * height) / 70))),
  }[choice.shape];
  return { width, height, continents, natives: choice.natives, seed: choice.seed };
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
  own: LoadedMap,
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
  if (!choice.own) throw new Refusal(t("maps.noneChosen"));
  const own = await loadMap(choice.own);
  if (setting.fog && !playsOwnStart(choice, own, setting.seats)) {
    return { ...own.map, holdings: own.map.holdings?.filter(({ owner }) => owner === 0) };
  }
  return { ...own.map, holdings: (await inspectStart(choice, own, setting)).holdings };
}
