import { toast } from "../../base/toast";
import { formatList, joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import { summaryOf } from "../commands/expansion";
import type { Parts } from "../commands/parts";
import { placeName, seatName } from "../model/naming";
import { checkSeed } from "../model/seeds";
import { concerning, sidesOf } from "../model/summary";

/** Writes the last turn in the event log, and raises the alarm if its dice were not fair. */
export function logLatestTurn(
  parts: Parts<"eventLog" | "expansions" | "game" | "pastTurns" | "setup">,
): void {
  const { game, setup, eventLog, pastTurns } = parts;
  const report = pastTurns.latest.peek();
  if (!report) return;
  eventLog.add(t("log.turn", { turn: report.turn, summary: summaryOf(parts, report) }));
  for (const battle of concerning(report, setup.seat).battles.slice(0, 20)) {
    const places = battle.hexes.map((place) =>
      placeName(setup.hexMap, setup.hexMap.grid.at(place)),
    );
    const sides = sidesOf(battle).map(({ seat, armies, left }) =>
      t("log.side", { name: seatName(game.peek(), seat), left, armies }),
    );
    eventLog.add(t("log.battle", { places: formatList(places), sides: joinWithCommas(sides) }));
  }
  if (checkSeed(game.peek(), report) === "differs") {
    const alarm = t("log.unfairDice", { turn: report.turn });
    eventLog.add(alarm);
    toast(alarm, true);
  }
}
