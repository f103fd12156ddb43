import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { createGame } from "../api/games";
import { ensureUser } from "../session/session";
import { mayPlay } from "../session/site";
import { MembersOnly } from "../site/MembersOnly";
import { ErrorPage, Loading } from "../site/Page";
import { t } from "../text/t";
import { useAction } from "../ui/hooks";
import { firstGame } from "./lessons";
import { setGuided } from "./progress";

/** The route /learn: makes the guided game, as a guest if need be, and goes to it. */
export function TutorialPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  useEffect(() => {
    if (!mayPlay.value) return;
    void action.run(async () => {
      const { name } = await ensureUser();
      const { id } = await createGame({ ...firstGame, players: [{ seat: 1, name }] });
      setGuided(id);
      route(`/games/${id}`, true);
    });
  }, []);
  if (!mayPlay.value) return <MembersOnly title={t("page.learn")} />;
  if (action.error) return <ErrorPage title={t("guide.failed")} why={action.error} />;
  return <Loading what={t("guide.loading")} />;
}
