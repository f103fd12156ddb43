import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Client } from "../support/client";
import { Cup } from "../support/clubs";
import { Table, verify } from "../support/games";
import { hexmarch, Server } from "../support/server";
import { expect, test } from "../support/test";

const formats = readdirSync("tests/formats").filter((name) => /^\d+$/.test(name));

test("The present format has its sample", ({ server }) => {
  expect(formats).toContain(server.sql("PRAGMA user_version"));
});

test("From format 8, a channel that carried challenges also carries news of clubs", async () => {
  const server = new Server({});
  writeFileSync(
    join(server.data, "hexmarch.db"),
    gunzipSync(readFileSync("tests/formats/7/hexmarch.db.gz")),
  );
  server.sql(`INSERT INTO channels (user, id, type, state, kinds, label, address, secret, public_key)
    SELECT id, 'page', 'page', 'active', iif(name = 'Ann', 'challenge turn ', 'turn '), '', '', '', '' FROM users`);
  await server.start();
  try {
    const kindsOf = async (name: string) =>
      (await (await server.signIn(name)).get("/me/channels")).channels[0].kinds;
    expect([await kindsOf("Ann"), await kindsOf("Bob")]).toEqual([
      ["challenge", "turn", "club"],
      ["turn"],
    ]);
  } finally {
    await server.dispose();
  }
});

for (const format of formats) {
  test(`What was stored in format ${format} opens whole, and plays on`, async () => {
    const read = (name: string) => readFileSync(`tests/formats/${format}/${name}`);
    const sample = JSON.parse(String(read("sample.json")));
    expect(hexmarch(["verify", "-"], read("record.json")).status).toBe(0);

    const server = new Server({ args: ["--public-url", sample.url] });
    writeFileSync(join(server.data, "hexmarch.db"), gunzipSync(read("hexmarch.db.gz")));
    await server.start();
    try {
      // A new sign-in would show in the export, which from format 2 lists them.
      const ann = sample.token ? new Client(server.url, sample.token) : await server.signIn("Ann");
      const bob = await server.signIn("Bob");
      if (Number(format) < 8)
        sample.replies["/me/export"].notifications.channels[0].kinds.push("club");
      for (const [path, reply] of Object.entries<any>(sample.replies)) {
        expect(await ann.get(path), path).toMatchObject(reply);
      }
      expect(await ann.get(`/games/${sample.finished}/record`)).toMatchObject(
        JSON.parse(String(read("record.json"))),
      );

      const { ratings } = await ann.get(`/users/${bob.user.id}/ratings`);
      const { score } = (await ann.get(`/users/${bob.user.id}`)).rating;
      expect(ratings).toMatchObject([{ score, game: { id: sample.finished } }]);

      for (const id of [sample.withCards ?? [], sample.withOtherExpansions ?? []].flat()) {
        const expanded = new Table(server, id);
        const { turn } = await expanded.read();
        await server.admin.ok("POST", `${expanded.path}/turns/${turn}/resolve`);
        await server.admin.ok("POST", `${expanded.path}/cancel`);
        expect(await expanded.verify()).toContain(`${turn} turns`);
      }

      if (sample.tournament) {
        const entrants = sample.entrants.map(
          ({ token, user }: any) => new Client(server.url, token, user),
        );
        const cup = new Cup(server, sample.tournament, entrants);
        await cup.playRound();
        expect((await cup.read()).tournament).toMatchObject({ status: "running", round: 3 });
      }

      // Last, since its quiet hours may move the clock far enough to end the other games.
      const table = new Table(server, sample.running);
      await table.runOutTheClock();
      for (const player of [ann, bob]) await player.ok("POST", `${table.path}/resign`);
      expect(await table.verify()).toContain("4 turns");
    } finally {
      await server.dispose();
    }
  });

  test(`Long games of format ${format} open whole, play on and verify`, async () => {
    const read = (name: string) => gunzipSync(readFileSync(`tests/formats/${format}/long/${name}`));
    const sample = JSON.parse(String(read("sample.json.gz")));
    const server = new Server({ args: ["--public-url", sample.url] });
    writeFileSync(join(server.data, "hexmarch.db"), read("hexmarch.db.gz"));
    await server.start();
    try {
      const players: Client[] = sample.tokens.map((token: string) => new Client(server.url, token));
      const [ann] = players;
      for (const [path, reply] of Object.entries<any>(sample.replies)) {
        expect(await ann.get(path), path).toMatchObject(reply);
      }
      for (const [id, record] of Object.entries<any>(sample.records)) {
        verify(record);
        expect(await ann.get(`/games/${id}/record`)).toMatchObject(record);
      }
      const guest = await server.stranger.ok("GET", "/me", undefined, {
        cookie: sample.guestCookie,
      });
      expect(guest.user.name).toBe("Guest Eve");

      const di = await server.signIn("Di", format === "1" ? "password" : undefined);

      await server.advance(3600); // The voted pause ends.
      for (const id of Object.values<string>(sample.games)) {
        const table = new Table(server, id);
        const seated = [];
        for (const player of players) if ((await table.read(player)).my_seat) seated.push(player);
        const { turn, status } = await table.read();
        expect(status).toBe("running");
        for (const open of [turn, turn + 1]) {
          for (const player of seated) await table.saveSuggested(player, open);
        }
        const again = id === sample.games.teams ? 4 : turn - 2;
        await server.admin.ok("POST", `${table.path}/rollback`, { turn: again });
        for (const player of seated) await table.saveSuggested(player, again);
        for (const player of seated) {
          await player.ok("PUT", `${table.path}/votes/end`, { agree: true });
        }
        expect(await table.verify()).toContain(`${again} turns`);
      }
      // Di's three misses were in the turns that the first rollback erased.
      expect((await ann.get(`/users/${di.user.id}`)).reliability).toBe(100);
    } finally {
      await server.dispose();
    }
  });
}
