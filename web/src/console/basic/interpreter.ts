import type { ProgramWords } from "../../game/commands/programWords";
import type { OrderSet } from "../../game/orders/orderSet";
import { t } from "../../text/t";
import { Evaluator } from "./evaluator";
import type { Expression } from "./expressions";
import { BasicError, limits as usualLimits } from "./limits";
import { Memory } from "./memory";
import { type ProgramInput, RunState } from "./runState";
import {
  type Branch,
  type CountingLoop,
  type EachLoop,
  type Loop,
  parse,
  type Statement,
} from "./statements";
import { finite, kindOf, type Place } from "./values";
import { type Vocabulary, vocabularyWith } from "./vocabulary";

export interface Mistake {
  line: number;
  message: string;
}

/** A run gives a whole new draft or a mistake, never part of one. */
export type RunResult = { printed: string[]; steps: number } & (
  | { orderSet: OrderSet; mistake?: undefined }
  | { orderSet?: undefined; mistake: Mistake }
);

/** What an EXIT or an END is on its way out of. */
type Leaving = Loop | "program" | undefined;

/** What is still to be left once a loop has ended. */
function beyond(loop: Loop, leaving: Leaving): Leaving {
  return leaving === loop ? undefined : leaving;
}

class Interpreter {
  readonly printed: string[] = [];
  line = 1;
  private readonly memory: Memory;
  private readonly evaluator: Evaluator;

  constructor(
    private readonly state: RunState,
    vocabulary: Vocabulary,
  ) {
    this.memory = new Memory(state.limits.cells);
    this.evaluator = new Evaluator(state, this.memory, vocabulary);
  }

  runAll(statements: Statement[]): Leaving {
    for (const statement of statements) {
      this.reach(statement.line);
      const leaving = this.runOne(statement);
      if (leaving) return leaving;
    }
    return undefined;
  }

  private reach(line: number): void {
    this.line = line;
    this.state.spend(1);
  }

  private runOne(statement: Statement): Leaving {
    switch (statement.kind) {
      case "let":
        this.assign(statement.name, statement.key, statement.value);
        return undefined;
      case "dim":
        this.memory.makeArray(statement.name);
        return undefined;
      case "print":
        this.print(statement.parts);
        return undefined;
      case "order":
        this.evaluator.call(statement);
        this.checkOrders();
        return undefined;
      case "if":
        return this.choose(statement.branches);
      case "while":
        return this.repeat(statement.condition, statement.body, statement.line);
      case "for":
        return this.count(statement, statement.line);
      case "each":
        return this.visit(statement, statement.line);
      case "leave":
        return statement.what;
    }
  }

  private assign(name: string, key: Expression | undefined, value: Expression): void {
    const { memory, evaluator } = this;
    if (key) memory.setEntry(name, evaluator.value(key), evaluator.value(value));
    else memory.setVariable(name, evaluator.value(value));
  }

  private print(parts: Expression[]): void {
    const { evaluator, printed, state } = this;
    if (printed.length >= state.limits.printedLines) {
      throw new BasicError(t("basic.error.tooManyLines", { limit: state.limits.printedLines }));
    }
    printed.push(parts.reduce((text, part) => evaluator.join(text, evaluator.value(part)), ""));
  }

  private checkOrders(): void {
    const { totals, limits } = this.state;
    if (totals.orderSet.size <= limits.orders) return;
    throw new BasicError(t("basic.error.tooManyOrders", { limit: limits.orders }));
  }

  private choose(branches: Branch[]): Leaving {
    for (const { line, condition, body } of branches) {
      this.line = line;
      if (!condition || this.evaluator.holds("IF", condition)) return this.runAll(body);
    }
    return undefined;
  }

  private repeat(condition: Expression, body: Statement[], line: number): Leaving {
    let leaving: Leaving;
    while (!leaving) {
      this.reach(line);
      if (!this.evaluator.holds("WHILE", condition)) break;
      leaving = this.runAll(body);
    }
    return beyond("WHILE", leaving);
  }

  private count(loop: CountingLoop, line: number): Leaving {
    const { evaluator } = this;
    const [from, to] = [evaluator.number("FOR", loop.from), evaluator.number("TO", loop.to)];
    const step = loop.step ? evaluator.number("STEP", loop.step) : 1;
    if (step === 0) throw new BasicError(t("basic.error.zeroStep"));

    // With some slack, so that 0 TO 0.3 STEP 0.1 does not stop short.
    const last = (to - from) / step + 1e-9;
    let leaving: Leaving;
    for (let round = 0; round <= last && !leaving; round++) {
      this.reach(line);
      this.memory.setVariable(loop.name, finite(from + round * step));
      leaving = this.runAll(loop.body);
    }
    return beyond("FOR", leaving);
  }

  private visit(loop: EachLoop, line: number): Leaving {
    const places = this.select(loop);
    this.memory.claim(places.length);
    let leaving: Leaving;
    for (const place of places) {
      this.reach(line);
      this.memory.setVariable(loop.name, place);
      leaving = this.runAll(loop.body);
      if (leaving) break;
    }
    this.memory.claim(-places.length);
    return beyond("FOR", leaving);
  }

  /** WHERE and BY are worked out for the whole list before the body first runs. */
  private select({ name, list, where, by, descending }: EachLoop): Place[] {
    const { evaluator, memory } = this;
    const value = evaluator.value(list);
    if (typeof value !== "object" || value.kind !== "list") {
      throw new BasicError(t("basic.error.notList", { kind: kindOf(value) }));
    }
    this.state.spend(value.hexes.length);
    const ranked = value.hexes.flatMap((hex) => {
      const place = { kind: value.of, hex };
      memory.setVariable(name, place);
      if (where && !evaluator.holds("WHERE", where)) return [];
      return { place, rank: by ? evaluator.number("BY", by) : 0 };
    });
    if (by) ranked.sort((a, b) => (descending ? b.rank - a.rank : a.rank - b.rank));
    return ranked.map(({ place }) => place);
  }
}

function mistakeOf(error: unknown, line: number): Mistake {
  if (error instanceof BasicError) return { line: error.line ?? line, message: error.message };
  throw error;
}

/** The first mistake that can be found without running a program. */
export function check(source: string, added?: ProgramWords[]): Mistake | undefined {
  try {
    parse(source, vocabularyWith(added));
    return undefined;
  } catch (error) {
    return mistakeOf(error, 1);
  }
}

export function interpret(
  source: string,
  input: ProgramInput,
  limits = usualLimits,
  random = Math.random,
): RunResult {
  const state = new RunState(input, limits, random);
  const vocabulary = vocabularyWith(input.added);
  const interpreter = new Interpreter(state, vocabulary);
  const { printed } = interpreter;
  try {
    interpreter.runAll(parse(source, vocabulary));
    return { printed, steps: state.steps, orderSet: state.totals.orderSet };
  } catch (error) {
    return { printed, steps: state.steps, mistake: mistakeOf(error, interpreter.line) };
  }
}
