import type { Client } from "./client";
import { Table } from "./games";
import type { Server } from "./server";
import { expect } from "./test";

export const smallGames = { turn_seconds: 60, map: { width: 24, height: 18, empires: 1 } };

export async function guests(server: Server, count: number) {
  const made: Client[] = [];
  while (made.length < count) made.push(await server.guest());
  return made;
}

export async function serverTime(server: Server, secondsAhead = 0) {
  const { now } = await server.admin.ok("POST", "/clock", { seconds: 0 });
  return new Date(Date.parse(now) + secondsAhead * 1000).toISOString();
}

/** A Swiss that starts in ten minutes, so that signing up checks in. */
export async function newTournament(server: Server, more: object = {}) {
  const starts_at = await serverTime(server, 600);
  return { name: "Cup", format: "swiss", starts_at, game: smallGames, ...more };
}

export class Cup {
  readonly path: string;

  constructor(
    readonly server: Server,
    readonly id: string,
    readonly players: Client[],
  ) {
    this.path = `/tournaments/${id}`;
  }

  /** Waits for whatever has fallen due. */
  async read(query = "") {
    await this.server.advance(0);
    return this.server.stranger.get(this.path + query);
  }

  enter(player: Client, body = {}) {
    return player.outcome("PUT", `${this.path}/entry`, body);
  }

  withdraw(player: Client, asker = player) {
    return asker.outcome("DELETE", `${this.path}/entries/${player.user.id}`);
  }

  /** The games of the present round that are not over, each with its players by seat. */
  async openTables() {
    const { tournament, standings, rounds } = await this.read();
    const playerOf = ({ seed }: any) => {
      const { user } = standings.find((one: any) => one.seed === seed);
      return this.players.find((player) => player.user.id === user.id) as Client;
    };
    const { tables } = rounds.find(({ round }: any) => round === tournament.round);
    return (tables as any[])
      .filter(({ done }) => !done)
      .map(({ game, seats }) => new Table(this.server, game, seats.map(playerOf)));
  }

  /** All resign but whoever is first among `players`. */
  async decide(table: Table) {
    const winner = this.players.find((player) => table.players.includes(player));
    for (const player of table.players) {
      if (player !== winner) await player.ok("POST", `${table.path}/resign`);
    }
    expect((await table.read()).status).toBe("finished");
  }

  async playRound() {
    for (const table of await this.openTables()) await this.decide(table);
    await this.server.advance(60);
  }

  /** Such as "Player 1: 2". */
  async points() {
    return (await this.read()).standings.map(({ user, points }: any) => `${user.name}: ${points}`);
  }
}

/** The first player organises it, and all enter. */
export async function openCup(server: Server, players: Client[], more: object = {}) {
  const { id } = await players[0].ok("POST", "/tournaments", await newTournament(server, more));
  const cup = new Cup(server, id, players);
  for (const player of players) await player.ok("PUT", `${cup.path}/entry`, {});
  return cup;
}

export async function startCup(server: Server, players: Client[], more: object = {}) {
  const cup = await openCup(server, players, more);
  await server.advance(600);
  return cup;
}

/** A leader with a password, and guests who join. */
export async function makeClan(server: Server, tag: string, size = 2, more: object = {}) {
  const leader = await server.person(`${tag} leader`);
  const { clan } = await leader.ok("POST", "/clans", { name: `The ${tag}`, tag, ...more });
  const path = `/clans/${clan.id}`;
  const members = [leader];
  while (members.length < size) {
    const member = await server.guest(`${tag} ${members.length + 1}`);
    await member.ok("POST", `${path}/members`);
    members.push(member);
  }
  return { id: clan.id as string, path, leader, members };
}

export type Clan = Awaited<ReturnType<typeof makeClan>>;

/** The titles of an account's notices about tournaments and clans, the newest first. */
export async function clubNotices(who: Client) {
  const { notices } = await who.get("/me/notices");
  return notices
    .map(({ notice }: any) => notice)
    .filter(({ kind }: any) => kind === "club")
    .map(({ title }: any) => title);
}
