import type { Client } from "./client";
import { deploy, home, newGame, Table } from "./games";
import type { Server } from "./server";

/** An account's client, with its commander's id. */
export type Led = Client & { commander: string };

export async function withCommander(client: Client, starter = "ember") {
  const name = `Sir ${client.user.name}`;
  const { id } = await client.ok("POST", "/me/commanders", { name, starter });
  return Object.assign(client, { commander: id }) as Led;
}

/** A person with a commander that has earned this gold, and one of each of these cards. */
export async function veteran(server: Server, name: string, gold = 0, cards: string[] = []) {
  const led = await withCommander(await server.person(name));
  grant(server, led, gold, cards);
  return led;
}

/** As if past games had given them. */
export function grant(server: Server, led: Led, gold: number, cards: string[], source = "earned") {
  const items = [["gold", "", gold], ...cards.map((card) => ["card", card, 1])];
  const rows = items
    .filter(([, , amount]) => amount)
    .map(
      ([kind, item, amount]) =>
        `(NULL, 0, '${led.user.id}', '${led.commander}', '${kind}', '${item}', '${source}', ${amount}, 'start', '')`,
    );
  if (rows.length > 0) server.sql(`INSERT INTO ledger VALUES ${rows.join(", ")}`);
}

export async function commanderOf(led: Led) {
  return (await led.get("/me/commanders")).commanders.find(({ id }) => id === led.commander);
}

/** Its gold and then each copy of a card, of one source. */
export async function wealthOf(led: Led, source = "earned") {
  const { gold, cards } = await commanderOf(led);
  return [gold[source], ...cards.flatMap((one) => Array(one[source]).fill(one.card))];
}

export const one = (card: string, copies = 1) => ({ cards: [{ card, copies }] });

/** Each player joins with what it brings, in order. */
export async function startBringing(
  server: Server,
  more: any,
  players: Client[],
  brought: object[] = [],
) {
  const { id } = await players[0].ok("POST", "/games", newGame({ seats: players.length, ...more }));
  for (const [index, player] of players.entries())
    await player.ok("POST", `/games/${id}/players`, brought[index] ?? {});
  return new Table(server, id, players);
}

/** On the terraces, each player gives an order that changes little, for so many turns. */
export async function playOwnTurns(table: Table, turns: number, players = table.players) {
  for (let played = 0; played < turns; ++played) {
    const { turn } = await table.read();
    for (const player of table.players) {
      const { my_seat } = await table.read(player);
      const [from, to] = [home(my_seat), [1, home(my_seat)[1]]];
      const orders =
        turn === 1
          ? [deploy(from, 1)]
          : [{ type: "move", from: turn % 2 ? to : from, to: turn % 2 ? from : to, armies: 2 }];
      await table.save(player, turn, players.includes(player) ? orders : [], true);
    }
  }
}

/** Plays what Suggest gives to the game's end. `opening` is added to the first turn. */
export async function playBySuggest(player: Client, game: any, opening: object[] = []) {
  const path = `/games/${game.id}`;
  while (!game.result) {
    const given = game.turn === 1 ? opening : [];
    const { orders } = await player.ok("POST", `${path}/turns/${game.turn}/suggest`, {
      orders: given,
    });
    await player.ok("PUT", `${path}/turns/${game.turn}/orders`, { orders, ready: true });
    game = await player.get(path);
  }
  return game;
}

export async function playQuest(player: Client, id: string) {
  return playBySuggest(player, await player.ok("POST", `/quests/${id}/start`));
}
