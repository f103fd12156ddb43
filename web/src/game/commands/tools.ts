import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import type { IconShape } from "../../ui/Icon";
import type { Command } from "./command";
import { add, front, scout } from "./drafting";
import type { Parts } from "./parts";
import { pickWithMove } from "./pickHex";

/** What a click on the map does. */
export interface Tool {
  /** Its word in the console. */
  name: string;
  label: string;
  hint: string;

  key: string;
  icon: IconShape;
  /** The command that a click runs on the hex. */
  command: Pick<Command<[hex: Hex]>, "run">;
}

const moveTool: Tool = {
  name: "move",
  label: t("tools.move.label"),
  hint: t("tools.move.hint"),
  key: "m",
  icon: "move",
  command: { run: pickWithMove },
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
  },
  {
    name: "scout",
    label: t("tools.scout.label"),
    hint: t("tools.scout.hint"),
    key: "o",
    icon: "scout",
    command: scout,
  },
];

export function allTools({ expansions }: Parts<"expansions">): Tool[] {
  return [...classicTools, ...expansions.flatMap(({ tools }) => tools ?? [])];
}

/** Those that this game has. */
export function toolsOf(parts: Parts<"expansions" | "setup">): Tool[] {
  return allTools(parts).filter(({ name }) => name !== "scout" || parts.setup.rules.fog);
}

export function currentTool(parts: Parts<"expansions" | "ui">): Tool {
  return allTools(parts).find(({ name }) => name === parts.ui.tool.value) ?? moveTool;
}

export function describeTool({ name, hint }: Tool): string {
  return t("tools.description", { name, hint });
}
