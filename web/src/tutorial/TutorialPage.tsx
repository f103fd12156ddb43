import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { createGame } from "../api/games";
import { ensureUser } from "../session/session";
import { mayPlay } from "../session/site";
import { expansionOffers } from "../site/expansionOffers";
import { MembersOnly } from "../site/MembersOnly";
import { ErrorPage, Loading } from "../site/Page";
import { t } from "../text/t";
import { fetchCode } from "../ui/fetchCode";
import { useAction } from "../ui/hooks";
import { firstGame } from "./lessons";
import { setGuided } from "./progress";

/** The route /learn, or /learn/EXPANSION: makes the guided game, as a guest if need be, and goes to it. */
export function TutorialPage({ part }: { part?: string }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  useEffect(() => {
    if (!mayPlay.value) return;
    void action.run(async () => {
      const { name } = await ensureUser();
      const load = expansionOffers.find((offer) => offer.name === part)?.loadLesson;
      const game = load ? await fetchCode(load) : firstGame;
      const { id } = await createGame({ ...game, players: [{ seat: 1, name }] });
      setGuided(id);
      route(`/games/${id}`, true);
    });
  }, []);
  if (!mayPlay.value) return <MembersOnly title={t("page.learn")} />;
  if (action.error) return <ErrorPage title={t("guide.failed")} why={action.error} />;
  return <Loading what={t("guide.loading")} />;
}
