import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { me } from "../session/session";
import { useEventCount, useLoaded } from "../ui/hooks";

/** A number that rises when the viewer's clan, or its request to one, changes. */
export function useClanChanges(): number {
  return useEventCount((event) => event.type === "club" && event.what === "clan");
}

/** Undefined for a visitor, and until it is known. */
export function useOwnClan(): Schemas["UsersClan"] | undefined {
  const id = me.value?.id;
  const load = async () =>
    id ? http.GET("/users/{id}/clan", { params: { path: { id } } }) : undefined;
  return useLoaded(load, [id, useClanChanges()]).value;
}
