import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, numberParam, optional, wordParam } from "../../game/commands/params";
import { t } from "../../text/t";
import { type Content, findThing, nameOf } from "./content";
import { drafted, type EconomyOrder, replaceOrders } from "./ownOrders";
import { give, requireSettlement } from "./settlementCommands";
import { requireUnit } from "./unitCommands";

type Drafting = "draft" | "position" | "setup";
type Bid = [good: string, lots: number, price: number, hex?: Hex];
type Offer = [good: string, lotsOrUnit: number, price: number];

export interface MarketCommands {
  buy: Command<Bid>;
  sell: Command<Offer>;
  unoffer: Command<[good: string]>;
}

function isOfferOf(good: string): (order: EconomyOrder) => boolean {
  return (order) => "good" in order && order.good === good;
}

export function marketCommands(content: Content): MarketCommands {
  const goodParam = wordParam("GOOD", () => content.goods.map(({ id }) => id));
  return {
    buy: defineCommand<Bid, Drafting>({
      name: "buy",
      help: t("economy.command.buy"),
      params: [goodParam, numberParam("LOTS", 1), numberParam("PRICE"), optional(hexParam())],
      whyNot: unlessPlaying,
      run(parts, good, amount, price, hex) {
        const place = findThing(content, good) && { hex: requireSettlement(parts, hex).hex };
        return give(parts, { type: "buy", good, amount, price, ...place }, isOfferOf(good));
      },
    }),

    sell: defineCommand<Offer, Drafting>({
      name: "sell",
      help: t("economy.command.sell"),
      params: [goodParam, numberParam("LOTS|UNIT", 1), numberParam("PRICE")],
      whyNot: unlessPlaying,
      run(parts, good, number, price) {
        if (!findThing(content, good))
          return give(parts, { type: "sell", good, amount: number, price }, isOfferOf(good));
        const unit = requireUnit(parts, number).id;
        const clashes = (other: EconomyOrder): boolean =>
          other.type === "sell" || other.type === "settle"
            ? other.unit === unit
            : isOfferOf(good)(other);
        return give(parts, { type: "sell", good, unit, price }, clashes);
      },
    }),

    unoffer: defineCommand<[good: string], Drafting>({
      name: "unoffer",
      help: t("economy.command.unoffer"),
      params: [goodParam],
      whyNot: unlessPlaying,
      run(parts, good) {
        const hadOne = drafted(parts, "buy", "sell").some(isOfferOf(good));
        const outcome = t("economy.command.noOffer", { name: nameOf(good) });
        if (!hadOne) throw new Refusal(outcome);
        replaceOrders(parts, isOfferOf(good));
        return outcome;
      },
    }),
  };
}
