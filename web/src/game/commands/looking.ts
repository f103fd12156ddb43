import { Refusal } from "../../api/refusal";
import { grown, type Hex } from "../../board/grid";
import { t } from "../../text/t";
import { placeName } from "../model/naming";
import { type Overlay, type WindowName, windows } from "../state/uiState";
import { type Command, defineCommand } from "./command";
import { hexParam, wordParam } from "./params";
import { allTabs, hasTab } from "./tabs";

export const show = defineCommand<[hex: Hex], "draft" | "pastTurns" | "setup" | "ui" | "viewport">({
  name: "show",
  help: t("commands.show.help"),
  params: [hexParam()],
  run({ ui, draft, viewport, setup, pastTurns }, hex) {
    const totals = draft.totals.value;
    const ordered =
      pastTurns.turn.value === undefined && totals.arriving(hex) + totals.deployed(hex) > 0;
    viewport.reveal(setup.hexMap.grid.centre(hex));
    ui.select({ hex, role: ordered ? "target" : "look" });
    ui.setPanelOpen(false);
    return t("commands.show.done", { place: placeName(setup.hexMap, hex) });
  },
});

export const home = defineCommand<[], "position" | "setup" | "viewport">({
  name: "home",
  help: t("commands.home.help"),
  keys: ["h", "Home"],
  run({ position, viewport, setup }) {
    const { hexMap } = setup;
    if (hexMap.roads.length > 0) {
      viewport.fit(grown(hexMap.boxAround(hexMap.roads.flat()), 0.7));
      return undefined;
    }
    const { blocks } = position.value;
    const boxOf = (hexes: Hex[]) => grown(setup.hexMap.boxAround(hexes), 4);
    const all = boxOf(blocks.flatMap((block) => block.hexes));
    const isWhole = blocks.length === 0 || viewport.scaleFor(viewport.bounds) >= 17;
    const shown = isWhole || viewport.scaleFor(all) >= 17 ? blocks : blocks.slice(0, 1);
    const hexes = shown.flatMap((block) => block.hexes);
    // Some of a large empire will be under the minimap wherever the map is.
    const wanted = hexes.length > 60 ? [] : hexes.map((hex) => setup.hexMap.grid.centre(hex));
    if (isWhole) viewport.fit(viewport.bounds, 0, undefined, wanted);
    else viewport.fit(boxOf(hexes), 22, 30, wanted);
    return undefined;
  },
});

export const showWorld = defineCommand<[], "viewport">({
  name: "world",
  help: t("commands.world.help"),
  keys: ["H", "End"],
  run({ viewport }) {
    viewport.fit(viewport.bounds);
    return undefined;
  },
});

function zoomer(name: string, help: string, keys: string[], factor: number): Command {
  return defineCommand<[], "viewport">({
    name,
    help,
    keys,
    run({ viewport }) {
      viewport.zoomBy(factor);
      return undefined;
    },
  });
}

export const closer = zoomer("closer", t("commands.closer.help"), ["]", "PageUp"], 1.5);
export const further = zoomer("further", t("commands.further.help"), ["[", "PageDown"], 1 / 1.5);

function overlay(name: Overlay, help: string, key: string, legend: string): Command {
  return defineCommand<[], "ui">({
    name,
    help,
    keys: [key],
    needsWar: true,
    showsToast: true,
    whyNot: ({ playing }) => (playing.value ? undefined : t("commands.guard.overlay")),
    run({ ui }) {
      ui.toggleOverlay(name);
      return ui.overlay.value === name ? legend : undefined;
    },
  });
}

export const threats = overlay(
  "threats",
  t("commands.threats.help"),
  "x",
  t("commands.threats.legend"),
);

export const weak = overlay("weak", t("commands.weak.help"), "w", t("commands.weak.legend"));

export const panel = defineCommand<
  [tab: string],
  "expansions" | "game" | "pastTurns" | "playing" | "setup" | "ui"
>({
  name: "panel",
  help: t("commands.panel.help"),
  params: [wordParam("PART", (parts) => allTabs(parts).map(({ name }) => name))],
  async run(parts, tab) {
    const { ui, pastTurns } = parts;
    if (!hasTab(parts, tab)) throw new Refusal(t("commands.panel.missing", { tab }));
    ui.showTab(tab);
    ui.setPanelOpen(true);
    ui.showSnapshot(undefined);
    if (tab === "orders") await pastTurns.goTo(Infinity);
    return undefined;
  },
});

export const open = defineCommand<[window: WindowName], "game" | "ui">({
  name: "open",
  help: t("commands.open.help"),
  params: [wordParam("WINDOW", () => windows)],
  run({ ui, game }, window) {
    if (window === "ending" && !game.value.result) throw new Refusal(t("commands.guard.notOver"));
    ui.showWindow(window);
    return undefined;
  },
});
