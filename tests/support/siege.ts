import type { Client } from "./client";
import { seating, Table } from "./games";
import type { Server } from "./server";

const road = Array.from({ length: 12 }, (_, column) => [column, 2]);

/** One straight road along row 2, from the gate at 0,2 to the keep at 11,2. */
export const straight = {
  terrain: ["^T~.........", ...Array(4).fill("............")],
  roads: [road],
};

export const tower = (hex: number[], kind: string, level = 1) => ({
  type: "tower",
  hex,
  kind,
  level,
});
export const cast = (spell: string, hex: number[], when = 1) => ({
  type: "cast",
  spell,
  hex,
  when,
});

/** On the straight road unless the terms have a map. One player has no deadline. */
export async function startSiege(server: Server, players: Client[], siege = {}, more: any = {}) {
  const { id } = await players[0].ok("POST", "/games", {
    name: "A siege",
    seats: players.length + (more.bots ?? 0),
    turn_seconds: players.length > 1 ? 600 : 0,
    map: straight,
    rules: { siege },
    players: seating(players.slice(0, 1)),
    ...more,
  });
  for (const player of players.slice(1)) await player.ok("POST", `/games/${id}/players`);
  return new Table(server, id, players);
}
