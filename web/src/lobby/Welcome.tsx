import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { createGame } from "../api/games";
import { ensureUser, me } from "../session/session";
import { mayPlay } from "../session/site";
import { type ExpansionOffer, expansionOffers } from "../site/expansionOffers";
import { signUpRestriction } from "../site/MembersOnly";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { fetchCode } from "../ui/fetchCode";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const HeroMap = lazy(async () => (await import("./HeroMap")).HeroMap, { quiet: true });

/** A button for each expansion that offers a one-player game in one click. */
function QuickGames(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const start = ({ load }: NonNullable<ExpansionOffer["quickGame"]>) =>
    action.run(async () => {
      const [{ name }, gameFor] = await Promise.all([ensureUser(), fetchCode(load)]);
      route(`/games/${(await createGame(gameFor(name))).id}`);
    });
  return (
    <>
      {expansionOffers.map(
        ({ name, quickGame }) =>
          quickGame && (
            <button
              key={name}
              type="button"
              class="plain quick-game"
              disabled={action.busy}
              onClick={() => start(quickGame)}
            >
              {quickGame.label}
            </button>
          ),
      )}
      <Failure error={action.error} />
    </>
  );
}

/** The ways into a game. */
export function StartButtons(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function playBots(): Promise<void> {
    const { name } = await ensureUser();
    const game = await createGame({
      name: t("welcome.botGameName", { name }),
      seats: 4,
      bots: 3,
      // Ready ends the turn at once, so the clock matters only to a player who has walked away.
      turn_seconds: 86400,
      map: { width: 30, height: 22, empires: 1 },
      players: [{ seat: 1, name }],
      private: true,
    });
    route(`/games/${game.id}`);
  }

  return (
    <div class="start-buttons">
      <button
        type="button"
        class="primary large"
        disabled={action.busy}
        onClick={() => action.run(playBots)}
      >
        <Icon name="battle" />
        {t("welcome.playBots")}
      </button>
      <a class="button large" href="/new">
        {t("create.title")}
      </a>
      <QuickGames />
      <Failure error={action.error} />
    </div>
  );
}

/** For someone with no game in hand. */
export function Welcome(): JSX.Element {
  return (
    <section class="welcome">
      <div class="stack">
        <p class="overline">{t("welcome.overline")}</p>
        <h1>{t("welcome.heading")}</h1>
        <p>{t("welcome.intro")}</p>
        {mayPlay.value ? (
          <>
            <StartButtons />
            <p>
              {!me.value && <>{t("welcome.noSignUp")} </>}
              {rich("welcome.learn", { link: linkTag("/learn") })}
            </p>
          </>
        ) : (
          <>
            <div class="start-buttons">
              <a class="button primary large" href="/sign-in">
                {t("welcome.signIn")}
              </a>
            </div>
            <p>{signUpRestriction()}</p>
          </>
        )}
      </div>
      <div class="map-frame">
        <HeroMap />
      </div>
    </section>
  );
}
