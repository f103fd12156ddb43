// The peer: boardgame.io doing the same job, in memory. Six players move at once on 1,200 hexes,
// and a move replaces the player's secret list. It prints its port.
import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";

function save({ G, playerID }, list) {
  G.orders[playerID] = list;
}

const game = {
  name: "hex",
  minPlayers: 6,
  maxPlayers: 6,
  disableUndo: true, // Otherwise every move keeps a copy of the state.
  setup: () => ({
    owners: Array.from({ length: 1200 }, (_, hex) => hex % 7),
    armies: Array.from({ length: 1200 }, (_, hex) => (hex * 7) % 20),
    orders: { 0: [], 1: [], 2: [], 3: [], 4: [], 5: [] },
  }),
  turn: { activePlayers: core.ActivePlayers.ALL },
  // With its check for stale state, it would drop the moves of players who save at the same time.
  moves: { save: { move: save, client: false, redact: true, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }) => ({ ...G, orders: { [playerID]: G.orders[playerID] } }),
};

// It hands `port` as it is to net.Server.listen, which is the one way to name a host.
const { appServer } = await server
  .Server({ games: [game], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } });
console.log(appServer.address().port);

// So that its memory is weighed without garbage. It needs --expose-gc.
process.on("SIGUSR2", () => globalThis.gc());
