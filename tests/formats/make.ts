// Keeps a sample of a new format, once: scripts/run-ts tests/formats/make.ts
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bulwark, gale, startWithDecks, withDeck } from "../support/cards";
import { guests, makeClan, openCup, smallGames } from "../support/clubs";
import { one, playQuest, startBringing, withCommander } from "../support/commanders";
import { startGame, type Table } from "../support/games";
import { Server } from "../support/server";
import { startSiege, straight } from "../support/siege";

async function playTurns(table: Table, turns: number) {
  for (let turn = 1; turn <= turns; ++turn) {
    for (const player of table.players) await table.saveSuggested(player, turn);
  }
}

const server = await new Server().start();
const [ann, bob] = [await server.person("Ann"), await server.person("Bob")];
const map = { width: 24, height: 18, seed: 1 };
const finished = await startGame(server, { name: "Finished", map }, [ann, bob]);
await playTurns(finished, 4);
await bob.ok("POST", `${finished.path}/resign`);

const quiet = { zone: "Europe/Berlin", from: "23:00", to: "07:00" };
const terms = { name: "Running", map, seats: 3, bots: 1, rules: { fog: true }, quiet };
const running = await startGame(server, terms, [ann, bob]);
await playTurns(running, 2);
await running.saveSuggested(ann, 3, false);
await ann.ok("PUT", `${running.path}/notes`, {
  text: "A plan",
  pins: [{ hex: [1, 1], label: "x" }],
});
await ann.ok("PUT", `${running.path}/plans`, {
  pushes: [{ from: [1, 1], to: [9, 9], rival: 2 }],
  hold: [[2, 2]],
  boldness: "bold",
});
await ann.ok("POST", `${running.path}/messages`, { text: "Truce?", to: [2] });
const truce = await ann.ok("POST", `${running.path}/truces`, { seat: 2, turns: 5 });
await bob.ok("PUT", `${running.path}/truces/${truce.id}`, { agree: true });
const playedOn = await ann.ok("POST", `${finished.path}/play-on`, { turn: 3 });
await ann.ok("POST", "/me/maps", { name: "Home", map: { terrain: ["C.C"] } });
await ann.ok("PUT", "/me/programs/hello", { source: 'PRINT "hello"' });

await ann.ok("POST", "/me/decks", { name: "Windy", cards: gale });
const cardTerms = { name: "Cards", map, seats: 3, bots: 1, rated: false, rules: { fog: true } };
const withCards = await startWithDecks(server, cardTerms, [ann, bob], [bulwark]);
await playTurns(withCards, 6);
await withCards.saveSuggested(ann, 7, false);

const allThree = { cards: {}, economy: {}, voyage: {} };
const campaign = await startGame(server, { name: "Campaign", map, rated: false, rules: allThree }, [
  ann,
  bob,
]);
await playTurns(campaign, 6);

const scored = await startSiege(server, [ann], { waves: null }, { map: {} });
while (!(await scored.read()).result) await scored.pass();
const siege = await startSiege(
  server,
  [ann, bob],
  { difficulty: "easy" },
  { bots: 1, map: { seed: 1 } },
);
await playTurns(siege, 14);
await siege.saveSuggested(ann, 15, false);
const roads = await ann.ok("POST", "/me/maps", { name: "Roads", map: straight });

const [ledAnn, ledBob] = [await withCommander(ann), await withCommander(bob, "gale")];
for (const led of [ledAnn, ledBob]) await playQuest(led, "first-furrows");
await ann.ok("POST", `/me/commanders/${ledAnn.commander}/buy`, { card: "tide" });
await bob.ok("POST", "/me/trades", {
  commander: ledBob.commander,
  to: "Ann",
  give: { gold: 30 },
  get: one("tide"),
});
const staked = await startBringing(
  server,
  { name: "Stakes", map, stakes: {}, rules: { cards: { decks: "owned" } } },
  [ann, bob],
  [{ stake: { card: "tide" } }, { stake: { gold: 20 }, setup: withDeck(gale) }],
);
await playTurns(staked, 5);
const quest = await ann.ok("POST", "/quests/the-toll-road/start");

const slowGames = { ...smallGames, turn_seconds: 86400, rated: false };
const cup = await openCup(server, await guests(server, 5), { game: slowGames, break_seconds: 0 });
await cup.players[0].ok("POST", `${cup.path}/start`);
for (const table of await cup.openTables()) await cup.decide(table);
await cup.read();
const rivals = await makeClan(server, "RIVAL");
const { clan } = await ann.ok("POST", "/clans", { name: "Ours", tag: "OURS" });
await ann.ok("POST", `/clans/${clan.id}/messages`, { text: "Welcome" });
await ann.ok("POST", `/clans/${clan.id}/challenges`, {
  rival: rivals.id,
  side_size: 2,
  game: slowGames,
});
const copy = await ann.ok("POST", "/library/twin-passes/copy");
const published = await ann.ok("POST", "/library", { map: copy.id, about: "A copy" });
await ann.ok("PUT", "/me/pairing", { preset: "daily" });
const opened = await ann.ok("POST", "/replays", await ann.get(`${finished.path}/record`));

const replies: Record<string, unknown> = {};
for (const path of [
  ...[
    "",
    "/turns/3/view",
    "/turns/3/orders",
    "/turns/2/report",
    "/notes",
    "/plans",
    "/truces",
    "/messages",
  ].map((part) => running.path + part),
  `${finished.path}/turns/2/report`,
  `/games/${playedOn.id}`,
  `/users/${ann.user.id}/ratings`,
  ...["", "/turns/7/view", "/turns/7/orders", "/turns/6/report"].map(
    (part) => withCards.path + part,
  ),
  `${campaign.path}/turns/7/view`,
  ...["/map", "/turns/15/view", "/turns/15/orders", "/turns/14/report"].map(
    (part) => siege.path + part,
  ),
  "/siege/scores",
  `/me/maps/${roads.id}`,
  staked.path,
  `/games/${quest.id}`,
  "/me/commanders",
  "/me/ledger",
  "/me/trades",
  "/me/decks",
  cup.path,
  `/clans/${clan.id}`,
  `/clans/${clan.id}/messages`,
  `/library/${published.id}`,
  `/games/${opened.id}/record`,
  "/me/export",
]) {
  replies[path] = await ann.get(path);
}
const record = await ann.get(`${finished.path}/record`);
await server.advance(0);

const folder = `tests/formats/${server.sql("PRAGMA user_version")}`;
await server.stop();
mkdirSync(folder); // It fails if the sample exists, for a released one must never change.
writeFileSync(`${folder}/hexmarch.db.gz`, gzipSync(readFileSync(join(server.data, "hexmarch.db"))));
writeFileSync(`${folder}/record.json`, JSON.stringify(record));
const sample = {
  url: server.url,
  token: ann.token,
  finished: finished.id,
  running: running.id,
  withCards: withCards.id,
  withOtherExpansions: [campaign.id, siege.id, staked.id],
  tournament: cup.id,
  entrants: cup.players.map(({ token, user }) => ({ token, user })),
  replies,
};
writeFileSync(`${folder}/sample.json`, JSON.stringify(sample));
await server.dispose();
