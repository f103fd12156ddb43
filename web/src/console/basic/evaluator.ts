import { t } from "../../text/t";
import { takes, unwrapArgument } from "./builtin";
import { type Call, type Expression, usageOfFunction } from "./expressions";
import { BasicError } from "./limits";
import type { Memory } from "./memory";
import type { RunState } from "./runState";
import { finite, isEqual, numberFor, type Value, written } from "./values";
import type { Vocabulary } from "./vocabulary";

function calculate(operator: string, left: number, right: number): number | boolean {
  if (right === 0 && (operator === "/" || operator === "MOD")) {
    throw new BasicError(t("basic.error.divisionByZero"));
  }
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "MOD":
      return left % right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    default:
      return left >= right;
  }
}

/** Works out expressions, at a step for each part. */
export class Evaluator {
  constructor(
    private readonly state: RunState,
    private readonly memory: Memory,
    private readonly vocabulary: Vocabulary,
  ) {}

  value(expression: Expression): Value {
    const value = this.compute(expression);
    // Whatever is done with a text takes time by its length.
    this.state.spend(typeof value === "string" ? 1 + (value.length >> 4) : 1);
    return typeof value === "boolean" ? Number(value) : value;
  }

  number(user: string, expression: Expression): number {
    return numberFor(user, this.value(expression));
  }

  holds(user: string, expression: Expression): boolean {
    return this.number(user, expression) !== 0;
  }

  call<Result>({ name, builtin, args }: Call<Result>): Result {
    const values = args.map((arg, at) =>
      unwrapArgument(name, builtin.params[at] ?? "value", this.value(arg)),
    );
    return builtin.run(this.state, ...values);
  }

  join(left: Value, right: Value): string {
    const { state } = this;
    const text = [left, right].map((part) => written(part, (hex) => state.nameOf(hex))).join("");
    state.spend(10 + (text.length >> 4));
    if (text.length <= state.limits.text) return text;
    throw new BasicError(t("basic.error.textTooLong", { limit: state.limits.text }));
  }

  private compute(expression: Expression): Value | boolean {
    switch (expression.kind) {
      case "constant":
        return expression.value;
      case "name":
        return this.memory.variable(expression.name) ?? this.bareFunction(expression.name);
      case "entry":
        return this.memory.entry(expression.name, this.value(expression.key));
      case "call":
        return this.call(expression);
      case "not":
        return !this.holds("NOT", expression.operand);
      case "negative":
        return -this.number("-", expression.operand);
      case "chain": {
        let value = this.value(expression.first);
        for (const { operator, operand } of expression.rest) {
          value = this.operate(operator, value, operand);
        }
        return value;
      }
    }
  }

  private bareFunction(name: string): Value | boolean {
    const builtin = this.vocabulary.functions.get(name);
    if (builtin && takes(builtin, 0)) return builtin.run(this.state);
    if (builtin)
      throw new BasicError(t("basic.error.usage", { usage: usageOfFunction(name, builtin) }));
    if (this.memory.hasArray(name)) throw new BasicError(t("basic.error.isArray", { name }));
    throw new BasicError(t("basic.error.noValue", { name }));
  }

  private operate(operator: string, left: Value, operand: Expression): Value {
    if (operator === "AND" || operator === "OR") {
      const first = numberFor(operator, left) !== 0;
      const decided = first === (operator === "OR");
      return Number(decided ? first : this.holds(operator, operand));
    }
    const right = this.value(operand);
    if (operator === "=" || operator === "<>") {
      return Number(isEqual(left, right) === (operator === "="));
    }
    if (operator === "+" && (typeof left === "string" || typeof right === "string")) {
      return this.join(left, right);
    }
    return finite(
      Number(calculate(operator, numberFor(operator, left), numberFor(operator, right))),
    );
  }
}
