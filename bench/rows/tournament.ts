// The row that asks how long a large tournament takes to pair, and what others feel of it.
import type { Server } from "../../tests/support/server";
import { caller, inParallel } from "../harness/api";
import { median, millisecondsOf, type Row, range } from "../harness/figures";
import { type Player, playTurn, signUp, startGames, withServer } from "../harness/world";

const breakSeconds = 60;
// The lists stay legal for only some hundreds of turns in one game.
const duels = 50;

async function openSwiss(server: Server, players: Player[], rounds: number): Promise<string> {
  const { now } = await caller(server)<{ now: string }>("POST", "/clock", { seconds: 0 });
  const { id } = await caller(server, players[0].token)<{ id: string }>("POST", "/tournaments", {
    name: "Open",
    format: "swiss",
    most_players: players.length,
    rounds,
    starts_at: new Date(Date.parse(now) + breakSeconds * 1000).toISOString(),
    break_seconds: breakSeconds,
    game: { turn_seconds: 86_400, map: { width: 30, height: 22, empires: 1 } },
  });
  const path = `/tournaments/${id}`;
  await inParallel(players, ({ token }) => caller(server, token)("PUT", `${path}/entry`, {}));
  return path;
}

async function waitUntilPaired(server: Server, round: number): Promise<void> {
  type List = { tournaments: { round: number }[] };
  while ((await caller(server)<List>("GET", "/tournaments")).tournaments[0].round < round);
}

/** The first seat of each table resigns. */
async function finishRound(server: Server, path: string, players: Player[]): Promise<void> {
  const { standings, rounds } = await caller(server)<{
    standings: { seed: number; user: { name: string } }[];
    rounds: { tables: { game: string; seats: { seed: number }[] }[] }[];
  }>("GET", path);
  const tokens = new Map(players.map(({ name, token }) => [name, token]));
  const tokenOfSeed = new Map(standings.map(({ seed, user }) => [seed, tokens.get(user.name)]));
  await inParallel(rounds[0].tables, ({ game, seats }) =>
    caller(server, tokenOfSeed.get(seats[0].seed))("POST", `/games/${game}/resign`),
  );
  await caller(server)("POST", "/clock", { seconds: 0 });
}

export const largeSwiss: Row = ({ tiny }) =>
  withServer(async (server) => {
    const [count, rounds] = tiny ? [6, 2] : [1000, 10];
    const players = await signUp(server, count + 2);
    const seats = await startGames(server, players.splice(count), { count: duels, seats: 2 });
    const path = await openSwiss(server, players, rounds);

    let played = 0;
    const timeTurn = () => {
      const [first, turn] = [2 * (played % duels), 1 + Math.floor(played++ / duels)];
      return millisecondsOf(() => playTurn(server, seats.slice(first, first + 2), turn));
    };
    const [paired, made, idle, usual, slowest] = range(5).map((): number[] => []);
    for (const round of range(rounds)) {
      idle.push(median(await inParallel(range(20), timeTurn, 1)));
      const turns: number[] = [];
      const pairing = millisecondsOf(() => waitUntilPaired(server, round + 1));
      let isMaking = true;
      const making = millisecondsOf(() =>
        caller(server)("POST", "/clock", { seconds: breakSeconds }).finally(() => {
          isMaking = false;
        }),
      );
      while (isMaking) turns.push(await timeTurn());
      paired.push(await pairing);
      made.push(await making);
      usual.push(median(turns));
      slowest.push(Math.max(...turns));
      await finishRound(server, path, players);
    }
    const figure = (name: string, samples: number[], most?: number) => {
      return { name, unit: "ms", samples, target: most === undefined ? undefined : { most } };
    };
    return {
      figures: [
        figure(`A round of ${count} is paired and stored`, paired, 1000),
        figure("All its games are made", made),
        figure("Another game's turn, on an idle server", idle),
        figure("The same meanwhile", usual),
        figure("The slowest meanwhile", slowest, 250),
      ],
    };
  });
