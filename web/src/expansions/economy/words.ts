import type { OrderDescription } from "../../game/commands/expansion";
import type { Position } from "../../game/model/position";
import { joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { nameOf } from "./content";
import { seenIn } from "./holdings";
import type { EconomyOrder } from "./ownOrders";

export function describeOrder(position: Position, order: EconomyOrder): OrderDescription {
  const { hexMap } = position.setup;
  const unit = seenIn(position).units.find(({ id }) => "unit" in order && id === order.unit);
  const at = ("to" in order && order.to) || ("hex" in order && order.hex) || unit?.hex;
  const [hex, place] = [at && hexMap.grid.find(...at), at ? nameOfPlace(hexMap, at) : ""];
  const name = nameOf("good" in order ? order.good : (unit?.kind ?? ""));

  switch (order.type) {
    case "focus": {
      const { grow, farm = 0, mine = 0, build = 0 } = order;
      const title = at ? t("economy.order.ownFocus", { place }) : t("economy.order.focus");
      const details =
        grow === undefined
          ? t("economy.order.noFocus")
          : t("economy.order.shares", { grow, farm, mine, build });
      return { title, details, hex };
    }
    case "build": {
      const details = joinWithCommas(order.queue.map(({ thing }) => nameOf(thing)));
      return { title: t("economy.order.build", { count: order.queue.length }), details };
    }
    case "hire":
      return { title: t("economy.order.hire", { work: order.work }) };
    case "march":
      return { title: t("economy.order.march", { name, place }), hex };
    case "stance":
      return { title: t("economy.order.stance", { name, stance: order.stance }), hex };
    case "settle":
      return { title: t("economy.order.settle"), hex };
    default: {
      const { type, amount: lots = 1, price } = order;
      return { title: t("economy.order.offer", { type, name, lots, price }), details: place, hex };
    }
  }
}
