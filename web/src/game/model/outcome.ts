import type { Game, View } from "../../api/types";
import { hasWar } from "../../site/expansionOffers";
import { formatList, joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { isTeammate, seatName } from "./naming";

export function outcomeTitle(game: Game): string {
  if (game.quest) return t("outcome.quest", { won: game.quest.won });
  if (!hasWar(game.rules)) return t("outcome.keep", { reason: game.result?.reason ?? "" });
  if (game.result?.reason === "draw") return t("outcome.draw");
  if (game.winners.length === 0) return t("outcome.nobodyWins");
  if (game.my_seat !== null && game.winners.includes(game.my_seat)) {
    return game.winners.some((seat) => isTeammate(game, seat))
      ? t("outcome.teamWins")
      : t("outcome.youWin");
  }
  if (game.winners.length > 3) return t("outcome.manyWin", { count: game.winners.length });
  const names = formatList(game.winners.map((seat) => seatName(game, seat)));
  return t("outcome.namedWin", { names, count: game.winners.length });
}

/** `last` is the final position, which tells a deadlock from a stalemate whose turns ran out. */
export function outcomeReason({ result, rules, turn }: Game, last: View): string {
  if (!result) return "";
  if (!hasWar(rules)) return t("outcome.keepReason", { reason: result.reason, waves: turn - 1 });
  const isDeadlock = result.reason === "stalemate" && Boolean(last.stalemate_in);
  return t("outcome.reason", {
    turns: turn - 1,
    reason: isDeadlock ? "deadlock" : result.reason,
    percent: rules.conquest_percent,
    stalemate: rules.stalemate_turns,
  });
}

/** For a player who agrees to a draw that has not come: what it waits for. */
export function drawOutlook({ players, anonymous }: Game): string {
  const lacking = players.filter(({ draw, out, resigned }) => !(draw || out || resigned));

  if (lacking.some(({ kind, stand_in }) => kind !== "computer" && !stand_in)) {
    return joinSentences([t("draw.waitsForAll"), anonymous && t("draw.hiddenComputers")]);
  }
  const absent = players.filter(({ stand_in }) => stand_in).map(({ name }) => name);
  return t("draw.waitsForComputer", { absent: absent.length, names: formatList(absent) });
}
