import { t } from "../../text/t";
import { type Builtin, paramsOf, takes } from "./builtin";
import {
  type Call,
  closedBy,
  type Expression,
  parseArguments,
  parseExpression,
} from "./expressions";
import { BasicError } from "./limits";
import { Tokens } from "./tokens";
import type { Vocabulary } from "./vocabulary";

export interface Branch {
  line: number;
  /** An ELSE has none. */
  condition?: Expression;
  body: Statement[];
}

export interface CountingLoop {
  kind: "for";
  name: string;
  from: Expression;
  to: Expression;
  step?: Expression;
  body: Statement[];
}

export interface EachLoop {
  kind: "each";
  name: string;
  list: Expression;
  where?: Expression;
  by?: Expression;
  descending: boolean;
  body: Statement[];
}

export type Loop = "FOR" | "WHILE";

type Action =
  | { kind: "let"; name: string; key?: Expression; value: Expression }
  | { kind: "dim"; name: string }
  | { kind: "print"; parts: Expression[] }
  | ({ kind: "order" } & Call<void>)
  | { kind: "if"; branches: Branch[] }
  | { kind: "while"; condition: Expression; body: Statement[] }
  | { kind: "leave"; what: Loop | "program" }
  | CountingLoop
  | EachLoop;

export type Statement = Action & { line: number };

/** What may close a body, and the statement that it belongs to. */
const closers: [words: string[], opener: string][] = [
  [["NEXT"], "FOR"],
  [["WEND"], "WHILE"],
  [["END", "WHILE"], "WHILE"],
  [["ELSEIF"], "IF"],
  [["ELSE"], "IF"],
  [["END", "IF"], "IF"],
];

export function usageOfOrder(name: string, builtin: Builtin<unknown>): string {
  return `${name} ${paramsOf(builtin)}`.trim();
}

class Parser {
  /** The statements whose bodies are being read, the outermost first. */
  private readonly open: string[] = [];

  constructor(private readonly tokens: Tokens) {}

  /** Up to the end of the program, or to whatever closes an open statement. */
  statements(): Statement[] {
    const { tokens } = this;
    const statements: Statement[] = [];
    for (;;) {
      while (tokens.next.kind === "break" || tokens.sees(":")) tokens.take();
      const [words, opener] = closers.find(([closer]) => tokens.sees(...closer)) ?? [];
      if (words && opener && !this.open.includes(opener)) {
        throw new BasicError(
          t("basic.error.strayCloser", { closer: words.join(" "), opener }),
          tokens.next.line,
        );
      }
      if (words || tokens.next.kind === "end") return statements;
      statements.push(this.statement());
      if (!this.atStatementEnd()) throw tokens.unexpected(t("basic.expected.lineEnd"));
    }
  }

  private within(opener: string): Statement[] {
    this.open.push(opener);
    const body = this.tokens.nested(() => this.statements());
    this.open.pop();
    return body;
  }

  private atStatementEnd(): boolean {
    return this.tokens.next.kind === "break" || this.tokens.sees(":") || this.tokens.sees("ELSE");
  }

  private statement(): Statement {
    const { line } = this.tokens.next;
    return { ...this.action(line), line };
  }

  private action(line: number): Action {
    const { tokens } = this;
    if (tokens.skips("PRINT")) return this.print();
    if (tokens.skips("IF")) return this.choice(line);
    if (tokens.skips("FOR", "EACH")) return this.eachLoop(line);
    if (tokens.skips("FOR")) return this.countingLoop(line);
    if (tokens.skips("WHILE")) return this.whileLoop(line);
    if (tokens.skips("EXIT")) return this.exit(line);
    if (tokens.skips("END")) return { kind: "leave", what: "program" };
    if (tokens.skips("DIM")) return { kind: "dim", name: tokens.name() };
    if (tokens.skips("LET")) return this.assignment(tokens.name());
    if (tokens.next.kind === "number") throw new BasicError(t("basic.error.lineNumber"), line);
    if (tokens.next.kind !== "name") throw tokens.unexpected(t("basic.expected.statement"));

    const name = tokens.name();
    if (tokens.sees("=") || tokens.sees("[")) return this.assignment(name);
    const builtin = tokens.vocabulary.orders.get(name);
    if (!builtin) throw new BasicError(t("basic.error.unknownStatement", { name }), line);
    const args = this.atStatementEnd() ? [] : parseArguments(tokens);
    if (!takes(builtin, args.length))
      throw new BasicError(t("basic.error.usage", { usage: usageOfOrder(name, builtin) }), line);
    return { kind: "order", name, builtin, args };
  }

  private assignment(name: string): Action {
    const key = this.tokens.skips("[") ? closedBy("]", this.tokens) : undefined;
    return { kind: "let", name, key, value: this.after("=") };
  }

  private print(): Action {
    const parts: Expression[] = [];
    while (!this.atStatementEnd()) {
      parts.push(parseExpression(this.tokens));
      if (this.tokens.skips(",")) parts.push({ kind: "constant", value: " " });
      else if (!this.tokens.skips(";")) break;
    }
    return { kind: "print", parts };
  }

  private condition(): Expression {
    const condition = parseExpression(this.tokens);
    this.tokens.expect("THEN");
    return condition;
  }

  private choice(first: number): Action {
    const { tokens } = this;
    const condition = this.condition();
    if (tokens.next.kind !== "break") {
      const branches: Branch[] = [{ line: first, condition, body: this.restOfLine() }];
      if (tokens.skips("ELSE")) branches.push({ line: first, body: this.restOfLine() });
      return { kind: "if", branches };
    }

    const branches: Branch[] = [{ line: first, condition, body: this.within("IF") }];
    for (let { line } = tokens.next; tokens.skips("ELSEIF") || tokens.skips("ELSE", "IF"); ) {
      branches.push({ line, condition: this.condition(), body: this.within("IF") });
      line = tokens.next.line;
    }
    const { line } = tokens.next;
    if (tokens.skips("ELSE")) branches.push({ line, body: this.within("IF") });
    if (!tokens.skips("END", "IF")) throw new BasicError(t("basic.error.openIf"), first);
    return { kind: "if", branches };
  }

  private restOfLine(): Statement[] {
    return this.tokens.nested(() => {
      const body = [this.statement()];
      while (this.tokens.skips(":")) body.push(this.statement());
      return body;
    });
  }

  private countingLoop(line: number): CountingLoop {
    const name = this.tokens.name();
    const [from, to, step] = [this.after("="), this.after("TO"), this.perhaps("STEP")];
    return { kind: "for", name, from, to, step, body: this.untilNext(name, line) };
  }

  private eachLoop(line: number): EachLoop {
    const name = this.tokens.name();
    const [list, where, by] = [this.after("IN"), this.perhaps("WHERE"), this.perhaps("BY")];
    const descending = by !== undefined && this.tokens.skips("DESC");
    return { kind: "each", name, list, where, by, descending, body: this.untilNext(name, line) };
  }

  private untilNext(name: string, line: number): Statement[] {
    const body = this.loopBody("FOR");
    if (!this.tokens.skips("NEXT")) throw new BasicError(t("basic.error.openFor"), line);
    if (this.tokens.next.kind === "name" && !this.tokens.skips(name)) {
      throw this.tokens.unexpected(name);
    }
    return body;
  }

  private whileLoop(line: number): Action {
    const [condition, body] = [parseExpression(this.tokens), this.loopBody("WHILE")];
    if (this.tokens.skips("WEND") || this.tokens.skips("END", "WHILE")) {
      return { kind: "while", condition, body };
    }
    throw new BasicError(t("basic.error.openWhile"), line);
  }

  private loopBody(loop: Loop): Statement[] {
    if (!this.atStatementEnd()) throw this.tokens.unexpected(t("basic.expected.lineEnd"));
    return this.within(loop);
  }

  private exit(line: number): Action {
    const what = (["FOR", "WHILE"] as const).find((loop) => this.tokens.skips(loop));
    if (!what) throw this.tokens.unexpected(t("basic.expected.loop"));
    if (!this.open.includes(what))
      throw new BasicError(t("basic.error.strayExit", { loop: what }), line);
    return { kind: "leave", what };
  }

  private after(word: string): Expression {
    this.tokens.expect(word);
    return parseExpression(this.tokens);
  }

  private perhaps(word: string): Expression | undefined {
    return this.tokens.sees(word) ? this.after(word) : undefined;
  }
}

/** Throws a BasicError, with its line, at the first mistake. */
export function parse(source: string, vocabulary: Vocabulary): Statement[] {
  return new Parser(new Tokens(source, vocabulary)).statements();
}
