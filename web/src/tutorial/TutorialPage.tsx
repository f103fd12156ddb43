import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { MembersOnly } from "../account/MembersOnly";
import { someone } from "../account/session";
import { mayEnter } from "../account/site";
import { createGame } from "../api/games";
import { useAction } from "../ui/hooks";
import { DeadEnd, Loading } from "../ui/Page";
import { firstGame } from "./lessons";
import { setGuided } from "./progress";

/** The route /learn: makes the guided game, as a guest if need be, and goes to it. */
export function TutorialPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  useEffect(() => {
    if (!mayEnter.value) return;
    void action.run(async () => {
      const { name } = await someone();
      const { id } = await createGame({ ...firstGame, players: [{ seat: 1, name }] });
      setGuided(id);
      route(`/games/${id}`, true);
    });
  }, []);
  if (!mayEnter.value) return <MembersOnly title="Learn to play" />;
  if (action.error) return <DeadEnd title="The guided game could not start" why={action.error} />;
  return <Loading what="Setting up your first game…" />;
}
