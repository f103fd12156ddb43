import { signal } from "@preact/signals";
import type { Sighting } from "../api/types";
import type { Hex } from "../board/grid";
import { hasTalk } from "../talk/api";
import type { Table } from "./table";

export const tools = ["move", "add", "front", "scout"] as const;
export const tabs = ["orders", "report", "players", "talk", "intel", "notes"] as const;
export const overlays = ["none", "threats", "weak"] as const;
export const windows = ["menu", "help", "settings", "share", "ending", "console"] as const;

export type Tool = (typeof tools)[number];
export type Tab = (typeof tabs)[number];

export const toolHints: Record<Tool, string> = {
  move: "Choose a target and armies are found for it, or choose your own armies first.",
  add: "Choose a hex of yours to deploy one army on it.",
  front: "Drag along a front to attack or garrison all of it.",
  scout: "Choose a hex. One army is spent on a snapshot of the land round it.",
};

export function toolsFor({ fog }: { fog: boolean }): Tool[] {
  return tools.filter((tool) => tool !== "scout" || fog);
}

/** The parts of the panel that this viewer has. */
export function tabsOf({ world, playing, game }: Table): Tab[] {
  const seated = world.seat !== null;
  const offered: Record<Tab, boolean> = {
    orders: playing.value,
    report: true,
    players: true,
    talk: hasTalk(game.value),
    intel: seated && world.rules.fog,
    notes: seated,
  };
  return tabs.filter((tab) => offered[tab]);
}

/** A `source` is armies about to move, a `target` is where they go, and `look` is only looked at. */
export interface Selection {
  hex: Hex;
  role: "source" | "target" | "look";
}

/** What the player has picked up and opened. None of it is sent anywhere. */
export class Desk {
  readonly tool = signal<Tool>("move");
  readonly tab = signal<Tab>("orders");
  readonly overlay = signal<(typeof overlays)[number]>("none");
  readonly window = signal<(typeof windows)[number] | undefined>(undefined);
  /** On a phone, whether the sheet is pulled up. */
  readonly sheetOpen = signal(false);

  readonly selection = signal<Selection | undefined>(undefined);
  /** How many of a source's armies will move. */
  readonly sending = signal(0);
  /** The hex that the keyboard is on. */
  readonly cursor = signal<Hex | undefined>(undefined);
  readonly hover = signal<Hex | undefined>(undefined);
  /** The hexes of a drag along a front, so far. */
  readonly stroke = signal<readonly Hex[]>([]);
  /** A scout's snapshot, laid over the map. */
  readonly snapshot = signal<{ turn: number; hex: Hex; sightings: Sighting[] } | undefined>(
    undefined,
  );
  /** Hexes that the guide points at. */
  readonly beacons = signal<readonly Hex[]>([]);
  /** What the last button, key or gesture ran. */
  lastCommand?: object;
  /** The first turn that was resolved since the player's last visit, if any was. */
  readonly digestFrom = signal<number | undefined>(undefined);
}
