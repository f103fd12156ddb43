import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import type { GameApi } from "../api/games";
import type { Game, Schemas } from "../api/types";
import { ensureUser, me } from "../session/session";
import { mayPlay } from "../session/site";
import { SignInLink } from "../site/MembersOnly";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { Countdown } from "../ui/Countdown";
import { Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { ownPlayer } from "./describe";

interface Props {
  game: Game;
  api: GameApi;
  joining: Schemas["Joining"];
}

function Join({ game, api, joining }: Props): JSX.Element {
  const action = useAction();

  async function join(name: string): Promise<void> {
    await ensureUser(name);
    await api.join(joining);
  }

  if (game.players.length === game.seats || !mayPlay.value) {
    return (
      <p class="notice">
        {mayPlay.value ? t("join.full") : t("join.membersOnly")}{" "}
        {me.value ? t("join.watchLater") : <SignInLink>{t("common.signIn")}</SignInLink>}
      </p>
    );
  }
  return (
    <Form class="card stack" onSubmit={(field) => action.run(() => join(field("name")))}>
      {!me.value && <Field label={t("common.yourName")} name="name" required maxLength={24} />}
      <Failure error={action.error} />
      <button type="submit" class="primary large" disabled={action.busy}>
        {t("join.button")}
      </button>
      {!me.value && (
        <small>
          {rich("join.orSignIn", { link: (words) => <SignInLink>{words}</SignInLink> })}
        </small>
      )}
    </Form>
  );
}

function Challenge({ game, api, joining, seat }: Props & { seat: number }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function decline(): Promise<void> {
    await api.unseat(seat);
    route("/");
  }

  return (
    <section class="card stack">
      <h2>
        {game.creator.id
          ? t("join.challengedBy", { name: game.creator.name })
          : t("join.challenged")}
      </h2>
      <Failure error={action.error} />
      <fieldset class="row" disabled={action.busy}>
        <button
          type="button"
          class="primary large"
          onClick={() => action.run(() => api.join(joining))}
        >
          {t("join.accept")}
        </button>
        <button type="button" class="large" onClick={() => action.run(decline)}>
          {t("join.decline")}
        </button>
      </fieldset>
    </section>
  );
}

function RollCall({ api, ends }: { api: GameApi; ends: string }): JSX.Element {
  const action = useAction();
  const answer = (): Promise<void> => action.run(() => api.act("present"));
  return (
    <section class="card stack">
      <h2 role="alert">{t("join.rollCallTitle")}</h2>
      <p>{rich("join.rollCallText", { left: <Countdown to={ends} /> })}</p>
      <Failure error={action.error} />
      <button type="button" class="primary large" disabled={action.busy} onClick={answer}>
        {t("join.present")}
      </button>
    </section>
  );
}

/** What an open game asks of the viewer, if anything. */
export function JoinPrompt({ game, api, joining }: Props): JSX.Element | null {
  const own = ownPlayer(game);
  if (!own) return <Join game={game} api={api} joining={joining} />;
  if (own.invited) return <Challenge game={game} api={api} joining={joining} seat={own.seat} />;
  if (game.roll_call_ends && !own.present) return <RollCall api={api} ends={game.roll_call_ends} />;
  return null;
}
