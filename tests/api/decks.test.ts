// Saved decks, decks as text, and the files of cards.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readDeckList, writeDeckList } from "../../web/src/expansions/cards/deckList";
import { nameOf } from "../../web/src/expansions/cards/names";
import { pictureOf } from "../../web/src/expansions/cards/pictures";
import { content, ember, gale } from "../support/cards";
import { expect, test } from "../support/test";

test("A deck is kept, replaced and deleted, by its owner alone", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const key = { "idempotency-key": "one deck" };
  const deck = await ann.ok("POST", "/me/decks", { name: " <b>Mine</b> ", cards: ember }, key);
  await ann.ok("POST", "/me/decks", { name: " <b>Mine</b> ", cards: ember }, key);
  expect(await ann.get("/me/decks")).toEqual({
    decks: [{ ...deck, name: "<b>Mine</b>", cards: ember }],
  });

  const [path, change] = [`/me/decks/${deck.id}`, { name: "Windy", cards: gale }];
  expect(await bob.outcome("GET", path)).toBe("404 no_such_deck");
  expect(await bob.outcome("PUT", path, change)).toBe("404 no_such_deck");
  await bob.ok("DELETE", path);
  expect(await ann.ok("PUT", path, change, { "if-match": '"1"' })).toMatchObject({
    ...change,
    revision: 2,
  });
  expect(await ann.outcome("PUT", path, change, { "if-match": '"1"' })).toBe("412 stale_revision");
  await ann.ok("DELETE", path);
  expect(await ann.get("/me/decks")).toEqual({ decks: [] });
});

test("A bad deck is refused with its cause, and the saved one stands", async ({ server }) => {
  const ann = await server.guest();
  const deck = await ann.ok("POST", "/me/decks", { name: "Mine", cards: ember });
  const instead = (card: string, copies = 3) => [{ card, copies }, ...ember.slice(1)];
  for (const [cards, cause] of [
    [instead("joker"), "There is no card “joker”."],
    [instead("volley"), "A deck may hold 3 of Volley at most, not 6."],
    [instead("moat"), "A deck may not hold both good and evil cards, such as Moat and Wildfire."],
    [instead("storm", 1), "A deck has 40 cards. Add 2 more."],
    [instead("storm", 0), "Give Storm one copy or more, or leave it out."],
    [Array(401).fill(ember[0]), "A deck may be listed in 400 entries at most."],
  ] as const) {
    const refusal = await ann.send("PUT", `/me/decks/${deck.id}`, { name: "Mine", cards });
    expect([refusal.status, refusal.body.detail]).toEqual([400, `cards: ${cause}`]);
    expect((await server.stranger.ok("POST", "/decks/check", { cards })).problems[0].message).toBe(
      cause,
    );
  }
  expect(await ann.get(`/me/decks/${deck.id}`)).toEqual(deck);
});

test("Decks are exported with an account, and deleted with it", async ({ server }) => {
  const ann = await server.guest();
  const deck = await ann.ok("POST", "/me/decks", { name: "Mine", cards: ember });
  expect((await ann.get("/me/export")).decks).toEqual([deck]);
  await ann.ok("DELETE", "/me", {});
  expect(server.sql("SELECT count(*) FROM decks")).toBe("0");
});

test.describe(() => {
  test.use({ serve: { rateLimits: true } });
  test("An account keeps 50 decks", async ({ server }) => {
    const ann = await server.guest();
    const save = () => ann.outcome("POST", "/me/decks", { name: "Mine", cards: ember });
    for (let count = 0; count < 50; count++) expect(await save()).toBe("201");
    expect(await save()).toBe("409 too_many_decks");
  });
});

test("Every card has a name on both sides, and a picture of its own", async ({ server }) => {
  const { cards } = await server.stranger.get("/cards");
  expect(cards).toMatchObject(content.cards);
  expect(await server.stranger.outcome("GET", "/cards?version=2")).toBe("400 invalid_request");
  const { problems } = await server.stranger.ok("POST", "/decks/check", {
    cards: cards.map(({ id }) => ({ card: id, copies: 4 })),
  });
  for (const [index, card] of cards.entries()) {
    expect(nameOf(card.id).toLowerCase().replaceAll(" ", "-")).toBe(card.id);
    expect(problems[index].message).toContain(`3 of ${nameOf(card.id)} at most`);
    expect(pictureOf(card).length).toBeGreaterThan(4);
  }
  expect(new Set(cards.map((card) => JSON.stringify(pictureOf(card).slice(1)))).size).toBe(30);
});

test("A list is read as people type and paste it", () => {
  const read = (text: string) => readDeckList(content.cards, text);
  expect(read(writeDeckList(gale))).toEqual({ deck: gale, faults: [] });

  const deck = [
    { card: "fire-attack", copies: 3 },
    { card: "hawk-eye", copies: 1 },
  ];
  for (const text of [
    "3 Fire Attack\n1 Hawk Eye",
    "\ufeff3 FIRE ATTACK\r\n\r\n1 hawk eye \r\n",
    "3x fire-attack\rHawk Eye",
    "3 × Fire\u00a0Attack # the best\n// none\n1x Hawk Eye",
    "Fire Attack x3\nHawk Eye (1)",
    "- 2 Fire Attack\n• Fire Attack\n* 1 Hawk Eye\n0 Moat",
    "3\tFire Attack\n1\tHawk Eye",
    '"Fire Attack",3\n"Hawk Eye",1',
    '3;"Fire Attack"\n1;"Hawk Eye"',
    "3 Fire Attack, 1 Hawk Eye",
    "３　Ｆｉｒｅ Attack\n１ HawkEye",
  ]) {
    expect(read(text), text).toEqual({ deck, faults: [] });
  }
  expect(read("3 Fire Attack\n2 Fire Atack\n100 Moat\n7").faults).toEqual([
    "Line 2: There is no card “Fire Atack”.",
    "Line 3: That is far too many of Moat.",
    "Line 4: There is no card “7”.",
  ]);
  expect(read(" \n").faults).toEqual(["The list has no cards."]);
  expect(read("1".repeat(20_000)).faults).toEqual(["A list has at most 10,000 characters."]);
});

test("A damaged file of cards is refused with the cause, and the engine's copy stands", () => {
  const root = mkdtempSync(join(tmpdir(), "hexmarch-content-"));
  mkdirSync(join(root, "cards"));
  const good = readFileSync("engine/include/hexmarch/cards/content-1.json", "utf8");
  const embed = (text: string, ...flags: string[]) => {
    writeFileSync(join(root, "cards/content-1.json"), text);
    return spawnSync(process.execPath, ["scripts/embed-content.mjs", ...flags, root], {
      encoding: "utf8",
    }).stderr;
  };
  expect(embed(`\ufeff${good.replaceAll("\n", "\r\n")}`)).toBe("");
  expect(embed(good.slice(0, 500))).toMatch(/content-1.json: .*JSON/);
  expect(embed(good.replace('"ball"', '"blob"'))).toContain(
    "cards/fire-attack/shape must be equal to one of the allowed values ball, zone",
  );
  expect(embed(good.replace('"later"', '"latr"'))).toMatch(/fire-attack\/effects\/0 .* latr/);
  expect(embed(good.replace('"amount": 4', '"amount": 5'), "--check")).toContain("out of date");
  expect(readFileSync(join(root, "cards/content_data.hpp"), "utf8")).toBe(
    readFileSync("engine/include/hexmarch/cards/content_data.hpp", "utf8"),
  );
  rmSync(root, { recursive: true });
});
