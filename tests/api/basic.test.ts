// The console's BASIC, on positions that the real server describes.
import { readFileSync } from "node:fs";
import { functions } from "../../web/src/console/basic/functions";
import { check } from "../../web/src/console/basic/interpreter";
import { orders } from "../../web/src/console/basic/orders";
import { keywords } from "../../web/src/console/basic/tokens";
import { examples } from "../../web/src/console/examples";
import { consoleAt, smallGame } from "../support/basic";
import { deploy, move, startGame } from "../support/games";
import { expect, test } from "../support/test";

test("statements and expressions work as the manual says", async ({ server }) => {
  const { printed } = await smallGame(server);
  const cases = [
    ["PRINT 1 + 2 * 3, (1 + 2) * 3, 10 - 2 - 3, 7 MOD 4, 1 / 3, --2, -0", "7 9 5 3 0.3333 2 0"],
    ['print "a"; 1; "b" + 2 + HEX(1, 0), “c”', "a1b21,0 c"],
    ['PRINT 1 < 2, 2 <= 1, 2 >= 2, 1 > 1, "a" = "A", HEX(0, 0) <> HEX(1, 0)', "1 0 1 0 0 1"],
    ["PRINT NOT 1 = 2, 1 OR 0 AND 0, 0 AND 1 / 0, 5 OR 1 / 0, TRUE, FALSE", "1 1 0 1 1 0"],
    ["LET a = 1: A = a + 1 ' two\r\nREM PRINT 9\nremnant = a: PRINT remnant\nPRINT", "2|"],
    [`PRINT "it's: REM"`, "it's: REM"],
    ["size = 5: front = 6: PRINT size, front, SIZE(BLOCK(HEX(0, 0)))", "5 6 4"],
    ["constructor = 1: __proto__ = 2: PRINT constructor + __proto__", "3"],
    ["IF 0 THEN PRINT 1: PRINT 2 ELSE PRINT 3: PRINT 4", "3|4"],
    ["IF 1 THEN IF 0 THEN PRINT 1 ELSE PRINT 2", "2"],
    [
      "FOR i = 1 TO 4\nIF i = 1 THEN\nPRINT 10\nELSEIF i = 2 THEN\nPRINT 20\nELSE IF i = 3 THEN\nPRINT 30\nELSE\nPRINT 40\nEND IF\nNEXT i",
      "10|20|30|40",
    ],
    ["FOR i = 5 TO 1 STEP -2: PRINT i: NEXT: FOR i = 1 TO 0: PRINT i: NEXT", "5|3|1"],
    ["FOR x = 0 TO 0.3 STEP .1: PRINT x: NEXT", "0|0.1|0.2|0.3"],
    ["n = 0\nWHILE n < 2\nn = n + 1\nPRINT n\nWEND\nWHILE 0: END WHILE", "1|2"],
    ["FOR i = 1 TO 9\nWHILE 1\nEXIT FOR\nWEND\nPRINT 0\nNEXT\nPRINT i", "1"],
    ["FOR i = 1 TO 2\nFOR j = 1 TO 9\nEXIT FOR\nNEXT\nPRINT i\nNEXT", "1|2"],
    ["WHILE 1\nFOR EACH h IN HEXES\nEXIT WHILE\nNEXT\nWEND\nPRINT h", "0,0"],
    ["FOR i = 1 TO 9\nPRINT i\nIF i = 2 THEN END\nNEXT\nPRINT 0", "1|2"],
    [
      'DIM a: a[0] = 1: a["0"] = 2: a[HEX(0, 0)] = 3: PRINT a[0], a["0"], a[HEX(0, 0)], a[9]',
      "1 2 3 0",
    ],
    ["DIM a: a[1] = 1: DIM a: PRINT a[1]", "0"],
    ["FOR EACH h IN HEXES WHERE ROW(h) = 0 BY COLUMN(h) DESC: PRINT h: NEXT", "3,0|2,0|1,0|0,0"],
    ["FOR EACH b IN BLOCKS BY SUPPLY(b): PRINT b, SIZE(b): NEXT", "0,3 1|0,0 4"],
    ["PRINT ABS(-2), INT(-1.5), MIN(1, 2), MAX(1, 2), RANDOM(1)", "2 -2 1 2 1"],
    [`PRINT ${"1+".repeat(9000)}1`, "9001"],
  ];
  for (const [source, expected] of cases) expect(printed(source), source).toBe(expected);
  const words = ["-2.5", "1,0", "go"];
  expect(printed("PRINT ARG(1) * 2, ARMIES(ARG(2)), ARG(3), ARG(4, 7)", words)).toBe("-5 3 go 7");
});

test("functions read the player's view, and under fog no more", async ({ server }) => {
  const { printed } = await smallGame(server);
  const names = "home = HEX(0, 0): b = BLOCK(home): foe = HEX(4, 0)\nPRINT ";
  const cases = [
    ["TURN, ME, CAP, COUNT(LAND), PINS", "1 1 50 12 0,1"],
    ["HEXES", "0,0 1,0 2,0 3,0 0,3"],
    ["BORDER(b)", "0,0 1,0 2,0 3,0"],
    ["COUNT(FRONT(b)), COUNT(NEIGHBOURS(foe)), LANDINGS(HEX(0, 3))", "3 2 2,3 1,1"],
    ["SUPPLY(b), ARMIES(b), REINFORCEMENTS(b), CAPITAL(b), SUPPLY(home)", "7 3 4 0,0 4"],
    ["TERRAIN(home), TERRAIN(HEX(4, 1)), TOLL(home), DISTANCE(home, foe)", "city mountain 3 4"],
    ["OWNER(foe), ARMIES(foe), RIVAL(foe), MINE(foe), STARVED(foe)", "2 1 1 0 0"],
    ["RIVAL(home), RIVAL(HEX(1, 1)), ARMIES(HEX(1, 1)), ARMIES(HEX(5, 0))", "0 0 2 0"],
    // The rival has one army and two reinforcements.
    ["THREAT(HEX(3, 0)), REACHES(home, foe), REACHES(home, HEX(5, 0))", "3 1 0"],
    // One against one ends in three equally likely ways. A town takes one army as its toll.
    [
      "CHANCE(foe, 1), CHANCE(HEX(2, 3), 1), CHANCE(HEX(2, 3), 999), ENOUGH(HEX(2, 3))",
      "33.33 0 100 2",
    ],
  ];
  for (const [values, expected] of cases) expect(printed(names + values), values).toBe(expected);

  const fogged = await smallGame(server, { fog: true });
  const far = "PRINT SEEN(HEX(5, 0)), OWNER(HEX(5, 0)), SEEN(HEX(4, 0))";
  expect([printed(far), fogged.printed(far)]).toEqual(["1 2 1", "0 0 1"]);
  expect(fogged.drafted("SCOUT HEX(1, 0), HEX(6, 0)")).toEqual([
    { type: "scout", from: [1, 0], to: [6, 0] },
  ]);
  expect(fogged.mistake("DEPLOY HEX(1, 0)\nWHILE 1\nSCOUT HEX(1, 0), HEX(6, 0)\nWEND")).toBe(
    "3: You can send 3 scouts a turn.",
  );
});

test("orders build on the draft, and leave the page's copy alone", async ({ server }) => {
  const { drafted, printed, draft } = await smallGame(server);
  expect(drafted("DEPLOY HEX(1, 0), 2\nMOVE HEX(1, 0), HEX(4, 0)\nDEPLOY HEX(0, 0), 0")).toEqual([
    deploy([1, 0], 2),
    move([1, 0], [4, 0], 5),
  ]);
  expect(drafted("SEND HEX(0, 0)")).toEqual([deploy([0, 0], 4)]);
  expect(printed("h = HEX(4, 0): SEND h, 6: SEND h, 2: PRINT PLANNED(h), FREE(HEX(1, 0))")).toBe(
    "6 1",
  );
  // Only seven can be found for the first, and one for the islet, so none go.
  expect(drafted("SEND HEX(4, 0), 8: SEND HEX(0, 3), 2")).toEqual([]);

  draft.replace(draft.fromOrders([deploy([0, 0], 1)] as any));
  expect(drafted("DEPLOY HEX(0, 0)")).toEqual([deploy([0, 0], 2)]);
  expect(drafted("CLEAR: DEPLOY HEX(0, 3): END")).toEqual([deploy([0, 3], 1)]);
  expect(draft.orders()).toEqual([deploy([0, 0], 1)]);
});

test("a mistake names its line and its cause, and drafts nothing", async ({ server }) => {
  const { mistake, run } = await smallGame(server);
  const ofGrammar = [
    ['\nPRINT "open', "2: This text needs a closing quote."],
    ["a = 1 😀", "1: The sign 😀 means nothing in BASIC."],
    ["10 PRINT 1", "1: Lines have no numbers here."],
    ["\n\nGOTO 10", "3: There is no statement called GOTO."],
    ["PRINT (1", "1: Expected ), but the line ends."],
    ["PRINT 1 2", "1: Expected the end of the line, but found 2."],
    ["IF 1 < 2 < 3 THEN END", "1: Join two comparisons with AND."],
    ["IF 1 PRINT 2", "1: Expected THEN, but found PRINT."],
    ["\nFOR i = 1 TO 2\nPRINT i", "2: This FOR has no NEXT."],
    ["FOR i = 1 TO 2\nIF i THEN\nNEXT", "2: This IF has no END IF."],
    ["FOR i = 1 TO 2\nNEXT j", "2: Expected I, but found J."],
    ["WHILE 1\n", "1: This WHILE has no WEND."],
    ["\nWEND", "2: This WEND has no WHILE."],
    ["WHILE 1\nEXIT FOR\nWEND", "2: This EXIT is in no FOR."],
    ["PRINT fetch(1)", "1: There is no function called FETCH."],
    ["PRINT CHANCE(1)", "1: Write CHANCE(hex, armies)."],
    ["MOVE HEX(0, 0)", "1: Write MOVE hex, hex, [armies]."],
    [`PRINT ${"9".repeat(400)}`, "1: This number is too large."],
  ];
  const ofRunning = [
    ["DEPLOY HEX(0, 0)\nPRINT typo", "2: TYPO has no value yet."],
    ["IF 0 THEN\nELSEIF 0 THEN\nELSEIF 1 / 0 THEN\nEND IF", "3: This divides by zero."],
    ["n = 1\nWHILE 1 / n\nn = 0\nWEND", "2: This divides by zero."],
    ["n = 2\nWHILE 1\nn = n * n\nWEND", "3: This number is too large."],
    ["FOR i = 1 TO 2 STEP 0: NEXT", "1: STEP cannot be 0."],
    ["FOR EACH h IN 3: NEXT", "1: FOR EACH needs a list, such as HEXES, not a number."],
    ['IF "yes" THEN END', "1: IF needs a number, not a text."],
    ["PRINT HEX(0, 0) = 0", "1: A hex cannot be compared with a number."],
    ["PRINT SUPPLY(3)", "1: SUPPLY needs a hex or a block, not a number."],
    ["a[1] = 1", "1: A is not an array. Write DIM A first."],
    ["PRINT ARG(1)", "1: Word 1 is missing. Write it after the program's name."],
    ["PRINT HEX(7, 0)", "1: There is no hex 7,0. The map is 7 by 4."],
    ["DEPLOY HEX(0, 0), 1.5", "1: DEPLOY needs a whole number of armies, 0 or more, not 1.5."],
    ["DEPLOY HEX(4, 0)", "1: 4,0 is not yours."],
    ["DEPLOY HEX(0, 0), 5", "1: The block of 0,0 has 4 reinforcements left, not 5."],
    ["MOVE HEX(1, 0), HEX(5, 0)", "1: Armies cannot go from 1,0 to 5,0."],
    ["MOVE HEX(1, 0), HEX(2, 0), 4", "1: 1,0 has 3 armies free, not 4."],
    ["SEND HEX(6, 0), 1", "1: 6,0 is out of reach."],
    ["SCOUT HEX(1, 0), HEX(6, 0)", "1: Scouts are only for a game with fog."],
  ];
  for (const [source, expected] of [...ofGrammar, ...ofRunning]) {
    expect(mistake(source), source).toBe(expected);
  }
  for (const [source] of ofGrammar) expect(check(source), source).toEqual(run(source).mistake);
  for (const [source] of ofRunning) expect(check(source), source).toBeUndefined();
  expect(run("PRINT 1\nPRINT typo").printed).toEqual(["1"]);
});

test("each limit holds, and what is just within it runs", async ({ server }) => {
  const { mistake, run } = await smallGame(server);
  const runs = (source: string, bounds = {}) =>
    expect(run(source, [], bounds).mistake).toBeUndefined();

  expect(mistake("\nWHILE 1\nWEND")).toBe(
    "2: Stopped after 10,000,000 steps. Does a loop never end?",
  );
  const counting = "FOR i = 1 TO 100: NEXT"; // The statement, two numbers and 100 rounds.
  runs(counting, { steps: 103 });
  expect(mistake(counting, { steps: 102 })).toContain("Stopped after 102 steps");
  expect(mistake("all = LAND", { steps: 28 })).toContain("Stopped"); // It costs by the hex.

  const hoard = (count: number) => `DIM a\nFOR i = 1 TO ${count}\na[i] = i\nNEXT`;
  runs(`${hoard(50)}\n${hoard(50)}`, { cells: 101 });
  expect(mistake(hoard(51), { cells: 101 })).toBe(
    "3: Out of memory: a program may hold 101 cells.",
  );
  expect(mistake(`t = "${"x".repeat(999)}"\nDIM a\nFOR i = 1 TO 9999\na[i] = t\nNEXT`)).toBe(
    "4: Out of memory: a program may hold 1,000,000 cells.",
  );
  const twelve = "FOR EACH h IN LAND\n";
  runs(`${twelve}NEXT\n${twelve}NEXT`, { cells: 13 });
  expect(mistake(`${twelve}${twelve}NEXT\nNEXT`, { cells: 13 })).toContain("2: Out of memory");

  expect(mistake('t = "x"\nWHILE 1\nt = t + t\nWEND')).toBe(
    "3: A text has at most 1,000 characters.",
  );
  runs("FOR i = 1 TO 500: PRINT i: NEXT");
  expect(mistake("FOR i = 1 TO 501: PRINT i: NEXT")).toBe("1: A program may print 500 lines.");
  expect(mistake("DEPLOY HEX(0, 0)\nDEPLOY HEX(1, 0)", { orders: 1 })).toContain("2: A list has");
  runs(" ".repeat(20_000));
  expect(mistake(" ".repeat(20_001))).toBe("1: A program has at most 20,000 characters.");
  runs(`PRINT ${"(".repeat(39)}1${")".repeat(39)}`);
  for (const opening of ["(", "-", "NOT ", "ABS(", "a["]) {
    expect(mistake(`PRINT ${opening.repeat(4000)}`)).toBe("1: This is nested more than 40 deep.");
  }
  for (const opening of ["IF 1 THEN ", "IF 1 THEN\n", "WHILE 1:"]) {
    expect(mistake(opening.repeat(1000))).toContain("nested more than 40 deep");
  }
});

test("the examples do what they say, and their orders are legal all through a game", async ({
  server,
}) => {
  const [census, garrison, raid] = examples.map(({ source }) => source);
  const small = await smallGame(server);
  expect(small.printed(census)).toContain("Block 0,0: size 4, fed 3/7");
  expect(small.drafted(garrison)).toContainEqual(deploy([3, 0], 1));
  for (const wanted of [60, 95]) {
    const { attacks } = await small.preview(small.drafted(raid, [`${wanted}`]));
    expect(attacks.map(({ hex }: any) => hex)).toContainEqual([4, 0]);
    for (const { odds } of attacks) expect(odds.attacker).toBeGreaterThanOrEqual(wanted / 100);
  }

  const world = { width: 16, height: 12, continents: 1, seed: 3 };
  const game = await startGame(server, { map: world, seats: 3, bots: 2 });
  const held = async () => Number((await consoleAt(game)).printed("PRINT COUNT(HEXES)"));
  const atFirst = await held();
  let atMost = 0;
  for (let turn = 1; turn <= 6; turn++) {
    const { status, players } = await game.read();
    if (status !== "running" || players[0].out) break;
    const { printed, drafted } = await consoleAt(game);
    expect(printed(census)).toContain("Block ");
    atMost = Math.max(atMost, await held());
    await game.save(game.players[0], turn, drafted(garrison + raid), true);
    await expect.poll(async () => (await game.read()).turn).toBe(turn + 1);
  }
  expect(atMost).toBeGreaterThan(atFirst);
});

test("the manual names every word of the language, and its programs run", async ({ server }) => {
  const manual = readFileSync("docs/players/console.md", "utf8");
  for (const word of [...functions.keys(), ...orders.keys(), ...keywords]) {
    expect(manual).toMatch(new RegExp(`\\b${word}\\b`));
  }
  const { run } = await smallGame(server);
  const programs = [...manual.matchAll(/```basic\n(.*?)```/gs)];
  expect(programs).not.toEqual([]);
  for (const [, source] of programs) expect(run(source).mistake, source).toBeUndefined();
});
