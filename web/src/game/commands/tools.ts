import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import type { IconShape } from "../../ui/Icon";
import type { Command } from "./command";
import { add, front, scout } from "./drafting";
import { inPlaceOfWar } from "./expansion";
import type { Parts } from "./parts";
import { pickWithMove } from "./pickHex";
import { hold, push, release } from "./planning";

/** What a click on the map does. */
export interface Tool {
  /** Its word in the console. */
  name: string;
  label: string;
  hint: string;
  key?: string;
  icon: IconShape;
  /** The command that a click runs on the hex. */
  command: Pick<Command<[hex: Hex]>, "run">;
  /** For a tool with which a drag draws, and does not move the map. */
  drag?: Drag;
  /** It draws plans, and is in their card instead of the toolbar. */
  plans?: boolean;
  /** An expansion takes it up for one order, and paints its stroke. It has no button, and Escape drops it. */
  isTemporary?: boolean;
}

export interface Drag {
  /** The stroke, once the pointer has passed over more hexes. */
  extend(parts: Parts<"position" | "setup">, stroke: readonly Hex[], passed: Hex[]): Hex[];
  command: Pick<Command<[stroke: Hex[]]>, "run" | "whyNot" | "showsToast">;
}

export const frontDrag: Drag = {
  extend: ({ position }, stroke, passed) => [
    ...new Set([...stroke, ...passed.filter((hex) => position.value.isInReach(hex))]),
  ],
  command: front,
};

/** The `extend` of a drag whose stroke is its two ends. */
export const keepEnds: Drag["extend"] = (_, stroke, passed) => {
  const all = [...stroke, ...passed];
  return [...all.slice(0, 1), ...all.slice(-1)];
};

/** With no length, it starts at the player's nearest hex. */
const pushDrag: Drag = {
  extend: keepEnds,
  command: {
    async run(parts, [from, to = from]) {
      if (from === undefined || to === undefined) return undefined;
      const { grid } = parts.setup.hexMap;
      const nearest = parts.position.value.blocks
        .flatMap(({ hexes }) => hexes)
        .reduce((best, hex) => (grid.distance(hex, to) < grid.distance(best, to) ? hex : best));
      return push.run(parts, from === to ? nearest : from, to);
    },
  },
};

/** A brush three hexes wide. The hex on which it began comes first. */
const holdDrag: Drag = {
  extend: ({ setup: { hexMap } }, stroke, passed) => {
    const brushed = passed.flatMap((hex) => [hex, ...hexMap.grid.neighbours(hex)]);
    return [...new Set([...stroke, ...brushed.filter((hex) => hexMap.isPassable(hex))])];
  },
  command: {
    run(parts, hexes) {
      const { grid } = parts.setup.hexMap;
      const erases = parts.planStore.plans.value.hold.some((place) => grid.at(place) === hexes[0]);
      return (erases ? release : hold).run(parts, hexes);
    },
  },
};

function clickAsDrag({ extend, command }: Drag): Tool["command"] {
  return { run: (parts, hex) => command.run(parts, extend(parts, [], [hex])) };
}

const moveTool: Tool = {
  name: "move",
  label: t("tools.move.label"),
  hint: t("tools.move.hint"),
  key: "m",
  icon: "move",
  command: {
    run(parts, hex) {
      const [instead] = parts.expansions.flatMap((one) => one.commandOn?.(hex, parts) ?? []);
      return instead ? instead.run(parts) : pickWithMove(parts, hex);
    },
  },
};

const classicTools: Tool[] = [
  moveTool,
  {
    name: "add",
    label: t("tools.add.label"),
    hint: t("tools.add.hint"),
    key: "a",
    icon: "add",
    command: add,
  },
  {
    name: "front",
    label: t("tools.front.label"),
    hint: t("tools.front.hint"),
    key: "f",
    icon: "front",
    command: { run: (parts, hex) => front.run(parts, [hex]) },
    drag: frontDrag,
  },
  {
    name: "scout",
    label: t("tools.scout.label"),
    hint: t("tools.scout.hint"),
    key: "o",
    icon: "scout",
    command: scout,
  },
  {
    name: "push",
    label: t("tools.push.label"),
    hint: t("tools.push.hint"),
    key: "g",
    icon: "move",
    command: clickAsDrag(pushDrag),
    drag: pushDrag,
    plans: true,
  },
  {
    name: "hold",
    label: t("tools.hold.label"),
    hint: t("tools.hold.hint"),
    key: "d",
    icon: "shield",
    command: clickAsDrag(holdDrag),
    drag: holdDrag,
    plans: true,
  },
];

export function allTools(parts: Parts<"expansions">): Tool[] {
  const added = parts.expansions.flatMap(({ tools }) => tools ?? []);
  return inPlaceOfWar(parts) ? added : [...classicTools, ...added];
}

/** The tools that the player can choose in this game. */
export function toolsOf(parts: Parts<"expansions" | "setup">): Tool[] {
  return allTools(parts).filter(
    ({ name, isTemporary }) => !isTemporary && (name !== "scout" || parts.setup.rules.fog),
  );
}

export function currentTool(parts: Parts<"expansions" | "ui">): Tool {
  return (
    allTools(parts).find(({ name }) => name === parts.ui.tool.value) ??
    inPlaceOfWar(parts)?.tool ??
    moveTool
  );
}

export function describeTool({ name, hint }: Tool, called = name): string {
  return t("tools.description", { name: called, hint });
}
