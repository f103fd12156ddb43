import type { Client } from "../support/client";
import { createGame, startGame, terraces } from "../support/games";
import { usualPassword } from "../support/server";
import { expect, test } from "../support/test";

async function publish(author: Client, name: string, map: object = terraces(2)) {
  const own = await author.ok("POST", "/me/maps", { name, map });
  return author.ok("POST", "/library", { map: own.id, about: `About ${name}` });
}

const found = async (who: Client, query: string) =>
  (await who.get(`/library?${query}`)).maps.map(({ name }: any) => name);

test("Ten maps come with the server, and each is fair and can be played", async ({ server }) => {
  const { maps } = await server.stranger.get("/library");
  expect(maps).toHaveLength(10);
  for (const { id, seats, ...entry } of maps) {
    expect(entry, id).toMatchObject({ author: null, even: true, spread_percent: 0 });
    const { map } = await server.stranger.get(`/library/${id}`);
    expect((await server.stranger.ok("POST", "/maps/inspect", { map })).warnings, id).toEqual([]);
    const table = await startGame(server, { seats, bots: seats - 1, map: { library: id } });
    expect(await table.read()).toMatchObject({
      status: "running",
      map: { library: id, supplied: true },
    });
  }
});

test("Maps are found by players, size, fairness and plays, a page at a time", async ({
  server,
}) => {
  const author = await server.person("Author");
  const uneven = terraces(5);
  uneven.holdings[0].armies = 3;
  await publish(author, "Lopsided", uneven);
  const { id } = await publish(author, "Steps");
  expect(await found(author, "seats=5")).toEqual(["Lopsided"]);
  expect(await found(author, "max_hexes=60&even=true")).toEqual(["Steps"]);
  expect(await found(author, "min_hexes=2500")).toEqual(["Twelve Marches"]);
  expect(await found(author, "name=TWIN")).toEqual(["Twin Passes"]);
  expect(await found(author, "author=me&order=newest")).toEqual(["Steps", "Lopsided"]);
  expect(await author.outcome("GET", "/library?order=best")).toBe("400 invalid_request");

  for (const turns of [0, 5]) {
    const table = await startGame(server, { map: { library: id } });
    for (let turn = 0; turn < turns; turn++) await table.pass();
    await table.agreeToDraw();
  }
  const first = await author.get("/library?limit=7");
  const rest = await author.get(`/library?limit=7&cursor=${first.next}`);
  expect(first.maps[0]).toMatchObject({ id, plays: 1 });
  expect(new Set([...first.maps, ...rest.maps].map((map) => map.id)).size).toBe(12);
  expect(rest.next).toBeNull();
});

test("For other seats a start is dealt, which under fog nobody knows", async ({ server }) => {
  const table = await startGame(server, {
    seats: 3,
    map: { library: "crossroads" },
    rules: { fog: true },
  });
  expect(await table.read()).toMatchObject({
    status: "running",
    rated: true,
    map: { supplied: false },
  });
  await expect(
    createGame(server, table.players[0], { map: { library: "nowhere" } }),
  ).rejects.toThrow("no_such_map");
});

test("Only a map that can be played is published, and not by a guest", async ({ server }) => {
  const author = await server.person("Author");
  await expect(publish(await server.guest(), "Mine")).rejects.toThrow("people_only");
  await expect(publish(author, "No start", { terrain: ["C..C"] })).rejects.toThrow("needs a start");
  await expect(
    publish(author, "Cut off", { ...terraces(2), terrain: ["C..", "^^^", "C.."] }),
  ).rejects.toThrow("unplayable_map");
});

test("A copy keeps its credit through edits, publishing, withdrawal and deletion", async ({
  server,
}) => {
  const [wilma, copier] = [await server.person("Wilma"), await server.person("Copier")];
  const original = await publish(wilma, "Wilma's steps");
  expect((await wilma.get("/me/export")).clubs.published).toMatchObject([{ id: original.id }]);
  const copy = await copier.ok("POST", `/library/${original.id}/copy`);
  await copier.ok("PUT", `/me/maps/${copy.id}`, { name: "Mine now", map: terraces(3) });
  const { id } = await copier.ok("POST", "/library", { map: copy.id });
  const credits = async () => (await copier.get(`/library/${id}`)).credits;
  expect(await credits()).toMatchObject([
    { id: original.id, name: "Wilma's steps", author: { name: "Wilma" } },
  ]);
  expect((await wilma.ok("POST", `/library/${id}/copy`)).credits).toMatchObject([
    { id },
    { id: original.id },
  ]);

  expect(await copier.outcome("DELETE", `/library/${original.id}`)).toBe("403 not_allowed");
  await wilma.ok("DELETE", `/library/${original.id}`);
  expect(await credits()).toMatchObject([
    { id: null, name: "Wilma's steps", author: { name: "Wilma" } },
  ]);
  await publish(wilma, "Wilma's other");
  await wilma.ok("DELETE", "/me", { password: usualPassword });
  expect((await copier.send("GET", "/library")).text).not.toContain("Wilma");
  expect(await credits()).toHaveLength(1);
});

test("Admins take maps down, by hand or on a report, and a ban hides its author's", async ({
  server,
}) => {
  const [author, reader] = [await server.person("Author"), await server.guest()];
  const [reported] = [await publish(author, "Rude"), await publish(author, "Fine")];
  const table = await startGame(server, { map: { library: reported.id } });
  const { id } = await reader.ok("POST", "/reports", {
    subject: { kind: "map", id: reported.id },
    reason: "Its shape",
  });
  await server.admin.ok("PUT", `/admin/reports/${id}`, { outcome: "upheld", remove: true });
  expect(await reader.outcome("POST", `/library/${reported.id}/copy`)).toBe("404 no_such_map");
  await table.pass();

  for (const banned of [true, false]) {
    await server.admin.ok("PATCH", `/admin/users/${author.user.id}`, { banned });
    expect(await found(reader, `author=${author.user.id}`)).toEqual(banned ? [] : ["Fine"]);
  }

  await server.admin.ok("DELETE", "/library/snowflake");
  await server.crashAndRestart();
  expect(await found(reader, "name=snow")).toEqual([]);
  expect((await server.admin.get("/admin/audit")).entries[0]).toMatchObject({
    act: "take_down_map",
    detail: "Snowflake",
  });
});
