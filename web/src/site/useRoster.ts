import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { me } from "../session/session";
import { useLoaded } from "../ui/hooks";

export type Commander = Schemas["OwnCommander"];
export type Roster = Schemas["Roster"];

const nobodys: Roster = { commanders: [], most: 1, looks: [], debt: 0 };

export function goldOf({ gold }: Commander): number {
  return gold.earned + gold.bought;
}

/** The viewer's commanders. `commander` is the one with that id, or else the active one. */
export function useRoster(
  id?: string,
  inputs: unknown[] = [],
): { roster?: Roster; commander?: Commander; error?: string; reload(): void } {
  const { value, error, reload } = useLoaded(
    async () => (me.value ? http.GET("/me/commanders") : nobodys),
    [me.value?.id, ...inputs],
  );
  const commander = value?.commanders.find((one) => (id ? one.id === id : one.active));
  return { roster: value, commander, error, reload };
}
