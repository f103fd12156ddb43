import type { JSX } from "preact";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { open } from "../commands/looking";
import type { WindowProps } from "../commands/parts";
import { replay } from "../commands/reviewing";
import { rematch } from "../commands/voting";
import { outcomeReason, outcomeTitle } from "../model/outcome";
import { CommandButton } from "../widgets/CommandButton";
import { Standings } from "./Standings";

export function Ending({
  parts,
  onClose,
}: WindowProps<"colourOf" | "game" | "pastTurns" | "position" | "runner" | "setup">): JSX.Element {
  const game = parts.game.value;
  const watch = (): void => {
    onClose();
    void parts.runner.run(replay, 1);
  };
  return (
    <Dialog title={outcomeTitle(game)} class="ending" onClose={onClose}>
      <p>{outcomeReason(game, parts.position.value.view)}</p>
      <Standings parts={parts} final />
      <div class="row end">
        <CommandButton parts={parts} command={open} args={["share"]}>
          {t("common.share")}
        </CommandButton>
        {parts.pastTurns.lastTurn > 0 && (
          <button type="button" onClick={watch}>
            {t("ending.replay")}
          </button>
        )}
        <a class="button" href="/">
          {t("common.allGames")}
        </a>
        {parts.setup.seat !== null && (
          <CommandButton parts={parts} command={rematch} class="primary">
            {game.mine?.rematch ? t("ending.joinRematch") : t("common.rematch")}
          </CommandButton>
        )}
      </div>
    </Dialog>
  );
}
