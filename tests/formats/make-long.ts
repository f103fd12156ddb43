// Keeps long games in a new format, once: scripts/run-ts tests/formats/make-long.ts
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Client } from "../support/client";
import { startGame, type Table } from "../support/games";
import { Server } from "../support/server";

/** Plays until that turn opens or the game ends. With a player left out, the clock runs down. */
async function playTo(table: Table, last: number, who = table.players) {
  for (let game = await table.read(); game.turn < last && !game.result; game = await table.read()) {
    for (const player of who) {
      const { out } = game.players.find(({ user }: any) => user === player.user.id) ?? {};
      if (!out) await table.saveSuggested(player, game.turn);
    }
    if ((await table.read()).turn === game.turn) await table.runOutTheClock();
  }
}

const server = await new Server().start();
const [ann, bob, cy] = [
  await server.person("Ann"),
  await server.person("Bob"),
  await server.person("Cy"),
];
// Only format 1 takes so common a password.
const di = await server.stranger.signUp({ name: "Di", password: "password" }).catch(() => {
  return server.person("Di");
});
const signedUp = await server.stranger.send("POST", "/users", { guest: true, name: "Guest Eve" });
const eve = new Client(server.url, signedUp.body.token, signedUp.body.user);
const day = 86_400;
const continents = { width: 36, height: 26, continents: 3, seed: 11 };
const endless = { stalemate_turns: 0, conquest_percent: 100 };

const teams = await startGame(
  server,
  {
    name: "Teams in the fog",
    seats: 4,
    turn_seconds: day,
    map: { ...continents, natives: true },
    rules: {
      ...endless,
      fog: true,
      teams: [
        [1, 2],
        [3, 4],
      ],
    },
  },
  [ann, bob, cy, di],
);
await playTo(teams, 4);
await di.ok("POST", `${teams.path}/messages`, { text: "I may be gone a while.", to: [1] });
await playTo(teams, 7, [ann, bob, cy]);
await eve.ok("POST", `${teams.path}/players/4/claim`);
teams.players[3] = eve;
await playTo(teams, 14);
await server.admin.ok("POST", `${teams.path}/rollback`, { turn: 11 });
await playTo(teams, 40);
await ann.ok("POST", `${teams.path}/signals`, { code: "ASSIST", hex: [5, 5], team: true });
await bob.ok("PUT", `${teams.path}/notes`, { text: "East", pins: [{ hex: [2, 3], label: "Go" }] });
await bob.ok("PUT", `${teams.path}/plans`, { pushes: [{ from: [2, 3], to: [20, 9] }] });
await teams.saveSuggested(ann, (await teams.read()).turn, false);

const house = await startGame(
  server,
  {
    name: "House rules",
    seats: 4,
    bots: 2,
    skill: "hard",
    rated: true,
    map: { width: 26, height: 20, continents: 1, seed: 12 },
    rules: {
      cap: 20,
      toll: { open: 0, town: 2, city: 5 },
      supply: { open: 1, town: 3, city: 8 },
      chances: { even: 20, two_to_one: 35, three_to_one: 50 },
      conquest_percent: 85,
      turn_limit: 60,
      fog: true,
      scouts: { range: 12, radius: 3, per_turn: 5 },
    },
  },
  [ann, bob],
);
await playTo(house, 100);

const sealed = { seats: 3, turn_seconds: 7 * day, map: continents, rules: { sea_opens: 100 } };
const stalemate = await startGame(server, { ...sealed, name: "Stalemate" }, [ann, bob, cy]);
await playTo(stalemate, 200);
const stillSealed = await startGame(server, { ...sealed, name: "Still sealed" }, [ann, bob, cy]);
await playTo(stillSealed, 28);

const masked = await startGame(
  server,
  {
    name: "Masked and paused",
    seats: 4,
    bots: 1,
    anonymous: true,
    turn_seconds: day,
    daily: { zone: "America/New_York", at: "18:00" },
    map: { ...continents, seed: 13 },
    rules: endless,
  },
  [ann, bob, cy],
);
await playTo(masked, 6);
await ann.ok("POST", `${masked.path}/messages`, { text: "Guess who." });
for (const player of masked.players) {
  await player.ok("PUT", `${masked.path}/votes/pause`, { agree: true, seconds: 3600 });
}

const tables = [teams, house, stalemate, stillSealed, masked];
const replies: Record<string, unknown> = {};
const records: Record<string, unknown> = {};
for (const table of tables) {
  const { name, status, turn, result } = await table.read();
  console.log(`${name}: ${status} in turn ${turn}`, result?.reason ?? "");
  const turns = [1, turn >> 1, turn - 1].flatMap((one) =>
    ["view", "report", "orders"].map((part) => `/turns/${one}/${part}`),
  );
  const whole = [
    "",
    "/map",
    "/history",
    "/intel",
    "/notes",
    "/plans",
    "/truces",
    "/messages",
    "/announcements",
  ];
  for (const part of [...whole, ...turns, `/turns/${turn}/view`, `/turns/${turn}/orders`]) {
    replies[table.path + part] = await ann.get(table.path + part);
  }
  const record = await ann.send("GET", `${table.path}/record`);
  if (record.status === 200) records[table.id] = record.body;
}
for (const path of ["/leaderboard", ...[ann, di].map(({ user }) => `/users/${user.id}`)]) {
  replies[path] = await ann.get(path);
}
await server.advance(0);

const folder = `tests/formats/${server.sql("PRAGMA user_version")}/long`;
await server.stop();
mkdirSync(folder); // It fails if the sample exists, for a released one must never change.
writeFileSync(`${folder}/hexmarch.db.gz`, gzipSync(readFileSync(join(server.data, "hexmarch.db"))));
const sample = {
  url: server.url,
  games: { teams: teams.id, stillSealed: stillSealed.id, masked: masked.id },
  tokens: [ann, bob, cy, eve].map(({ token }) => token),
  guestCookie: signedUp.headers.get("set-cookie")?.split(";")[0],
  replies,
  records,
};
writeFileSync(`${folder}/sample.json.gz`, gzipSync(JSON.stringify(sample)));
await server.dispose();
