import { batch } from "@preact/signals";
import { announce } from "../../base/toast";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { summaryOf } from "../commands/expansion";
import type { Parts } from "../commands/parts";
import { isOver } from "../model/game";
import { outcomeReason, outcomeTitle } from "../model/outcome";
import { loadPosition } from "./loadPosition";
import { logLatestTurn } from "./logTurn";

/** Brings the screen to the game's turn, however many it has missed. */
export async function advanceTurn(
  parts: Parts<
    "api" | "eventLog" | "expansions" | "game" | "pastTurns" | "position" | "saver" | "setup" | "ui"
  >,
): Promise<void> {
  const { api, setup, pastTurns, ui, eventLog } = parts;
  const [game, before] = [parts.game.peek(), parts.position.peek()];
  if (isOver(game)) pastTurns.forget();
  const [position, report] = await Promise.all([
    loadPosition(api, setup, game),
    game.turn > 1 ? pastTurns.report(game.turn - 1) : undefined,
  ]);
  const passed = position.turn - before.turn;
  // This comes first, or the new turn would count as seen.
  ui.setFirstUnseenTurn(
    passed > 1 || document.hidden ? firstUnseen(parts, before.turn) : undefined,
  );
  await parts.saver.openTurn(position);

  const played = batch(() => {
    pastTurns.setLatest(report);
    ui.select(undefined);
    ui.showSnapshot(undefined);
    if (pastTurns.turn.peek() !== undefined || pastTurns.replaying.peek()) return undefined;
    pastTurns.skip();
    return report && passed === 1 ? pastTurns.playOut(report, before) : undefined;
  });
  if (passed > 0) logLatestTurn(parts);

  const notice = game.result
    ? t("log.outcome", { title: outcomeTitle(game), reason: outcomeReason(game, position.view) })
    : t("log.turnBegun", { turn: position.turn });
  if (game.status !== "cancelled") eventLog.add(notice);
  const tell = (): void => {
    announce(joinSentences([notice, report && summaryOf(parts, report)]));
    if (game.result) ui.showWindow("ending");
  };
  if (pastTurns.playAlone && played) void played.then(tell);
  else tell();
}

function firstUnseen({ ui, setup }: Parts<"setup" | "ui">, turn: number): number | undefined {
  return setup.seat === null ? undefined : (ui.firstUnseenTurn.peek() ?? turn);
}
