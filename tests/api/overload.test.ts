// A network thread that falls behind. Stopping the process stands in for work that keeps it busy.
import { setTimeout as hold } from "node:timers/promises";
import { startGame } from "../support/games";
import { adminToken, type Server } from "../support/server";
import { expect, test } from "../support/test";
import { head, metrics, Wire, warnings } from "../support/wire";

test.use({ serve: { args: ["--max-waiting", "2", "--log-requests", "all"] } });

const bearer = (token?: string) => ({ authorization: `Bearer ${token}` });

/** Sends requests that lie unread for so long, and gives their connections and statuses. */
async function askLate(server: Server, milliseconds: number, requests: string[]) {
  const wires = await Promise.all(requests.map(() => Wire.open(server)));
  const asked = await server.whileFrozen(async () => {
    const replies = wires.map((wire, at) => wire.ask(requests[at]));
    await hold(milliseconds);
    return replies;
  });
  const statuses = await Promise.all(asked);
  for (const { socket } of wires) socket.destroy();
  return { wires, statuses };
}

test("Requests that keep lying unread are refused, but not orders, admins or turns", async ({
  server,
}) => {
  const table = await startGame(server);
  const [ada] = table.players;
  const list = JSON.stringify({ orders: [] });
  const requests = [
    head(`GET /api/v1${table.path}`),
    head(`PUT /api/v1${table.orders(1)}`, { ...bearer(ada.token), "content-length": list.length }) +
      list,
    head("GET /api/v1/admin/status", bearer(adminToken)),
  ];
  let round = await askLate(server, 300, requests);
  expect(round.statuses, "one hiccup").toEqual([200, 200, 200]);
  while (round.statuses[0] === 200) round = await askLate(server, 300, requests);

  expect(round.statuses).toEqual([503, 200, 200]);
  expect(round.wires[0].received).toMatch(/Retry-After: [2-5]\r\n.*"code":"overloaded"/s);
  expect(round.wires[2].received).toContain('"code":"overloaded"');
  const counts = await metrics(server);
  expect(counts.requests_shed_total).toBe(1);
  expect(counts.unread_seconds_sum).toBeGreaterThan(1);

  await server.advance(86_400);
  await expect.poll(() => warnings(server)).not.toContain("overloaded");
  expect((await table.read()).turn).toBeGreaterThan(1);
});

test("Connections that wait are let in together, however busy the others are", async ({
  server,
}) => {
  const [newcomers, questions] = [100, 20];
  const busy = await Wire.open(server);
  await busy.ask(head("GET /api/v1/me"));
  const asked = await server.whileFrozen(async () => {
    const wires = await Promise.all(Array.from({ length: newcomers }, () => Wire.open(server)));
    const replies = wires.map((wire) => wire.ask(head("GET /api/v1/nothing")));
    busy.socket.write(head("GET /api/v1/me").repeat(questions));
    return replies;
  });
  await Promise.all(asked);

  const routes = () => [...server.log.matchAll(/ route=(\S+) /g)].map(([, route]) => route);
  await expect.poll(() => routes().length).toBe(1 + newcomers + questions);
  expect(routes().at(-1)).toBe("/me");
});
