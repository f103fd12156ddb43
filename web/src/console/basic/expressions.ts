import { t } from "../../text/t";
import { type Builtin, paramsOf, takes } from "./builtin";
import { BasicError, limits } from "./limits";
import type { Tokens } from "./tokens";
import type { Value } from "./values";

export interface Call<Result> {
  name: string;
  builtin: Builtin<Result>;
  args: Expression[];
}

export type Expression =
  | { kind: "constant"; value: number | string }
  /** A variable, or else a function that needs no arguments. */
  | { kind: "name"; name: string }
  | { kind: "entry"; name: string; key: Expression }
  | ({ kind: "call" } & Call<Value | boolean>)
  | { kind: "not" | "negative"; operand: Expression }
  /** Operators of one rank, kept flat so that a long sum is not a deep tree. */
  | { kind: "chain"; first: Expression; rest: { operator: string; operand: Expression }[] };

function chain(
  tokens: Tokens,
  operators: string[],
  part: (tokens: Tokens) => Expression,
): Expression {
  const first = part(tokens);
  const rest = [];
  while (operators.some((operator) => tokens.sees(operator))) {
    rest.push({ operator: tokens.take().text, operand: part(tokens) });
  }
  return rest.length > 0 ? { kind: "chain", first, rest } : first;
}

export function parseExpression(tokens: Tokens): Expression {
  return tokens.nested(() => chain(tokens, ["OR"], conjunction));
}

function conjunction(tokens: Tokens): Expression {
  return chain(tokens, ["AND"], comparison);
}

function comparison(tokens: Tokens): Expression {
  if (tokens.skips("NOT")) return { kind: "not", operand: tokens.nested(() => comparison(tokens)) };
  const { line } = tokens.next;
  const compared = sum(tokens);
  const sees = (): boolean => ["=", "<>", "<", "<=", ">", ">="].some((sign) => tokens.sees(sign));
  if (!sees()) return compared;
  const rest = [{ operator: tokens.take().text, operand: sum(tokens) }];
  if (sees()) throw new BasicError(t("basic.error.chainedComparison"), line);
  return { kind: "chain", first: compared, rest };
}

function sum(tokens: Tokens): Expression {
  return chain(tokens, ["+", "-"], product);
}

function product(tokens: Tokens): Expression {
  return chain(tokens, ["*", "/", "MOD"], factor);
}

function factor(tokens: Tokens): Expression {
  if (tokens.skips("-")) return { kind: "negative", operand: tokens.nested(() => factor(tokens)) };
  if (tokens.skips("(")) return closedBy(")", tokens);
  const { kind, text, line } = tokens.next;
  if (kind === "name") return named(tokens);
  if (kind !== "number" && kind !== "text") throw tokens.unexpected(t("basic.expected.value"));

  tokens.take();
  const value = kind === "number" ? Number(text) : text;
  if (value === Infinity) throw new BasicError(t("basic.error.tooLarge"), line);
  if (text.length > limits.text) {
    throw new BasicError(t("basic.error.textTooLong", { limit: limits.text }), line);
  }
  return { kind: "constant", value };
}

export function closedBy(bracket: string, tokens: Tokens): Expression {
  const inner = parseExpression(tokens);
  tokens.expect(bracket);
  return inner;
}

function named(tokens: Tokens): Expression {
  const { text: name, line } = tokens.take();
  if (tokens.skips("[")) return { kind: "entry", name, key: closedBy("]", tokens) };
  if (!tokens.skips("(")) return { kind: "name", name };

  const builtin = tokens.vocabulary.functions.get(name);
  if (!builtin) throw new BasicError(t("basic.error.unknownFunction", { name }), line);
  const args = tokens.sees(")") ? [] : parseArguments(tokens);
  tokens.expect(")");
  if (!takes(builtin, args.length))
    throw new BasicError(t("basic.error.usage", { usage: usageOfFunction(name, builtin) }), line);
  return { kind: "call", name, builtin, args };
}

export function parseArguments(tokens: Tokens): Expression[] {
  const args = [parseExpression(tokens)];
  while (tokens.skips(",")) args.push(parseExpression(tokens));
  return args;
}

export function usageOfFunction(name: string, builtin: Builtin<unknown>): string {
  return builtin.params.length > 0 ? `${name}(${paramsOf(builtin)})` : name;
}
