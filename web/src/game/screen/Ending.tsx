import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { perform } from "../commands/command";
import { rematch } from "../commands/company";
import { open } from "../commands/looking";
import { replay } from "../commands/reviewing";
import { outcomeReason, outcomeTitle } from "../naming";
import { Do } from "./parts";
import { Standings } from "./Standings";
import type { WindowProps } from "./Windows";

export function Ending({ table, onClose }: WindowProps): JSX.Element {
  const game = table.game.value;
  const watch = (): void => {
    onClose();
    void perform(table, replay, 1);
  };
  return (
    <Dialog title={outcomeTitle(game)} class="ending" onClose={onClose}>
      <p>{outcomeReason(game)}</p>
      <Standings table={table} final />
      <div class="row end">
        <Do table={table} command={open} args={["share"]}>
          Share
        </Do>
        {table.review.lastTurn > 0 && (
          <button type="button" onClick={watch}>
            Watch the replay
          </button>
        )}
        <a class="button" href="/">
          All games
        </a>
        {table.world.seat !== null && (
          <Do table={table} command={rematch} class="primary">
            {game.mine?.rematch ? "Join the rematch" : "Rematch"}
          </Do>
        )}
      </div>
    </Dialog>
  );
}
