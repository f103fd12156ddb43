import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { watch } from "../api/events";
import { GameApi } from "../api/games";
import { create, request } from "../api/http";
import type { Game } from "../api/types";
import { inBackground, LiveGame } from "../game/live";
import { Countdown } from "../ui/Countdown";
import { ask, Dialog } from "../ui/Dialog";
import { Failure, Field, Form, Select } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { capitalised, duration } from "../ui/words";

const extensions = [60, 300, 900, 3600, 21600, 86400, 259200, 604800].map(
  (seconds) => [seconds, duration(seconds)] as const,
);

interface ToolProps {
  game: Game;
  api: GameApi;
  /** Makes a change and says `outcome`. With a warning, it asks first. */
  act(outcome: string, work: () => Promise<Game>, warning?: [title: string, why: string]): void;
}

function Clock({ game, api, act }: ToolProps): JSX.Element {
  const [seconds, setSeconds] = useState(3600);
  const paused = game.status === "paused";
  const resolve = (): void =>
    act(`Turn ${game.turn} is resolved.`, () => api.resolve(game.turn), [
      `Resolve turn ${game.turn} now`,
      "It is played with the orders that are saved so far.",
    ]);
  return (
    <>
      <div class="row">
        <button
          type="button"
          onClick={() =>
            act(paused ? "Resumed." : "Paused.", () => api.act(paused ? "resume" : "pause"))
          }
        >
          {paused ? "Resume" : "Pause"}
        </button>
        <button type="button" onClick={resolve}>
          Resolve now
        </button>
      </div>
      <Form
        class="tool"
        onSubmit={() =>
          act(`Extended by ${duration(seconds)}.`, () => create(`${api.path}/extend`, { seconds }))
        }
      >
        <Select label="More time" options={extensions} value={seconds} onChange={setSeconds} />
        <button type="submit">Extend</button>
      </Form>
    </>
  );
}

function Replace({ game, api, act }: ToolProps): JSX.Element {
  const seats = game.players
    .filter(({ out }) => !out)
    .map(({ seat, name }) => [seat, `${seat}. ${name}`] as const);
  const [seat, setSeat] = useState(seats[0]?.[0] ?? 1);

  function replace(name: string): void {
    const body = name ? { name } : { computer: true };
    const heir = name || "a bot";
    act(
      `Seat ${seat} is given to ${heir}.`,
      () => request("PUT", `${api.path}/players/${seat}`, { body }),
      [`Give seat ${seat} to ${heir}`, "Whoever has it now loses it."],
    );
  }

  return (
    <Form class="tool" onSubmit={(field) => replace(field("name").trim())}>
      <Select label="Seat" options={seats} value={seat} onChange={setSeat} />
      <Field label="Goes to" name="name" placeholder="A bot" />
      <button type="submit">Replace</button>
    </Form>
  );
}

function RollBack({ game, api, act }: ToolProps): JSX.Element {
  const rollBack = (turn: number): void =>
    act(
      `Turn ${turn} is open again.`,
      () => request("POST", `${api.path}/rollback`, { body: { turn } }),
      [
        `Roll back to turn ${turn}`,
        "That turn opens again with fresh dice and no orders. All that came after it is lost.",
      ],
    );
  return (
    <Form class="tool" onSubmit={(field) => rollBack(Number(field("turn")))}>
      <Field
        label="Back to the start of turn"
        name="turn"
        type="number"
        required
        min={1}
        max={game.turn - 1}
      />
      <button type="submit">Roll back</button>
    </Form>
  );
}

export function ManageGame(props: { game: Game; onClose(): void }): JSX.Element {
  const [live] = useState(() => new LiveGame(new GameApi(props.game.id), props.game));
  const [outcome, setOutcome] = useState("");
  const action = useAction();
  const { api } = live;
  const game = live.game.value;
  useEffect(() => watch(api.id, () => inBackground(live.refresh())), []);
  const isFinal = game.status === "cancelled" || (game.result !== null && game.rated);
  const underWay = game.status === "running" || game.status === "paused";

  const act: ToolProps["act"] = async (words, work, warning) => {
    if (warning && !(await ask(`${warning[0]}?`, [warning[1]], [warning[0]]))) return;
    await action.run(() => live.after(work()).then(() => setOutcome(words)));
  };
  const cancel = (): void =>
    act("The game is cancelled.", () => api.act("cancel"), [
      "Cancel the game",
      "It ends for good, with no result.",
    ]);
  const tool = { game, api, act };

  return (
    <Dialog title={game.name} onClose={props.onClose}>
      <p>
        <strong>{capitalised(game.status)}</strong>
        {game.turn > 0 && `, turn ${game.turn}`}
        {game.deadline && (
          <>
            , <Countdown to={game.deadline} /> left
          </>
        )}
        . Its players are told of whatever you do.
      </p>
      <fieldset class="stack" disabled={action.busy}>
        {underWay && <Clock {...tool} />}
        {underWay && <Replace {...tool} />}
        {game.turn > 1 && !isFinal && <RollBack {...tool} />}
        {game.result && game.rated && <p class="muted">A rated result cannot be rolled back.</p>}
        <div class="row">
          <a class="button" href={api.path}>
            Open the game
          </a>
          {(underWay || game.status === "open") && (
            <button type="button" class="danger" onClick={cancel}>
              Cancel game
            </button>
          )}
        </div>
      </fieldset>
      <Failure error={action.error} />
      <div role="status">{outcome && !action.error && <p class="notice good">{outcome}</p>}</div>
    </Dialog>
  );
}
