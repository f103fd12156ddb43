import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Table } from "../support/games";
import { hexmarch, Server } from "../support/server";
import { expect, test } from "../support/test";

const formats = readdirSync("tests/formats").filter((name) => /^\d+$/.test(name));

test("The present format has its sample", ({ server }) => {
  expect(formats).toContain(server.sql("PRAGMA user_version"));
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
      const [ann, bob] = [await server.signIn("Ann"), await server.signIn("Bob")];
      for (const [path, reply] of Object.entries<any>(sample.replies)) {
        expect(await ann.get(path), path).toMatchObject(reply);
      }
      expect(await ann.get(`/games/${sample.finished}/record`)).toMatchObject(
        JSON.parse(String(read("record.json"))),
      );

      const table = new Table(server, sample.running);
      await table.runOutTheClock();
      for (const player of [ann, bob]) await player.ok("POST", `${table.path}/resign`);
      expect(await table.verify()).toContain("4 turns");
    } finally {
      await server.dispose();
    }
  });
}
