import { Refusal } from "../../api/http";
import { grown, type Hex } from "../../board/grid";
import { type Tab, tabs, tabsOf, windows } from "../desk";
import { placeName } from "../naming";
import type { Table } from "../table";
import {
  type Command,
  defineCommand,
  hexParam,
  numberParam,
  optional,
  textParam,
  wordParam,
} from "./command";

function unlessSeated({ world }: Table): string | undefined {
  return world.seat === null ? "Only players keep notes and pins." : undefined;
}

function unlessPast({ review }: Table): string | undefined {
  return review.lastTurn < 1 ? "No turn has been played yet." : undefined;
}

export const show = defineCommand<[hex: Hex]>({
  name: "show",
  help: "Travel to a hex and select it.",
  params: [hexParam()],
  run({ desk, draft, viewport, world, review }, hex) {
    const ledger = draft.ledger.value;
    const ordered =
      review.turn.value === undefined && ledger.arriving(hex) + ledger.deployed(hex) > 0;
    desk.selection.value = { hex, role: ordered ? "target" : "look" };
    desk.sheetOpen.value = false;
    viewport.reveal(world.atlas.grid.centre(hex));
    return `Showing ${placeName(world.atlas, hex)}.`;
  },
});

export const home = defineCommand({
  name: "home",
  help: "Show your land.",
  keys: ["h", "Home"],
  run({ position, viewport, world }) {
    const { blocks } = position.value;
    const boxOf = (hexes: Hex[]) => grown(world.atlas.boxAround(hexes), 4);
    const all = boxOf(blocks.flatMap((block) => block.hexes));
    if (blocks.length === 0 || viewport.scaleFor(viewport.bounds) >= 17)
      viewport.fit(viewport.bounds);
    else viewport.fit(viewport.scaleFor(all) >= 17 ? all : boxOf(blocks[0]?.hexes ?? []), 22, 30);
    return undefined;
  },
});

export const world = defineCommand({
  name: "world",
  help: "Show the whole map.",
  keys: ["H", "End"],
  run({ viewport }) {
    viewport.fit(viewport.bounds);
    return undefined;
  },
});

function zoomer(name: string, help: string, keys: string[], factor: number): Command {
  return defineCommand({
    name,
    help,
    keys,
    run({ viewport }) {
      viewport.zoomBy(factor);
      return undefined;
    },
  });
}

export const closer = zoomer("closer", "Zoom in.", ["]", "PageUp"], 1.5);
export const further = zoomer("further", "Zoom out.", ["[", "PageDown"], 1 / 1.5);

function overlay(name: "threats" | "weak", help: string, key: string, legend: string): Command {
  return defineCommand({
    name,
    help,
    keys: [key],
    loud: true,
    whyNot: ({ playing }) => (playing.value ? undefined : "This is for players still in the game."),
    run({ desk }) {
      desk.overlay.value = desk.overlay.value === name ? "none" : name;
      return desk.overlay.value === name ? legend : undefined;
    },
  });
}

export const threats = overlay(
  "threats",
  "Show or hide the most armies that rivals could bring to each hex.",
  "x",
  "Amber numbers are the most armies that rivals could bring to a hex this turn.",
);

export const weak = overlay(
  "weak",
  "Show or hide the hexes whose loss would bring a calamity.",
  "w",
  "Losing a marked hex would starve that many armies: red are yours, green are a rival's.",
);

export const panel = defineCommand<[tab: Tab]>({
  name: "panel",
  help: "Open a part of the panel.",
  params: [wordParam("PART", tabs)],
  async run(table, tab) {
    const { desk, review } = table;
    if (!tabsOf(table).includes(tab)) throw new Refusal(`This game has no ${tab} for you.`);
    desk.tab.value = tab;
    desk.sheetOpen.value = true;
    desk.snapshot.value = undefined;
    if (tab === "orders") await review.goTo(Infinity);
    return undefined;
  },
});

export const open = defineCommand<[window: (typeof windows)[number]]>({
  name: "open",
  help: "Open a window.",
  params: [wordParam("WINDOW", windows)],
  run({ desk, game }, window) {
    if (window === "ending" && !game.value.result) throw new Refusal("The game is not over.");
    desk.window.value = window;
    return undefined;
  },
});

export const turn = defineCommand<[turn?: number]>({
  name: "turn",
  help: "Show the map as a turn left it, 0 being the start; the present unless you say.",
  params: [optional(numberParam("TURN"))],
  async run({ review, desk }, wanted = Infinity) {
    desk.selection.value = undefined;
    await review.goTo(wanted);
    return review.turn.value === undefined ? "The present." : `After turn ${review.turn.value}.`;
  },
});

export const replay = defineCommand<[from?: number]>({
  name: "replay",
  help: "Play the game out on the map from a turn on; the last turn unless you say.",
  keys: ["v"],
  params: [optional(numberParam("TURN", 1))],
  whyNot: unlessPast,
  async run({ review, desk }, from) {
    desk.selection.value = undefined;
    desk.sheetOpen.value = false;
    await review.replay(Math.min(from ?? Infinity, review.lastTurn), true);
    return undefined;
  },
});

export const skip = defineCommand({
  name: "skip",
  help: "Stop playing a turn out.",
  run({ review }) {
    review.skip();
    return undefined;
  },
});

export const caughtUp = defineCommand({
  name: "seen",
  help: "Put away the digest of the turns since your last visit.",
  run({ desk }) {
    desk.digestFrom.value = undefined;
    return undefined;
  },
});

export const intel = defineCommand<[turn: number, hex: Hex]>({
  name: "intel",
  help: "Lay a scout's snapshot over the map, or take it off.",
  params: [numberParam("TURN", 1), hexParam()],
  whyNot: (table) => (tabsOf(table).includes("intel") ? undefined : "You have no scouts."),
  async run({ api, desk, viewport, world }, turn, hex) {
    const shown = desk.snapshot.value;
    desk.snapshot.value = undefined;
    if (shown?.turn === turn && shown.hex === hex) return undefined;

    const { grid } = world.atlas;
    const sent = (await api.intel()).turns.find((one) => one.turn === turn);
    const snapshot = sent?.snapshots.find(({ to }) => grid.at(to) === hex);
    if (!snapshot) throw new Refusal(`No scout of yours went there in turn ${turn}.`);
    desk.snapshot.value = { turn, hex, sightings: snapshot.hexes };
    desk.sheetOpen.value = false;
    viewport.reveal(grid.centre(hex));
    return `Showing ${placeName(world.atlas, hex)} as turn ${turn} left it.`;
  },
});

export const pin = defineCommand<[hex?: Hex, label?: string]>({
  name: "pin",
  help: "Pin a hex, or change its pin's label; the selected hex unless you say.",
  keys: ["p"],
  params: [optional(hexParam()), optional(textParam("LABEL"))],
  whyNot: unlessSeated,
  run({ desk, notebook, world }, chosen, label = "") {
    const hex = chosen ?? desk.selection.value?.hex ?? desk.cursor.value;
    if (hex === undefined) throw new Refusal("Select a hex to pin.");
    if (label.length > 60) throw new Refusal("A label has at most 60 characters.");
    const { grid } = world.atlas;
    const pins = [...notebook.notes.value.pins];
    const index = pins.findIndex((other) => grid.at(other.hex) === hex);
    if (index < 0 && pins.length >= 100) throw new Refusal("You have 100 pins. Remove one first.");
    pins[index < 0 ? pins.length : index] = { hex: grid.coord(hex), label };
    notebook.change({ pins });
    return index < 0 ? `Pinned ${placeName(world.atlas, hex)}.` : undefined;
  },
});

export const unpin = defineCommand<[hex: Hex]>({
  name: "unpin",
  help: "Remove a hex's pin.",
  params: [hexParam()],
  whyNot: unlessSeated,
  run({ notebook, world }, hex) {
    const { pins } = notebook.notes.value;
    const kept = pins.filter((other) => world.atlas.grid.at(other.hex) !== hex);
    if (kept.length === pins.length) throw new Refusal("That hex has no pin of yours.");
    notebook.change({ pins: kept });
    return "The pin is gone.";
  },
});

export const note = defineCommand<[text: string]>({
  name: "note",
  help: "Add a line to your notes.",
  params: [textParam("TEXT")],
  whyNot: unlessSeated,
  run({ notebook }, line) {
    const text = [notebook.notes.value.text, line].filter(Boolean).join("\n");
    if (text.length > 10_000) throw new Refusal("Your notes are full. Remove some first.");
    notebook.change({ text });
    return "Noted.";
  },
});
