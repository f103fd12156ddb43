import { computed, signal } from "@preact/signals";
import { listen, onEachSocket } from "../api/events";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { me } from "./session";

/** The server's notice, and whether it takes new players. Undefined until it has said. */
export const site = signal<Schemas["Site"] | undefined>(undefined);

const isSignUpOpen = computed(() => (site.value?.sign_up ?? "open") === "open");

/** Whether the viewer has an account, or could become a guest. */
export const mayPlay = computed(() => Boolean(me.value) || isSignUpOpen.value);

async function load(): Promise<void> {
  site.value = await http.GET("/site").catch(() => site.peek());
}

export function followSite(): void {
  void load();
  onEachSocket(load); // It may have changed while no socket was open.
  listen(({ type }) => type === "site" && load());
}
