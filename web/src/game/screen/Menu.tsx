import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { duration } from "../../ui/words";
import { type Command, perform } from "../commands/command";
import { open } from "../commands/looking";
import { draw, pause, resign, resolve, resume } from "../commands/managing";
import { playerAt } from "../naming";
import type { WindowProps } from "./Windows";

export function Menu({ table, onClose }: WindowProps): JSX.Element {
  const game = table.game.value;

  /** Left out if it cannot be done. */
  function item<Args extends unknown[]>(words: string, command: Command<Args>, ...args: Args) {
    const choose = (): void => {
      onClose();
      void perform(table, command, ...args);
    };
    return (
      !command.whyNot?.(table) && (
        <button type="button" onClick={choose}>
          {words}
        </button>
      )
    );
  }

  const facts = [
    `${game.seats} players`,
    `${duration(game.turn_seconds)} a turn`,
    `${game.map.width} × ${game.map.height} hexes`,
    game.rules.fog && "fog",
    game.rules.teams.length > 0 && "teams",
  ];
  return (
    <Dialog title={game.name} onClose={onClose}>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <div class="game-menu">
        {item("How to play, and keys", open, "help")}
        {item("Settings", open, "settings")}
        {item("Share", open, "share")}
        {item("Console", open, "console")}
        {(game.result || !game.rules.fog) && (
          <a
            class="button"
            href={`/api/v1${table.api.path}/record`}
            download="hexmarch-record.json"
          >
            Download the record
          </a>
        )}
      </div>
      <div class="game-menu">
        {game.pause ? item("Resume", resume) : item("Pause", pause)}
        {item("End the turn now", resolve)}
        {item(playerAt(game, game.my_seat)?.draw ? "Take back the draw" : "Offer a draw", draw)}
        {item("Resign", resign)}
      </div>
    </Dialog>
  );
}
