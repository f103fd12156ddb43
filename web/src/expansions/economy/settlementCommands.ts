import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, numberParam, optional, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import { placeName } from "../../game/model/naming";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { type Content, nameOf } from "./content";
import { ownSettlements, queueOf, type Settlement, settlementOn } from "./holdings";
import { type EconomyOrder, isSamePlace, replaceOrders } from "./ownOrders";
import { describeOrder } from "./words";

export function requireSettlement(parts: Parts<"position" | "setup">, hex?: Hex): Settlement {
  const position = parts.position.value;
  const found = hex === undefined ? ownSettlements(parts)[0] : settlementOn(position, hex);
  if (found?.holder === parts.setup.seat) return found;
  if (hex === undefined) throw new Refusal(t("economy.noSettlements"));
  throw new Refusal(t("economy.command.notYours", { place: placeName(parts.setup.hexMap, hex) }));
}

/** Drafts an order in place of those that it makes needless, and says what it is. */
export function give(
  parts: Parts<"draft" | "position">,
  order: EconomyOrder,
  isReplaced = (other: EconomyOrder): boolean => other.type === order.type,
): string {
  replaceOrders(parts, isReplaced, order);
  return describeOrder(parts.position.value, order).title;
}

type Drafting = "draft" | "position" | "setup";

export const focus = defineCommand<[number, number, number, number, hex?: Hex], Drafting>({
  name: "focus",
  help: t("economy.command.focus"),
  params: [
    numberParam("GROW"),
    numberParam("FARM"),
    numberParam("MINE"),
    numberParam("BUILD"),
    optional(hexParam()),
  ],
  whyNot: unlessPlaying,
  run(parts, grow, farm, mine, build, hex) {
    const place = hex === undefined ? undefined : requireSettlement(parts, hex).hex;
    return give(
      parts,
      { type: "focus", grow, farm, mine, build, ...(place && { hex: place }) },
      (other) => other.type === "focus" && isSamePlace(other.hex, place),
    );
  },
});

export const unfocus = defineCommand<[hex?: Hex], Drafting>({
  name: "unfocus",
  help: t("economy.command.unfocus"),
  params: [optional(hexParam())],
  whyNot: unlessPlaying,
  run(parts, hex) {
    const all = hex === undefined ? ownSettlements(parts) : [requireSettlement(parts, hex)];
    replaceOrders(
      parts,
      (other) => other.type === "focus" && all.some((one) => isSamePlace(one.hex, other.hex)),
      ...all.filter((one) => one.focus).map((one) => ({ type: "focus" as const, hex: one.hex })),
    );
    return t("economy.order.noFocus");
  },
});

/** The largest settlement that neither has such a building nor awaits one. Any takes a unit. */
export function placeFor(
  parts: Parts<"draft" | "position">,
  thing: string,
  among = ownSettlements(parts),
): Settlement | undefined {
  if (thing !== "silo" && thing !== "bank") return among[0];
  const queued = queueOf(parts).filter((one) => one.thing === thing);
  return among.find((one) => !one[thing] && !queued.some(({ hex }) => isSamePlace(hex, one.hex)));
}

export function buildCommand(content: Content): Command<[thing: string, hex?: Hex]> {
  return defineCommand<[thing: string, hex?: Hex], Drafting>({
    name: "build",
    help: t("economy.command.build"),
    params: [wordParam("THING", () => content.things.map(({ id }) => id)), optional(hexParam())],
    whyNot: (parts) =>
      unlessPlaying(parts) ??
      (queueOf(parts).length < content.limits.queue ? undefined : t("economy.queue.full")),
    run(parts, thing, hex) {
      const chosen = hex === undefined ? placeFor(parts, thing) : undefined;
      const place = (chosen ?? requireSettlement(parts, hex)).hex;
      give(parts, { type: "build", queue: [...queueOf(parts), { thing, hex: place }] });
      const name = nameOf(thing);
      return t("economy.command.queued", { name, place: nameOfPlace(parts.setup.hexMap, place) });
    },
  });
}

export const unbuild = defineCommand<[number: number], Drafting>({
  name: "unbuild",
  help: t("economy.command.unbuild"),
  params: [numberParam("NUMBER", 1)],
  whyNot: unlessPlaying,
  run(parts, number) {
    const queue = queueOf(parts);
    if (queue.splice(number - 1, 1).length === 0)
      throw new Refusal(t("economy.order.build", { count: queue.length }));
    return give(parts, { type: "build", queue });
  },
});

export const hire = defineCommand<[work: number], Drafting>({
  name: "hire",
  help: t("economy.command.hire"),
  params: [numberParam("WORK")],
  whyNot: unlessPlaying,
  run(parts, work) {
    if (work > 0) return give(parts, { type: "hire", work });
    replaceOrders(parts, ({ type }) => type === "hire");
    return t("economy.order.hire", { work });
  },
});
