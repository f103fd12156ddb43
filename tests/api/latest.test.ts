// What keeps a turn cheap: one request for all that is new, and no news of one's own saves.
import { createGame, startGame } from "../support/games";
import { expect, test } from "../support/test";

const sizes = {
  "too short to compress": {},
  "compressed, under fog": { map: { width: 40, height: 30 }, rules: { fog: true, cards: {} } },
  "kept only as gzip": { map: { width: 320, height: 300 } },
};

for (const [size, terms] of Object.entries(sizes)) {
  test(`The latest is the game, the view and the report, when it is ${size}`, async ({
    server,
  }) => {
    const table = await startGame(server, { name: 'Zoë\'s "war" \\ 戦', ...terms });
    expect(Object.keys(await server.stranger.get(`${table.path}/latest`))).toEqual([
      "game",
      "view",
    ]);
    for (const player of table.players) await table.saveSuggested(player, 1);
    for (const client of [...table.players, server.stranger]) {
      const apart = {
        game: await table.read(client),
        view: await table.view(2, client),
        report: await client.get(`${table.path}/turns/1/report`),
      };
      for (const coding of ["gzip", "identity"]) {
        const headers = { "accept-encoding": coding };
        const latest = await client.ok("GET", `${table.path}/latest`, undefined, headers);
        expect(JSON.stringify(latest) === JSON.stringify(apart), coding).toBe(true);
      }
    }
  });
}

test("A game that has not started has no latest", async ({ server }) => {
  const { path } = await createGame(server, await server.guest());
  expect(await server.stranger.outcome("GET", `${path}/latest`)).toBe("404 no_such_turn");
});

test("A save is news to every tab but the one that sent it", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  const sockets = [await ann.listen(), await ann.listen(), await ann.listen()];
  for (const [at, tab] of ["first", "second", undefined].entries()) {
    sockets[at].send({ type: "watch", game: table.id, tab });
    await sockets[at].drain();
  }
  const heardAfter = async (headers: Record<string, string>) => {
    await ann.ok("PUT", table.orders(1), { orders: [] }, headers);
    const heard = await Promise.all(sockets.map((socket) => socket.drain()));
    return heard.map((events) => events.filter(({ type }) => type === "orders").length);
  };
  expect(await heardAfter({ "hexmarch-tab": "first" })).toEqual([0, 1, 1]);
  expect(await heardAfter({})).toEqual([1, 1, 1]);
});
