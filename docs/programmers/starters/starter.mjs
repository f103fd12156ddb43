// A bot for Hexmarch without expansions. It needs only Node 18. Improve `plan`.
//
// In the arena:    hexmarch simulate --program mine='node starter.mjs' --bots mine,master
// On a server:     HEXMARCH_TOKEN=... node starter.mjs http://127.0.0.1:8080 GAME_ID
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";

/**
 * @typedef {[column: number, row: number]} Hex
 * @typedef {Record<"open" | "town" | "city", number>} ByTerrain
 * @typedef {{ cap: number, toll: ByTerrain, supply: ByTerrain, teams: number[][] }} Rules
 * @typedef {{ seat: number, rules: Rules, map: { terrain: string[] } }} Game
 * @typedef {Record<"owners" | "armies" | "block_of", number[]>} ByHex
 * @typedef {ByHex & { blocks: { reinforcements: number }[] }} View
 * @typedef {{ reach: { block: Hex, frontier: Hex[] }[] }} Survey
 */

/**
 * Each block sends its spare armies, and then new ones, to the best hexes next to it.
 * @type {(game: Game, view: View, survey: Survey) => object[]}
 */
function plan({ seat, rules, map: { terrain } }, view, survey) {
  const width = terrain[0].length;
  const friends = rules.teams.find((team) => team.includes(seat)) ?? [seat];
  /** @type {Record<string, keyof ByTerrain>} */
  const kinds = { ".": "open", T: "town", C: "city" };
  const index = (/** @type {Hex} */ [column, row]) => row * width + column;
  const kind = (/** @type {Hex} */ [column, row]) => kinds[terrain[row][column]];
  const cost = (/** @type {Hex} */ at) => 2 * view.armies[index(at)] + rules.toll[kind(at)] + 1;
  const price = (/** @type {Hex} */ at) => cost(at) / rules.supply[kind(at)];

  const orders = [];
  const taken = new Set();
  for (const { block: home, frontier } of survey.reach) {
    const block = view.block_of[index(home)];
    const spare = view.armies
      .map((armies, at) => ({ at, armies }))
      .filter(({ at, armies }) => view.block_of[at] === block && armies > 0);
    let fresh = Math.min(view.blocks[block].reinforcements, rules.cap - view.armies[index(home)]);

    for (const to of frontier.sort((one, other) => price(one) - price(other))) {
      let needed = cost(to);
      const available = Math.min(
        rules.cap,
        spare.reduce((sum, { armies }) => sum + armies, fresh),
      );
      if (needed > available || taken.has(index(to)) || friends.includes(view.owners[index(to)]))
        continue;
      taken.add(index(to));
      while (needed > 0 && spare.length > 0) {
        const source = spare[spare.length - 1];
        const armies = Math.min(source.armies, needed);
        orders.push({
          type: "move",
          from: [source.at % width, Math.floor(source.at / width)],
          to,
          armies,
        });
        needed -= armies;
        source.armies -= armies;
        if (source.armies === 0) spare.pop();
      }
      if (needed > 0) {
        orders.push({ type: "deploy", hex: home, armies: needed });
        orders.push({ type: "move", from: home, to, armies: needed });
        fresh -= needed;
      }
    }
  }
  return orders;
}

async function playInArena() {
  let game;
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === "start") game = message;
    if (message.type !== "turn") continue;
    console.log(
      JSON.stringify({ turn: message.turn, orders: plan(game, message.view, message.survey) }),
    );
  }
}

/** @type {(server: string, id: string, token: string) => Promise<void>} */
async function playOnServer(server, id, token) {
  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  async function call(method, path, body) {
    const reply = await fetch(`${server}/api/v1/games/${id}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    }).catch((failure) => console.error(`No reply, so trying again: ${failure.cause ?? failure}`));
    if (!reply || reply.status === 429 || reply.status > 500) {
      await wait(1000 * Number(reply?.headers.get("retry-after") ?? 1));
      return call(method, path, body); // Every request here is safe to repeat.
    }
    const json = await reply.json();
    if (reply.ok || json.code === "turn_closed" || json.code === "out_of_game") return json;
    throw new Error(json.detail);
  }

  await call("POST", "/players");
  const map = await call("GET", "/map");
  for (let played = "0 0"; ; ) {
    const { status, turn, rollbacks, my_seat: seat, rules } = await call("GET", "");
    if (status === "finished" || status === "cancelled") break;
    if (`${turn} ${rollbacks}` === played) {
      await wait(200); // A bot in many games would listen to /events instead.
      continue;
    }
    played = `${turn} ${rollbacks}`;
    const view = await call("GET", `/turns/${turn}/view`);
    const orders = plan({ seat, rules, map }, view, await call("GET", `/turns/${turn}/survey`));
    await call("PUT", `/turns/${turn}/orders`, { orders, ready: true });
  }
  console.log("Game over.");
}

const [server, id] = process.argv.slice(2);
const token = process.env.HEXMARCH_TOKEN;
if (!server) await playInArena();
else if (id && token) await playOnServer(server.replace(/\/$/, ""), id, token);
else throw new Error("Set HEXMARCH_TOKEN, and give the server's address and the game's id.");
