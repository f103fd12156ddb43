// Guests who do the costliest things that the limits allow, again and again.
import {
  battlefield,
  longBattles,
  piledMarks,
  towns,
  warOfComputers,
} from "../../tests/support/costly";
import type { Server } from "../../tests/support/server";
import { caller, discard } from "./api";
import { range } from "./figures";
import type { Player } from "./world";

/** The largest of everything, or a size that only checks that the row runs. */
export interface Scale {
  side: number;
  battles: number;
  maps: number;
}

export interface Neighbour extends Player {
  /** Its bot account, which takes the second seat of its battles. */
  bot: Player;
  /** A game of the largest size, whose record is long. */
  wideGame: string;
  /** Its six games of computers, which run all the while. */
  wars: string[];
}

function wideMap(side: number) {
  const holdings = range(Math.min(60_000, side * side)).map((at) => ({
    hex: [at % side, Math.floor(at / side)],
    owner: 1 + (at % 2),
    armies: 1,
  }));
  return { ...towns(side), holdings };
}

/** Gives a guest what takes long to gather: a bot account, large maps and large games. */
export async function equip(
  server: Server,
  guest: Player,
  { side, maps }: Scale,
): Promise<Neighbour> {
  const call = caller(server, guest.token);
  const name = `Bot of ${guest.name.slice(-10)}`;
  const { token } = await call<Player>("POST", "/users", { name, bot: true });
  const map = wideMap(side);
  for (const _ of range(maps)) await call("POST", "/me/maps", { name: "Wide", map });
  const { id } = await call<{ id: string }>("POST", "/games", {
    name: "Wide",
    seats: 2,
    bots: 1,
    turn_seconds: 86_400,
    map,
    players: [{ seat: 1, name: guest.name }],
  });
  await call("POST", `/games/${id}/resign`);
  const wars = [];
  for (const _ of range(6)) {
    wars.push((await call<{ id: string }>("POST", "/games", warOfComputers(side))).id);
  }
  return { ...guest, bot: { name, token }, wideGame: id, wars };
}

/** How many requests got each answer, by what they were for. */
export type Tally = Map<string, number>;

/**
 * Does one costly thing after another until `signal` ends it. All at once, they would only wait for
 * each other. Guests begin at different places, so that each thing is always being done.
 */
export async function misbehave(
  server: Server,
  guest: Neighbour,
  first: number,
  bodies: Bodies,
  signal: AbortSignal,
  tally: Tally,
): Promise<void> {
  async function ask(
    what: string,
    method: string,
    path: string,
    body?: Buffer,
    token = guest.token,
  ) {
    const reply = await discard(`${server.url}/api/v1${path}`, token, method, body, signal);
    const key = `${what}: ${reply.status}`;
    tally.set(key, (tally.get(key) ?? 0) + 1);
    return reply;
  }
  const times = (count: number, work: () => Promise<unknown>) =>
    Promise.all(range(count).map(work));

  async function fight(what: string, field: Field): Promise<void> {
    const players = [guest, guest.bot].map(({ name }, at) => ({ seat: at + 1, name }));
    const request = Buffer.from(`${field.game.slice(0, -1)},"players":${JSON.stringify(players)}}`);
    const { location } = await ask("a game of battles", "POST", "/games", request);
    if (!location) return;
    const game = location.replace("/api/v1", "");
    for (const [at, { token }] of [guest, guest.bot].entries()) {
      await ask("its orders", "PUT", `${game}/turns/1/orders`, field.lists[at], token);
    }
    await ask(what, "GET", `${game}/turns/1/report`);
    await ask("its end", "POST", `${game}/cancel`);
  }

  async function startWar(): Promise<void> {
    const { location } = await ask("a war of computers", "POST", "/games", bodies.war);
    if (location) await ask("its end", "POST", `${location.replace("/api/v1", "")}/cancel`);
  }

  const habits: (() => Promise<unknown>)[] = [
    () => times(2, () => ask("a name of marks", "POST", "/games", bodies.namedGame)),
    () => ask("a sign-in of marks", "POST", "/login", bodies.signIn, ""),
    startWar,
    () => fight("a report of melees", bodies.melees),
    () => fight("a report of long battles", bodies.longBattles),
    () => times(40, () => ask("a record", "GET", `/games/${guest.wideGame}/record`)),
    () => times(2, () => ask("an export", "GET", "/me/export")),
    () => times(300, () => ask("a resume", "POST", `/games/${guest.wars[0]}/resume`)),
    () => ask("a large world", "POST", "/maps/generate", bodies.world),
  ];
  for (let at = first; !signal.aborted; ++at) await habits[at % habits.length]?.();
}

interface Field {
  game: string;
  lists: Buffer[];
}

const toBody = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

export function makeBodies({ side, battles }: Scale) {
  const field = (count: number, armies: number, attackers: number[], rules?: object): Field => {
    const { game, attacksOf } = battlefield(count, armies, rules);
    const listOf = (seat: number) => ({
      orders: attackers.includes(seat) ? attacksOf(seat) : [],
      ready: true,
    });
    return { game: JSON.stringify(game), lists: [1, 2].map(listOf).map(toBody) };
  };
  return {
    namedGame: toBody({ ...warOfComputers(10), name: piledMarks(250_000) }),
    signIn: toBody({ name: piledMarks(16_000), password: "a guess" }),
    war: toBody(warOfComputers(side)),
    melees: field(200, 9, [1, 2]),
    longBattles: field(battles, 100, [1], longBattles),
    world: toBody({ players: 50, width: side, height: side, continents: 3 }),
  };
}

export type Bodies = ReturnType<typeof makeBodies>;
