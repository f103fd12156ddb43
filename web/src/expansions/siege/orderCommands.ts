import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, numberParam, optional, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import { coordinates } from "../../game/model/naming";
import { t } from "../../text/t";
import { type Aim, aims, type Catalogue, type Grade } from "./catalogue";
import {
  builtAt,
  type Drafting,
  gradeOf,
  isRoad,
  isSite,
  keptAt,
  leftOver,
  orderAt,
  priceOf,
  replaceAt,
  type SiegeOrder,
  seenIn,
} from "./field";
import type { Siege } from "./siege";
import { describeOrder } from "./words";

// The commands that give a siege's orders.

type Names = "draft" | "position" | "setup" | "ui";
export const mostAwaited = 50;

function chosenHex({ ui }: Parts<"ui">, given?: Hex): Hex {
  const hex = given ?? ui.selection.value?.hex ?? ui.cursor.value;
  if (hex === undefined) throw new Refusal(t("siege.refusal.noHex"));
  return hex;
}

/** The player's tower on a hex, as the draft leaves it. */
function ownTower(parts: Drafting, hex: Hex): Grade {
  const order = orderAt(parts, hex, "tower");
  const tower = order ? gradeOf(order) : keptAt(parts, hex);
  if (tower) return tower;
  throw new Refusal(t("siege.refusal.noTower", { at: coordinates(parts.setup.hexMap, hex) }));
}

function give(catalogue: Catalogue, parts: Drafting, hex: Hex, order: SiegeOrder): string {
  replaceAt(parts, hex, [order.type], [order]);
  return describeOrder(catalogue, parts, order).title;
}

export function whyNotBuild(
  catalogue: Catalogue,
  parts: Drafting,
  hex: Hex,
  grade: Grade,
): string | undefined {
  const built = builtAt(parts, hex);
  const levels = catalogue.tower(grade.kind)?.levels.length ?? 0;
  if (!isSite(parts.setup.hexMap, hex)) return t("siege.refusal.noSite");
  if (built && built.seat !== parts.setup.seat) return t("siege.refusal.taken");
  if (grade.level > levels) return t("siege.refusal.noLevel", { levels });
  if (!catalogue.reaches(keptAt(parts, hex), grade)) return t("siege.refusal.noUpgrade");
  const lacking = priceOf(catalogue, parts, hex, grade) - leftOver(catalogue, parts, hex).gold;
  return lacking > 0 ? t("siege.refusal.gold", { lacking }) : undefined;
}

function build(siege: Siege, parts: Drafting, hex: Hex, grade: Grade): string {
  const { catalogue } = siege;
  const reason = whyNotBuild(catalogue, parts, hex, grade);
  if (reason) throw new Refusal(reason);
  siege.viewed.value = undefined;
  if (priceOf(catalogue, parts, hex, grade) > 0)
    return give(catalogue, parts, hex, {
      type: "tower",
      hex: parts.setup.hexMap.grid.coord(hex),
      ...grade,
    });
  replaceAt(parts, hex, ["tower"], []);
  return t("siege.done.asItWas");
}

/** A third of the coming wave's first pack, which any pack of its kind soon gathers on three hexes. */
function usualWhen({ position }: Parts<"position">): number {
  return Math.ceil((seenIn(position.value.view).coming[0]?.roads[0]?.[0]?.count ?? 1) / 3);
}

export function orderCommandsFor(siege: Siege) {
  const { catalogue } = siege;
  const { towers, spells } = catalogue.content;

  const tower = defineCommand<[hex: Hex, kind: string, level?: number], Names>({
    name: "tower",
    help: t("siege.help.tower"),
    params: [
      hexParam(),
      wordParam("KIND", () => towers.map(({ id }) => id)),
      optional(numberParam("LEVEL", 1)),
    ],
    whyNot: unlessPlaying,
    run: (parts, hex, kind, level = 1) => build(siege, parts, hex, { kind, level }),
  });

  const upgrade = defineCommand<[hex?: Hex], Names>({
    name: "upgrade",
    help: t("siege.help.upgrade"),
    keys: ["+", "="],
    params: [optional(hexParam())],
    whyNot: unlessPlaying,
    run(parts, given) {
      const hex = chosenHex(parts, given);
      const { kind, level } = ownTower(parts, hex);
      return build(siege, parts, hex, { kind, level: level + 1 });
    },
  });

  const raze = defineCommand<[hex?: Hex], Names>({
    name: "raze",
    help: t("siege.help.raze"),
    keys: ["x"],
    params: [optional(hexParam())],
    whyNot: unlessPlaying,
    run(parts, given) {
      const hex = chosenHex(parts, given);
      const [kept, place] = [keptAt(parts, hex), parts.setup.hexMap.grid.coord(hex)];
      if (!orderAt(parts, hex, "raze")) ownTower(parts, hex);
      const isReplaced = !kept && orderAt(parts, hex, "tower");
      const order: SiegeOrder = { type: "raze", hex: place };
      replaceAt(
        parts,
        hex,
        isReplaced ? ["tower", "target"] : ["tower", "target", "raze"],
        kept ? [order] : [],
      );
      siege.viewed.value = undefined;
      return kept ? describeOrder(catalogue, parts, order).title : t("siege.done.asItWas");
    },
  });

  const target = defineCommand<[hex: Hex, aim: Aim], Names>({
    name: "target",
    help: t("siege.help.target"),
    params: [hexParam(), wordParam("WHICH", () => aims)],
    whyNot: unlessPlaying,
    run(parts, hex, at) {
      ownTower(parts, hex);
      const order: SiegeOrder = { type: "target", hex: parts.setup.hexMap.grid.coord(hex), at };
      replaceAt(
        parts,
        hex,
        ["target"],
        at === (keptAt(parts, hex)?.target ?? "first") ? [] : [order],
      );
      return describeOrder(catalogue, parts, order).title;
    },
  });

  const cast = defineCommand<[spell: string, hex?: Hex, when?: number], Names>({
    name: "cast",
    help: t("siege.help.cast"),
    params: [
      wordParam("SPELL", () => spells.map(({ id }) => id)),
      optional(hexParam()),
      optional(numberParam("CREEPS", 1)),
    ],
    whyNot: unlessPlaying,
    run(parts, spell, hex, when) {
      const { ui, setup } = parts;
      const lacking = (catalogue.spell(spell)?.mana ?? 0) - leftOver(catalogue, parts, hex).mana;
      if (hex === undefined && ui.tool.value === spell) return void ui.chooseTool("move");
      if (lacking > 0) throw new Refusal(t("siege.refusal.mana", { lacking }));
      if (hex === undefined) {
        ui.chooseTool(spell);
        ui.setPanelOpen(false);
        return t("siege.spell.choose");
      }
      if (!setup.hexMap.grid.around(hex, 1).some((near) => isRoad(setup.hexMap, near)))
        throw new Refusal(t("siege.refusal.farFromRoad"));
      const count = Math.min(
        mostAwaited,
        when ?? orderAt(parts, hex, "cast")?.when ?? usualWhen(parts),
      );
      return give(catalogue, parts, hex, {
        type: "cast",
        spell,
        hex: setup.hexMap.grid.coord(hex),
        when: count,
      });
    },
  });

  const uncast = defineCommand<[hex: Hex], Names>({
    name: "uncast",
    help: t("siege.help.uncast"),
    params: [hexParam()],
    whyNot: unlessPlaying,
    run(parts, hex) {
      if (!orderAt(parts, hex, "cast")) throw new Refusal(t("siege.refusal.noSpell"));
      replaceAt(parts, hex, ["cast"], []);
      return t("siege.done.asItWas");
    },
  });

  return { tower, upgrade, raze, target, cast, uncast };
}
