import type { JSX } from "preact";
import { SignInLink } from "../../account/MembersOnly";
import { me } from "../../account/session";
import { hasKnownStart, whyUnrated } from "../../lobby/describe";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/forms";
import { capitalised, duration, inWords } from "../../ui/words";
import { type Command, perform } from "../commands/command";
import { onMiss, rematch, voteEnd, votePause } from "../commands/company";
import { open } from "../commands/looking";
import { draw, pause, resign, resolve, resume } from "../commands/managing";
import { playerAt } from "../naming";
import type { WindowProps } from "./Windows";

const missChoices = [
  ["account", "As usual"],
  ["nothing", "Nothing"],
  ["defend", "Defend"],
  ["bot", "Play on"],
] as const;

const missHints = {
  account: "What your account says; unless you changed it, your border is garrisoned.",
  nothing: "No orders are given for you.",
  defend: "Your border is garrisoned safely, and nothing is attacked.",
  bot: "The computer plays the whole turn for you.",
};

export function Menu({ table, onClose }: WindowProps): JSX.Element {
  const game = table.game.value;
  const own = playerAt(game, game.my_seat);
  const miss = game.mine?.on_miss ?? "account";
  const chooseMiss = (choice: typeof miss) => perform(table, onMiss, choice);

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
    game.anonymous && "anonymous",
    game.rated && "rated",
    game.unrated_cause && `not rated, because ${whyUnrated(game)}`,
    hasKnownStart(game) && "the creator chose the start",
    game.quiet?.from && `quiet from ${game.quiet.from} to ${game.quiet.to} in ${game.quiet.zone}`,
    game.quiet?.days?.length && `quiet on ${inWords(game.quiet.days.map(capitalised))}`,
    !game.early && "turns never end early",
  ];
  return (
    <Dialog title={game.name} onClose={onClose}>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <div class="game-menu">
        {!me.value && <SignInLink class="button">Sign in</SignInLink>}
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
        {item(own?.draw ? "Take back the draw" : "Offer a draw", draw)}
        {!game.may_manage &&
          item(own?.pause_seconds ? "Take back the vote to pause" : "Vote to pause", votePause)}
        {item(game.mine?.end ? "Take back the vote to end" : "Vote to end", voteEnd)}
        {item("Resign", resign)}
        {item("Rematch", rematch)}
      </div>
      {table.playing.value && (
        <div class="stack tight">
          <Choice
            label="If you miss a turn"
            options={missChoices}
            value={miss}
            onChange={chooseMiss}
          />
          <small>{missHints[miss]}</small>
        </div>
      )}
    </Dialog>
  );
}
