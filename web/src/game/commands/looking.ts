import { Refusal } from "../../api/http";
import { grown, type Hex } from "../../board/grid";
import { type Tab, tabs, tabsOf, windows } from "../desk";
import { placeName } from "../naming";
import { type Command, defineCommand, hexParam, wordParam } from "./command";

export const show = defineCommand<[hex: Hex]>({
  name: "show",
  help: "Travel to a hex and select it.",
  params: [hexParam()],
  run({ desk, draft, viewport, world, review }, hex) {
    const ledger = draft.ledger.value;
    const ordered =
      review.turn.value === undefined && ledger.arriving(hex) + ledger.deployed(hex) > 0;
    viewport.reveal(world.atlas.grid.centre(hex));
    desk.selection.value = { hex, role: ordered ? "target" : "look" };
    desk.sheetOpen.value = false;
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
    const isWhole = blocks.length === 0 || viewport.scaleFor(viewport.bounds) >= 17;
    const shown = isWhole || viewport.scaleFor(all) >= 17 ? blocks : blocks.slice(0, 1);
    const hexes = shown.flatMap((block) => block.hexes);
    // Some of a large empire will be under the minimap wherever the map is.
    const wanted = hexes.length > 60 ? [] : hexes.map((hex) => world.atlas.grid.centre(hex));
    if (isWhole) viewport.fit(viewport.bounds, 0, undefined, wanted);
    else viewport.fit(boxOf(hexes), 22, 30, wanted);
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
