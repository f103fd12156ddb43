import { t } from "../../text/t";
import { BasicError, limits } from "./limits";
import type { Vocabulary } from "./vocabulary";

export interface Token {
  kind: "number" | "text" | "name" | "keyword" | "sign" | "break" | "end";
  /** Names and keywords are in capitals, and a text has lost its quotes. */
  text: string;
  line: number;
}

export const keywords = new Set(
  (
    "AND BY DESC DIM EACH ELSE ELSEIF END EXIT FOR IF IN LET MOD NEXT NOT OR PRINT STEP THEN TO " +
    "WEND WHERE WHILE"
  ).split(" "),
);

// Phones curl the quotes that are typed on them.
const lexeme =
  /\s+|(?:['‘’]|REM\b).*|(?<number>\d+\.?\d*|\.\d+)|(?<word>[a-z_]\w*)|["“”](?<text>[^"“”]*)["“”]|(?<sign><>|<=|>=|[-+*/=<>()[\],;:])/isy;

function tokensOfLine(source: string, line: number): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; at = lexeme.lastIndex) {
    lexeme.lastIndex = at;
    const found = lexeme.exec(source)?.groups;
    if (!found) {
      const [stray = ""] = source.slice(at);
      if (/["“”]/.test(stray)) throw new BasicError(t("basic.error.openQuote"), line);
      throw new BasicError(t("basic.error.straySign", { stray }), line);
    }
    const { number, text, sign } = found;
    const word = found.word?.toUpperCase();
    if (word) tokens.push({ kind: keywords.has(word) ? "keyword" : "name", text: word, line });
    else if (number) tokens.push({ kind: "number", text: number, line });
    else if (sign) tokens.push({ kind: "sign", text: sign, line });
    else if (text !== undefined) tokens.push({ kind: "text", text, line });
  }
  return [...tokens, { kind: "break", text: "", line }];
}

/** A program's tokens, read from the front. */
export class Tokens {
  private readonly all: Token[];
  private readonly last: Token;
  private at = 0;
  private depth = 0;

  constructor(
    source: string,
    readonly vocabulary: Vocabulary,
  ) {
    const lines = source.slice(0, limits.source).split(/\r\n?|\n/);
    if (source.length > limits.source) {
      throw new BasicError(t("basic.error.programTooLong", { limit: limits.source }), lines.length);
    }
    this.all = lines.flatMap((text, index) => tokensOfLine(text, index + 1));
    this.last = { kind: "end", text: "", line: lines.length };
  }

  get next(): Token {
    return this.all[this.at] ?? this.last;
  }

  take(): Token {
    return this.all[this.at++] ?? this.last;
  }

  /** Whether these keywords or signs come next, one after another. */
  sees(...words: string[]): boolean {
    return words.every((word, ahead) => {
      const token = this.all[this.at + ahead];
      return token?.text === word && token.kind !== "text";
    });
  }

  skips(...words: string[]): boolean {
    const seen = this.sees(...words);
    if (seen) this.at += words.length;
    return seen;
  }

  expect(word: string): void {
    if (!this.skips(word)) throw this.unexpected(word);
  }

  name(): string {
    if (this.next.kind !== "name") throw this.unexpected(t("basic.expected.name"));
    return this.take().text;
  }

  unexpected(wanted: string): BasicError {
    const { kind, text, line } = this.next;
    if (kind === "break" || kind === "end") {
      return new BasicError(t("basic.error.lineEnds", { wanted }), line);
    }
    return new BasicError(
      t("basic.error.unexpected", { wanted, found: kind === "text" ? `"${text}"` : text }),
      line,
    );
  }

  /** All recursion goes through here, so no program can overflow the stack. */
  nested<Parsed>(parse: () => Parsed): Parsed {
    if (++this.depth > limits.nesting) {
      throw new BasicError(t("basic.error.tooDeep", { limit: limits.nesting }), this.next.line);
    }
    const parsed = parse();
    this.depth--;
    return parsed;
  }
}
