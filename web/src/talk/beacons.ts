import { effect, signal } from "@preact/signals";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { paintLabel } from "../board/counters";
import { groupBy, type Painter, stroke } from "../board/pen";
import type { Table } from "../game/table";
import { hasTalk, type Message } from "./api";
import { coalesced, followHints } from "./hints";

/** Those of the table on show, the newest first. */
const beacons = signal<Message[]>([]);

/** Keeps a table's beacons up to date until the returned function is called. */
export function followBeacons({ game }: Table): () => void {
  const { id } = game.peek();
  let following = true;
  const refresh = coalesced(async () => {
    if (!hasTalk(game.peek())) return;
    try {
      const { signals } = await request<Schemas["SignalList"]>("GET", `/games/${id}/signals`);
      const idsOf = (list: Message[]): string => list.map((one) => one.id).join();
      // Any change repaints the map, and most hints are about chat.
      if (following && idsOf(signals) !== idsOf(beacons.peek())) beacons.value = signals;
    } catch {
      // The beacons stand until the next hint, or the next socket.
    }
  });

  let stage = "";
  const stops = [
    followHints((hint) => {
      if (hint.what === "ignored" || (hint.game === id && hint.what !== "read")) refresh();
    }, refresh),
    effect(() => {
      const now = `${game.value.turn} ${game.value.status}`;
      if (now !== stage) refresh();
      stage = now;
    }),
  ];
  return () => {
    following = false;
    for (const stop of stops) stop();
    beacons.value = [];
  };
}

/** Rings in the sender's colour, under a label that stays legible at any zoom. */
export function beaconPainter({ world, colourOf, shown, position }: Table): Painter | undefined {
  if (shown.value !== position.value) return undefined;
  const { grid } = world.atlas;
  const lit = beacons.value.flatMap(({ signal: sent, seat, text }) =>
    sent && seat
      ? { hex: grid.at(sent.hex), colour: colourOf(seat), words: `${seat} · ${sent.code} ${text}` }
      : [],
  );
  const byHex = groupBy(lit, ({ hex }) => hex);

  return (pen) => {
    const pixel = 1 / pen.scale;
    const radius = Math.max(0.95, 12 * pixel);
    for (const [hex, here] of byHex) {
      const { x, y } = grid.centre(hex);
      for (const ring of [0, 1, 2]) {
        const circle = new Path2D();
        circle.arc(x, y, radius + ring * 7 * pixel, 0, 2 * Math.PI);
        const [width, alpha] = [3.5 - ring, 1 - ring * 0.25];
        stroke(pen, circle, pen.inks.paper, (width + 2.5) * pixel, alpha);
        stroke(pen, circle, here[0]?.colour ?? pen.inks.ink, width * pixel, alpha);
      }
      here.slice(0, 4).forEach(({ words, colour }, row) => {
        const at = { x, y: y - radius - (8 + 19 * row) * pixel };
        paintLabel(pen, at, words.trim(), 13 * pixel, colour);
      });
    }
  };
}
