import { Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import { type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, numberParam, optional, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import type { Tool } from "../../game/commands/tools";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { nameOf } from "./content";
import { type Empire, unitTool } from "./empire";
import { marchesOf, ownUnits, postOf, type Unit, willSettle } from "./holdings";
import { type EconomyOrder, isSamePlace, replaceOrders } from "./ownOrders";
import { give } from "./settlementCommands";

type Drafting = "draft" | "position" | "setup";

export function requireUnit(parts: Parts<"position">, id: number): Unit {
  const unit = ownUnits(parts).find((one) => one.id === id);
  if (!unit) throw new Refusal(t("economy.command.noSuchUnit", { id: String(id) }));
  return unit;
}

export function describeUnit({ setup }: Parts<"setup">, { id, kind, hex }: Unit): string {
  const place = nameOfPlace(setup.hexMap, hex);
  return t("economy.command.unitAt", { id: String(id), name: nameOf(kind), place });
}

function isFor(id: number, type: EconomyOrder["type"]): (order: EconomyOrder) => boolean {
  return (order) => order.type === type && "unit" in order && order.unit === id;
}

export function pickCommand(empire: Empire): Command<[id?: number]> {
  return defineCommand<[id?: number], Drafting | "ui" | "viewport">({
    name: "unit",
    help: t("economy.command.unit"),
    keys: ["j"],
    params: [optional(numberParam("UNIT"))],
    whyNot: unlessPlaying,
    run(parts, id) {
      const [units, last] = [ownUnits(parts), empire.picked(parts)?.id ?? 0];
      const next = units.find((one) => one.id > last) ?? units[0];
      const unit = id === undefined ? next : requireUnit(parts, id);
      if (!unit) throw new Refusal(t("economy.units.none"));
      const { grid } = parts.setup.hexMap;
      empire.pick(parts, unit);
      const hex = grid.find(...postOf(parts, unit)) ?? grid.at(unit.hex);
      if (id === undefined) parts.ui.moveCursor(hex);
      parts.viewport.keepVisible([grid.centre(hex)]);
      return joinSentences([describeUnit(parts, unit), t("economy.unit.hint")]);
    },
  });
}

export const march = defineCommand<[id: number, to: Hex], Drafting>({
  name: "march",
  help: t("economy.command.march"),
  params: [numberParam("UNIT"), hexParam()],
  whyNot: unlessPlaying,
  run(parts, id, hex) {
    const [unit, to] = [requireUnit(parts, id), parts.setup.hexMap.grid.coord(hex)];
    if (!marchesOf(parts.position.value, unit).has(hex))
      throw new Refusal(t("economy.command.cannotMarch"));
    if (!isSamePlace(to, unit.hex))
      return give(parts, { type: "march", unit: id, to }, isFor(id, "march"));
    replaceOrders(parts, isFor(id, "march"));
    return describeUnit(parts, unit);
  },
});

export const stance = defineCommand<[id: number, stance: Schemas["Stance"]], Drafting>({
  name: "stance",
  help: t("economy.command.stance"),
  params: [numberParam("UNIT"), wordParam("STANCE", () => ["stand", "withdraw"] as const)],
  whyNot: unlessPlaying,
  run: (parts, id, wanted) =>
    give(
      parts,
      { type: "stance", unit: requireUnit(parts, id).id, stance: wanted },
      isFor(id, "stance"),
    ),
});

export const settle = defineCommand<[id: number], Drafting>({
  name: "settle",
  help: t("economy.command.settle"),
  params: [numberParam("UNIT")],
  whyNot: unlessPlaying,
  run(parts, id) {
    if (!willSettle(parts, requireUnit(parts, id)))
      return give(parts, { type: "settle", unit: id }, isFor(id, "sell"));
    replaceOrders(parts, isFor(id, "settle"));
    return t("economy.command.notSettling");
  },
});

export function toolFor(empire: Empire): Tool {
  return {
    name: unitTool,
    label: t("economy.page.units"),
    hint: t("economy.unit.hint"),
    icon: "move",
    isTemporary: true,
    command: {
      run(parts, hex) {
        const unit = empire.picked(parts);
        if (unit) return march.run(parts, unit.id, hex);
        parts.ui.chooseTool("move");
        return undefined;
      },
    },
  };
}
