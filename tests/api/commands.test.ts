import { home, move, startGame } from "../support/games";
import { checkAgainst } from "../support/schema";
import { hexmarch } from "../support/server";
import { expect, test } from "../support/test";

const scenario = {
  map: { terrain: ["C.T"] },
  position: { holdings: [{ hex: [0, 0], owner: 1, armies: 3 }] },
  orders: { 1: [move([0, 0], [1, 0], 2)] },
  seed: "ff".repeat(32),
};

test("resolve exits with 0, 1 for illegal orders, and 2 for a bad file", () => {
  const resolve = (input: object | string) =>
    hexmarch(["resolve", "-"], typeof input === "string" ? input : JSON.stringify(input));
  checkAgainst("formats.yaml#/$defs/Scenario", scenario);
  expect(JSON.parse(resolve(scenario).stdout).position.holdings).toEqual([
    { hex: [0, 0], owner: 1, armies: 1 },
    { hex: [1, 0], owner: 1, armies: 2 },
  ]);

  const illegal = resolve({ ...scenario, orders: { 1: [move([0, 0], [2, 0], 1)] } });
  expect(illegal.status).toBe(1);
  expect(JSON.parse(illegal.stdout).problems).toMatchObject([{ seat: 1, code: "out_of_reach" }]);

  expect(resolve({ ...scenario, seed: "ff" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("seed"),
  });
  expect(resolve("{\n  nonsense")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("line 2"),
  });
  expect(hexmarch(["resolve", "no-such-file.json"]).stderr).toContain("no-such-file.json");
});

test("odds prints exact chances", () => {
  // Two fire at 60% and one at 50%. Of rounds in which anything happens (92%), 84% kill the one,
  // and 8% leave one against one, which is then even three ways.
  const odds = JSON.parse(hexmarch(["odds", "2", "1", "--json"]).stdout);
  expect(odds.attacker).toBeCloseTo((0.84 + 0.08 / 3) / 0.92, 12);
  expect(odds.defender).toBeCloseTo(0.08 / 3 / 0.92, 12);
  expect(odds.neither).toBeCloseTo(odds.defender, 12);
  expect(hexmarch(["odds", "2", "many"]).status).toBe(2);
});

test("verify names the first thing that was tampered with", async ({ server }) => {
  const table = await startGame(server);
  await table.pass();
  await table.save(table.players[0], 2, [move(home(1), [1, 0], 1)]);
  await table.players[1].ok("POST", `${table.path}/resign`);
  const tamperings: [(record: any) => void, string][] = [
    [(record) => Object.assign(record.turns[0], { seed: "00".repeat(32) }), "turn 1: the seed"],
    [(record) => record.turns[1].orders[1].pop(), "turn 2: the position"],
    [(record) => Object.assign(record.result, { winners: [2] }), "the result"],
  ];
  for (const [tamper, complaint] of tamperings) {
    const record = await server.stranger.get(`${table.path}/record`);
    tamper(record);
    const { status, stdout, stderr } = hexmarch(["verify", "-"], JSON.stringify(record));
    expect(status).toBe(1);
    expect(stdout + stderr).toContain(complaint);
  }
});
