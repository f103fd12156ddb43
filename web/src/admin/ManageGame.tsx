import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { watch } from "../api/events";
import { GameApi } from "../api/games";
import { http } from "../api/http";
import { inBackground } from "../api/inBackground";
import type { Game } from "../api/types";
import { ask } from "../base/question";
import { LiveGame } from "../game/state/liveGame";
import { duration } from "../text/format";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { Countdown } from "../ui/Countdown";
import { Dialog } from "../ui/Dialog";
import { Failure, Field, Form, Select } from "../ui/forms";
import { useAction } from "../ui/hooks";

const extensions = [60, 300, 900, 3600, 21600, 86400, 259200, 604800].map(
  (seconds) => [seconds, duration(seconds)] as const,
);

interface ToolProps {
  game: Game;
  api: GameApi;
  /** Makes a change and says `outcome`. With a warning, it asks first. */
  act(
    outcome: string,
    work: () => Promise<Game>,
    warning?: [question: string, why: string, button: string],
  ): void;
}

function Clock({ game, api, act }: ToolProps): JSX.Element {
  const [seconds, setSeconds] = useState(3600);
  const paused = game.status === "paused";
  const resolve = (): void =>
    act(t("admin.game.resolve.done", { turn: game.turn }), () => api.resolve(game.turn), [
      t("admin.game.resolve.question", { turn: game.turn }),
      t("admin.game.resolve.warning"),
      t("admin.game.resolve.button", { turn: game.turn }),
    ]);
  return (
    <>
      <div class="row">
        <button
          type="button"
          onClick={() =>
            act(paused ? t("admin.game.resumed") : t("admin.game.paused"), () =>
              api.act(paused ? "resume" : "pause"),
            )
          }
        >
          {paused ? t("admin.game.resume") : t("admin.game.pause")}
        </button>
        <button type="button" onClick={resolve}>
          {t("admin.game.resolve.now")}
        </button>
      </div>
      <Form
        class="tool"
        onSubmit={() =>
          act(t("admin.game.extend.done", { duration: duration(seconds) }), () =>
            http.create("/games/{id}/extend", { params: api.params, body: { seconds } }),
          )
        }
      >
        <Select
          label={t("admin.game.extend.length")}
          options={extensions}
          value={seconds}
          onChange={setSeconds}
        />
        <button type="submit">{t("admin.game.extend.submit")}</button>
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
    const change = { seat, name, toBot: !name };
    act(
      t("admin.game.replace.done", change),
      () =>
        http.PUT("/games/{id}/players/{seat}", { params: { path: { id: api.id, seat } }, body }),
      [
        t("admin.game.replace.question", change),
        t("admin.game.replace.warning"),
        t("admin.game.replace.button", change),
      ],
    );
  }

  return (
    <Form class="tool" onSubmit={(field) => replace(field("name").trim())}>
      <Select
        label={t("admin.game.replace.seat")}
        options={seats}
        value={seat}
        onChange={setSeat}
      />
      <Field
        label={t("admin.game.replace.successor")}
        name="name"
        placeholder={t("admin.game.replace.placeholder")}
      />
      <button type="submit">{t("admin.game.replace.submit")}</button>
    </Form>
  );
}

function RollBack({ game, api, act }: ToolProps): JSX.Element {
  const rollBack = (turn: number): void =>
    act(
      t("admin.game.rollBack.done", { turn }),
      () => http.POST("/games/{id}/rollback", { params: api.params, body: { turn } }),
      [
        t("admin.game.rollBack.question", { turn }),
        t("admin.game.rollBack.warning"),
        t("admin.game.rollBack.button", { turn }),
      ],
    );
  return (
    <Form class="tool" onSubmit={(field) => rollBack(Number(field("turn")))}>
      <Field
        label={t("admin.game.rollBack.turn")}
        name="turn"
        type="number"
        required
        min={1}
        max={game.turn - 1}
      />
      <button type="submit">{t("admin.game.rollBack.submit")}</button>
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
    if (warning && !(await ask(warning[0], [warning[1]], [warning[2]]))) return;
    await action.run(() => live.after(work()).then(() => setOutcome(words)));
  };
  const cancel = (): void =>
    act(t("admin.game.cancel.done"), () => api.act("cancel"), [
      t("admin.game.cancel.question"),
      t("admin.game.cancel.warning"),
      t("admin.game.cancel.button"),
    ]);
  const tool = { game, api, act };

  return (
    <Dialog title={game.name} onClose={props.onClose}>
      <p>
        {rich("admin.game.state", {
          status: game.status,
          turn: game.turn,
          isTimed: game.deadline !== null,
          left: game.deadline && <Countdown to={game.deadline} />,
        })}
      </p>
      <fieldset class="stack" disabled={action.busy}>
        {underWay && <Clock {...tool} />}
        {underWay && <Replace {...tool} />}
        {game.turn > 1 && !isFinal && <RollBack {...tool} />}
        {game.result && game.rated && <p class="muted">{t("admin.game.rollBack.rated")}</p>}
        <div class="row">
          <a class="button" href={`/games/${game.id}`}>
            {t("admin.game.open")}
          </a>
          {(underWay || game.status === "open") && (
            <button type="button" class="danger" onClick={cancel}>
              {t("admin.game.cancel.now")}
            </button>
          )}
        </div>
      </fieldset>
      <Failure error={action.error} />
      <div role="status">{outcome && !action.error && <p class="notice good">{outcome}</p>}</div>
    </Dialog>
  );
}
