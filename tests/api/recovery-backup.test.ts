import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "../support/client";
import { test as onFaultyDisk } from "../support/disk";
import { Table } from "../support/games";
import { hashOfSeed, march, startMarches, verifiedRecord } from "../support/marches";
import { binary, hexmarch, Server } from "../support/server";
import { expect, test } from "../support/test";
import { warnings } from "../support/wire";

const scratch = (name: string) => test.info().outputPath(name);

/** Where SQLite's file header keeps them. */
const [formatAt, applicationAt] = [60, 68];

function withNumber(database: Buffer, at: number, number: number) {
  const changed = Buffer.from(database);
  changed.writeUInt32BE(number, at);
  return changed;
}

function expectRefusal(args: string[], cause: string) {
  const { status, stderr } = spawnSync(binary, args, { encoding: "utf8", timeout: 60_000 });
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
}

/** Runs `play` on the same game, restored on a server of its own. */
async function withRestored(file: string, original: Table, play: (table: Table) => Promise<void>) {
  const server = new Server();
  const { status, stdout, stderr } = hexmarch(["restore", "--data", server.data, file]);
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("1 open turn has a fresh seed");
  await server.start();
  try {
    const players = original.players.map(({ token }) => new Client(server.url, token));
    await play(new Table(server, original.id, players));
  } finally {
    await server.dispose();
  }
}

test.describe(() => {
  // A scheduled backup would be the last, if it ended later.
  test.use({ serve: { args: ["--backup-hours", "0"] } });

  test("A backup made under load holds all that was acknowledged before it", async ({ server }) => {
    const table = await startMarches(server);
    await table.pass();
    let copying = true;
    const load = (async () => {
      while (copying) await table.pass();
    })();
    const { turn } = await table.read();
    const file = scratch("a backup?#%41.db");
    await promisify(execFile)(binary, ["backup", "--data", server.data, file]);
    copying = false;
    await load;

    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await server.admin.get("/admin/status")).last_backup.file).toBe(file);
    const { turns } = await verifiedRecord(table);
    await withRestored(file, table, async (restored) => {
      const record = await verifiedRecord(restored);
      expect(record.turns.length).toBeGreaterThanOrEqual(turn - 1);
      expect(record.turns.slice(0, turn - 1)).toEqual(turns.slice(0, turn - 1));
    });
  });
});

test("A restored game has its orders and time, a fresh seed, and unused revisions", async ({
  server,
}) => {
  const table = await startMarches(server);
  const orders = await march(table, 1, 1, 3);
  await table.save(table.players[0], 1, orders);
  await server.advance(20);
  const file = scratch("backup.db");
  writeFileSync(file, spawnSync(binary, ["backup", "--data", server.data, "-"]).stdout);

  // What happens after a backup is lost, but players remember it.
  const seedHashes = [(await table.read()).seed_hash];
  const notes = { text: "Written later", pins: [] };
  let { revision } = await table.save(table.players[0], 1);
  let notesRevision = (await table.players[0].ok("PUT", `${table.path}/notes`, notes)).revision;

  for (let time = 0; time < 2; time++) {
    await withRestored(file, table, async (restored) => {
      const [ada, ben] = restored.players;
      const { seed_hash, rollbacks } = await restored.read();
      expect(rollbacks).toBe(1);
      expect(seedHashes).not.toContain(seed_hash);
      seedHashes.push(seed_hash);
      expect((await ben.get(`${table.path}/announcements`)).announcements).toEqual([
        expect.objectContaining({ turn: 1, text: expect.stringMatching(/restored.*fresh seed/) }),
      ]);
      expect(await restored.secondsLeft()).toBe(40);
      expect((await ada.get(restored.orders(1))).orders).toEqual(orders);

      expect((await ada.get(restored.orders(1))).revision).toBeGreaterThan(revision);
      const stale = { "if-match": `"${revision}"` };
      expect(await ada.outcome("PUT", restored.orders(1), { orders }, stale)).toBe(
        "412 stale_revision",
      );
      ({ revision } = await restored.save(ada, 1, orders, true));
      expect((await ada.get(`${table.path}/notes`)).revision).toBeGreaterThan(notesRevision);
      notesRevision = (await ada.ok("PUT", `${table.path}/notes`, notes)).revision;

      await restored.save(ben, 1, [], true);
      const [played] = (await verifiedRecord(restored)).turns;
      expect(hashOfSeed(played.seed)).toBe(seed_hash);
      expect(played.orders[1]).toEqual(orders);
    });
  }
});

test("Backup and restore overwrite nothing, and refuse what is not sound", async ({ server }) => {
  await startMarches(server);
  const [file, empty] = [scratch("backup.db"), scratch("empty")];
  expect(hexmarch(["backup", "--data", server.data, file]).status).toBe(0);
  const good = readFileSync(file);
  expectRefusal(["backup", "--data", server.data, file], "that name is taken");
  expectRefusal(["backup", "--data", server.data, scratch("no/where.db")], "No such file");
  expectRefusal(["backup", "--data", empty, scratch("other.db")], "no database");
  expectRefusal(["restore", "--data", server.data, file], "another Hexmarch server is using it");
  await server.stop();
  expectRefusal(["restore", "--data", server.data, file], "already holds a database");
  expectRefusal(["restore", "--data", empty, scratch("missing.db")], "no such file");
  expect(readFileSync(file)).toEqual(good);

  mkdirSync(empty);
  const unsound: [Buffer, string][] = [
    [Buffer.alloc(0), "not a backup"],
    [Buffer.from("Dear diary, ".repeat(100)), "not a database"],
    [good.subarray(0, good.length - 8192), "malformed"],
    [withNumber(good, formatAt, 999), "newer Hexmarch"],
    [withNumber(good, applicationAt, 1), "not Hexmarch's"],
  ];
  for (const [bytes, cause] of unsound) {
    writeFileSync(file, bytes);
    expectRefusal(["restore", "--data", empty, file], cause);
    expect(readdirSync(empty)).toEqual([]);
  }
  expect(hexmarch(["restore", "--data", empty, "-"], good).status).toBe(0);
  expect(readdirSync(empty)).toEqual(["hexmarch.db"]);
});

test("A second server and a newer database are refused, and left alone", async ({ server }) => {
  const serve = ["serve", "--listen", "127.0.0.1:0", "--data", server.data];
  expectRefusal(serve, "another Hexmarch server is using it");
  await server.guest();
  await server.stop();

  const file = join(server.data, "hexmarch.db");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const newer = withNumber(readFileSync(file), formatAt, 999);
  writeFileSync(file, newer);
  expectRefusal(serve, "from a newer Hexmarch (format 999");
  expect(readFileSync(file).equals(newer)).toBe(true);
});

test("No migration is tried before the database has been backed up", async ({ server }) => {
  await server.guest("Somebody to find");
  await server.stop();
  // Claiming format 0 sets off the first migration, which fails, since its tables are there.
  const file = join(server.data, "hexmarch.db");
  const current = readFileSync(file);
  writeFileSync(file, withNumber(current, formatAt, 0));
  const serve = ["serve", "--listen", "127.0.0.1:0", "--data", server.data];

  const backups = join(server.data, "backups");
  rmSync(backups, { recursive: true });
  writeFileSync(backups, "in the way");
  expectRefusal(serve, "no backup could be made");
  rmSync(backups);
  expectRefusal(serve, "already exists");
  expect(readFileSync(join(backups, "format-0.db")).includes("Somebody to find")).toBe(true);
});

test("Unless told otherwise, a server backs itself up each day", async ({ server }) => {
  const count = () => readdirSync(join(server.data, "backups")).length;
  // The first is made at the start, and has files of its own until it is finished.
  await expect.poll(() => warnings(server)).not.toContain("no_backup");
  await server.advance(86_399);
  expect(count()).toBe(1);
  await server.advance(1);
  expect(count()).toBe(2);
});

onFaultyDisk("Backups give way to the games when room runs out", async ({ server, disk }) => {
  const list = () => readdirSync(join(server.data, "backups")).sort();
  await expect.poll(() => warnings(server)).not.toContain("no_backup");
  await server.advance(3 * 86_400);
  const made = list();
  expect(made).toHaveLength(4);

  disk.leaveFree(250 * 2 ** 20);
  await server.advance(86_400);
  expect(list()).toEqual(made.slice(-1));
  expect(await warnings(server)).toContain("backup_failed");

  disk.heal();
  await server.advance(900);
  expect(list()).toHaveLength(2);
  expect(await warnings(server)).not.toContain("backup_failed");
});

test.describe(() => {
  test.use({
    serve: { args: ["--backup-hours=6", "--backups-kept=2", "--clock-start=2030-01-31T12:00:00Z"] },
  });

  test("Backups are made on schedule, and only the newest are kept", async ({ server }) => {
    const folder = join(server.data, "backups");
    const list = () => readdirSync(folder).sort();
    const lastBackup = async () => (await server.admin.get("/admin/status")).last_backup?.at;
    await expect.poll(lastBackup).toBe("2030-01-31T12:00:00.000Z");
    writeFileSync(join(folder, "by-hand.db"), "");
    writeFileSync(join(folder, "hexmarch-2030-01-01T00-00-00Z.db.killed.partial"), "");

    await server.advance(5 * 3600);
    server.options = { args: server.options.args?.slice(0, 2) };
    await server.crashAndRestart();
    await server.advance(3599);
    expect(await lastBackup(), "a restart adds none").toBe("2030-01-31T12:00:00.000Z");
    await server.advance(1 + 6 * 3600);
    expect(list()).toEqual([
      "by-hand.db",
      "hexmarch-2030-01-31T18-00-00Z.db",
      "hexmarch-2030-02-01T00-00-00Z.db",
    ]);
    expect(hexmarch(["restore", "--data", scratch("data"), join(folder, list()[2])]).status).toBe(
      0,
    );

    rmSync(folder, { recursive: true });
    writeFileSync(folder, "in the way");
    await server.advance(13 * 3600);
    expect(await warnings(server)).toEqual(expect.arrayContaining(["backup_failed", "old_backup"]));
    rmSync(folder);
    await server.advance(15 * 60);
    expect((await warnings(server)).join()).not.toContain("backup");
  });
});
