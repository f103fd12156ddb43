import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { inParallel } from "../harness/api";
import { alternate, type Figure, type Row, ratio } from "../harness/figures";
import type { Subject } from "../harness/generator";
import { memoryBytes } from "../harness/meters";
import { joinMatches, withFloor, withPeer } from "../harness/rivals";
import { goLive, type Seat, signUp, startGames, withServer } from "../harness/world";

type Connect = (origin: string, seat: Seat) => Promise<WebSocket>;

async function hearing(socket: WebSocket, words: string): Promise<WebSocket> {
  for await (const [message] of on(socket, "message")) if (`${message}`.includes(words)) break;
  return socket;
}

const watchGame: Connect = (origin, { game, token }) => {
  const headers = { authorization: `Bearer ${token}` };
  const socket = new WebSocket(`${origin}/api/v1/events`, { headers });
  socket.once("open", () => socket.send(JSON.stringify({ type: "watch", game })));
  return hearing(socket, game);
};

const syncMatch: Connect = (origin, { game, token, number }) => {
  const socket = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  const sync = `42/hex,${JSON.stringify(["sync", game, `${number - 1}`, token, 6])}`;
  const answers: Record<string, string> = { "0{": "40/hex,", "40": sync, "2": "3" };
  socket.on("message", (packet) => {
    const answer = answers[`${packet}`.slice(0, 2)];
    if (answer) socket.send(answer);
  });
  return hearing(socket, '["sync"');
};

/** KiB of resident memory for each socket. */
async function weigh(
  subject: Subject,
  seats: Seat[],
  connect: Connect,
  settle: () => Promise<void>,
): Promise<number> {
  const pid = Number(subject.pid);
  await settle();
  const before = memoryBytes(pid);
  const sockets = await inParallel(seats, (seat) =>
    connect(subject.url.replace("http", "ws"), seat),
  );
  await settle();
  const grown = memoryBytes(pid) - before;
  if (sockets.some(({ readyState }) => readyState !== WebSocket.OPEN)) {
    throw new Error("The server closed an idle socket.");
  }
  for (const socket of sockets) socket.terminate();
  return grown / 1024 / seats.length;
}

export const idleSockets: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const count = tiny ? 5 : 500;
    const seats = await startGames(server, await signUp(server, count * 6), { count, seats: 6 });
    const rest = () => sleep(tiny ? 10 : 1000);
    await goLive(server);

    const onHexmarch = async () => {
      await goLive(server); // A fresh heap has no freed room in which sockets could hide.
      return weigh(server, seats, watchGame, rest);
    };
    const onFloor = () => withFloor((floor) => weigh(floor, seats, watchGame, rest));
    const onPeer = (collects: boolean) => () =>
      withPeer(async (peer) =>
        weigh(peer, await joinMatches(peer, count, 6), syncMatch, () => {
          if (collects) process.kill(Number(peer.pid), "SIGUSR2");
          return rest();
        }),
      );

    const results = await alternate(repeats, [onHexmarch, onFloor, onPeer(false), onPeer(true)]);
    const panel = "Memory for an idle socket (less is better)";
    const names = ["Hexmarch", "The floor", "boardgame.io", "boardgame.io, without garbage"];
    const [ours, floor, ...peers] = names.map(
      (name, side): Figure => ({ name, unit: "KiB", samples: results[side], panel }),
    );
    const ratios = peers.map((peer) => ratio(`Against ${peer.name}`, ours, peer, { most: 0.5 }));
    return { figures: [{ ...ours, target: { most: 12 } }, floor, ...peers, ...ratios] };
  });
