import type { Game, Truce } from "../../api/types";
import { t } from "../../text/t";
import { seatName } from "./naming";

/** What has last become of a truce, in a sentence. */
export function describeTruce(game: Game, truce: Truce): string {
  const [breach, another] = truce.breaches;
  const isOwn = game.my_seat === truce.from || game.my_seat === truce.to;
  // The viewer comes first, or else whoever broke it.
  const lead = isOwn ? game.my_seat : breach?.seat;
  const [one, other] = lead === truce.to ? [truce.to, truce.from] : [truce.from, truce.to];
  const names = { one: seatName(game, one), other: seatName(game, other) };
  const who = isOwn ? "you" : "others";
  if (another) return t("truce.brokenByBoth", { who, ...names });
  if (breach) return t("truce.broken", { who: breach.seat === one ? who : "victim", ...names });
  if (truce.status === "in_force")
    return t("truce.inForce", { who, ...names, turn: truce.last_turn });
  if (truce.status === "kept") return t("truce.kept", { who, ...names });
  const by = game.my_seat === truce.to ? "rival" : who;
  if (truce.status === "offered") return t("truce.offered", { by, ...names, turns: truce.turns });
  return t("truce.declined", { by, ...names });
}
