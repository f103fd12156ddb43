// Whatever program the console's BASIC is given, it neither breaks nor drafts an illegal list.
import { functions } from "../../web/src/console/basic/functions";
import { check } from "../../web/src/console/basic/interpreter";
import { orders } from "../../web/src/console/basic/orders";
import { keywords } from "../../web/src/console/basic/tokens";
import { examples } from "../../web/src/console/examples";
import { smallGame } from "../support/basic";
import { type Dice, dice } from "../support/dice";
import { expect, test } from "../support/test";

/** Makes programs by chance. */
class Fuzzer {
  constructor(private readonly below: Dice) {}

  random = () => this.below(2 ** 32) / 2 ** 32;

  pick<Item>(...items: Item[]) {
    return items[this.below(items.length)];
  }

  /** Nearly always of the kind that is asked for, so that most programs get far. */
  value(wanted: string, depth = 2): string {
    const kinds = ["number", "hex", "block", "list", "text"];
    let kind = wanted.replace("?", "").replace("place", this.pick("hex", "block"));
    if (kind === "value" || this.below(150) === 0) kind = this.pick(...kinds);
    if (kind === "armies") return this.pick("0", "1", "1", "2", "3", "FREE(own)");
    if (kind === "text") return this.pick('""', "t", "t + t", "TERRAIN(h)", '"a" + h');
    if (kind === "hex")
      return this.pick("own", "own", "h", "CAPITAL(b)", `HEX(${this.below(7)}, 0)`);
    if (kind === "block") return this.pick("b", "BLOCK(own)");
    if (kind === "list") return this.pick("HEXES", "FRONT", "BORDER(b)", "LAND", "NEIGHBOURS(h)");
    if (depth === 0) return this.pick("0", "1", "2", "0.5", "n", "a[h]", "9".repeat(200));
    const operator = this.pick("+", "-", "*", "/", "MOD", "<", "=", "AND", "OR");
    return this.pick(
      () => `(${this.value(kind, depth - 1)} ${operator} ${this.value(kind, depth - 1)})`,
      () => `${this.pick("SUPPLY", "ARMIES", "FREE", "THREAT")}(${this.value("hex")})`,
      () => `RANDOM(${1 + this.below(9)})`,
    )();
  }

  private call(builtins: Map<string, { params: string[] }>) {
    const [name, { params }] = this.pick(...builtins);
    const given = params.filter((param) => !param.endsWith("?") || this.below(2));
    return [name, given.map((param) => this.value(param, 1)).join(", ")];
  }

  statement(depth: number): string {
    const body = () =>
      Array.from({ length: 1 + this.below(2) }, () => this.statement(depth - 1)).join("\n");
    const [number, armies] = [this.value("number"), this.value("armies")];
    const simple = [
      () => `${this.pick("n", "a[h]", "a[n]")} = ${number}`,
      () => `t = ${this.value("text")}`,
      () => `PRINT ${this.call(functions).join("(")})`,
      () => this.call(orders).join(" "),
      () => `SEND ${this.pick("own", "h")}, ${armies}`,
      () => "IF REINFORCEMENTS(own) THEN DEPLOY own",
      () => `IF REACHES(own, h) THEN MOVE own, h${this.pick("", ", MIN(1, FREE(own))")}`,
    ];
    const compound = [
      () => `IF ${number} THEN\n${body()}\nELSE\n${body()}\nEND IF`,
      () => `FOR n = 1 TO ${number}\n${body()}\nNEXT`,
      () => `WHILE ${number}\n${body()}\n${this.pick("", "EXIT WHILE", "EXIT WHILE")}\nWEND`,
      () => `FOR EACH own IN HEXES BY RANDOM(9)\n${body()}\nNEXT`,
      () => `FOR EACH h IN ${this.pick("FRONT", "HEXES")} WHERE ${number}\n${body()}\nNEXT`,
    ];
    return this.pick(...(depth > 0 && this.below(3) ? compound : simple))();
  }

  program() {
    const start = 'own = HEX(1, 0): h = HEX(4, 0): b = BLOCK(own): n = 1: t = "t": DIM a';
    return [start, this.statement(3), this.statement(2), this.statement(1)].join("\n");
  }

  /** A program with a few pieces dropped, doubled or replaced. */
  mangled(source: string) {
    const pieces = source.split(/\b/);
    for (let count = 1 + this.below(3); count > 0; count--) {
      const stray = this.pick(
        this.pick(...keywords),
        this.pick(...pieces),
        this.pick(..."\n\r\"'():,;[]=-.\0\u2028"),
        String.fromCharCode(this.below(0x10000)),
      );
      pieces.splice(this.below(pieces.length), this.below(3), stray);
    }
    return pieces.join("");
  }
}

test("random and mangled programs end in a mistake with a line, or in a legal list", async ({
  server,
}) => {
  const seed = Number(process.env.FUZZ_SEED ?? 1);
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 4000);
  // A low cap brings that rule within reach of chance.
  const { run, draft, preview } = await smallGame(server, { fog: true, cap: 4 });
  const fuzzer = new Fuzzer(dice(seed));
  const bounds = { steps: 5000, cells: 60, text: 100, printedLines: 30 };
  const lists = new Map<string, string>();
  const causes = new Set<string>();

  for (let round = 0; round < rounds; round++) {
    const sound = round % 2 === 0;
    const source = sound
      ? fuzzer.program()
      : fuzzer.mangled(fuzzer.pick(fuzzer.program(), fuzzer.pick(...examples).source));
    try {
      const { orderSet, mistake, printed, steps } = run(source, [], bounds, fuzzer.random);
      if (sound && check(source)) throw new Error(`Sound grammar is refused: ${mistake?.message}`);
      if (steps > bounds.steps + 100) throw new Error(`It took ${steps} steps.`);
      if (/NaN|Infinity|undefined|\[object/.test(`${printed} ${mistake?.message ?? ""}`)) {
        throw new Error(`JavaScript shows through: ${printed} ${mistake?.message}`);
      }
      if (orderSet) lists.set(JSON.stringify(draft.orders(orderSet)), source);
      else if (mistake.line >= 1 && mistake.line <= source.split(/\r|\n/).length) {
        causes.add(mistake.message.replace(/[\d,]+|\b[A-Z]{2,}\b/g, "").slice(0, 16));
      } else throw new Error(`There is no line ${mistake.line}.`);
    } catch (cause) {
      throw new Error(`Seed ${seed}, round ${round}:\n${source}`, { cause });
    }
  }

  for (const [list, source] of lists) {
    expect((await preview(JSON.parse(list))).problems, source).toEqual([]);
  }
  // Or else the fuzzer has stopped reaching anything.
  expect(lists.size).toBeGreaterThan(50);
  expect([...causes]).toEqual(expect.arrayContaining(["Stopped after  s", "This divides by "]));
});
