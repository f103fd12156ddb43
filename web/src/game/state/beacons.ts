import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { http } from "../../api/http";
import type { Game } from "../../api/types";
import { hasTalk, type Message } from "../../talk/api";
import { coalesced, followTalkEvents } from "../../talk/events";

/** The signals of the game on show, the newest first. */
const beacons = signal<Message[]>([]);
export const litBeacons: ReadonlySignal<Message[]> = beacons;

/** Keeps a game's beacons up to date until the returned function is called. */
export function followBeacons(game: ReadonlySignal<Game>): () => void {
  const { id } = game.peek();
  let following = true;
  const refresh = coalesced(async () => {
    if (!hasTalk(game.peek())) return;
    try {
      const { signals } = await http.GET("/games/{id}/signals", { params: { path: { id } } });
      const idsOf = (list: Message[]): string => list.map((one) => one.id).join();
      // Any change repaints the map, and most events are about chat.
      if (following && idsOf(signals) !== idsOf(beacons.peek())) beacons.value = signals;
    } catch {
      // The beacons stand until the next event, or the next socket.
    }
  });

  let turnAndStatus = "";
  const stops = [
    followTalkEvents((event) => {
      if (event.what === "ignored" || (event.game === id && event.what !== "read")) refresh();
    }, refresh),
    effect(() => {
      const now = `${game.value.turn} ${game.value.status}`;
      if (now !== turnAndStatus) refresh();
      turnAndStatus = now;
    }),
  ];
  return () => {
    following = false;
    for (const stop of stops) stop();
    beacons.value = [];
  };
}
