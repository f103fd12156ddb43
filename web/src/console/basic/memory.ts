import { t } from "../../text/t";
import { BasicError } from "./limits";
import { cellsOf, keyOf, type Value } from "./values";

interface Store {
  entries: Map<string, Value>;
  cells: number;
}

/** A program's variables and arrays, and the count of all that it holds. */
export class Memory {
  private readonly variables = new Map<string, Value>();
  private readonly arrays = new Map<string, Store>();
  private cells = 0;

  constructor(private readonly limit: number) {}

  /** A negative number gives cells back. */
  claim(cells: number): void {
    this.cells += cells;
    if (this.cells <= this.limit) return;
    throw new BasicError(t("basic.error.outOfMemory", { limit: this.limit }));
  }

  variable(name: string): Value | undefined {
    return this.variables.get(name);
  }

  setVariable(name: string, value: Value): void {
    const old = this.variables.get(name);
    this.claim(cellsOf(value) - (old === undefined ? 0 : cellsOf(old)));
    this.variables.set(name, value);
  }

  hasArray(name: string): boolean {
    return this.arrays.has(name);
  }

  /** Makes it, or empties it. */
  makeArray(name: string): void {
    this.claim(-(this.arrays.get(name)?.cells ?? 0));
    this.arrays.set(name, { entries: new Map(), cells: 0 });
  }

  entry(name: string, key: Value): Value {
    return this.array(name).entries.get(keyOf(key)) ?? 0;
  }

  setEntry(name: string, key: Value, value: Value): void {
    const [array, slot] = [this.array(name), keyOf(key)];
    const old = array.entries.get(slot);
    const more = cellsOf(value) + (old === undefined ? cellsOf(key) : -cellsOf(old));
    this.claim(more);
    array.cells += more;
    array.entries.set(slot, value);
  }

  private array(name: string): Store {
    const array = this.arrays.get(name);
    if (array) return array;
    throw new BasicError(t("basic.error.notArray", { name }));
  }
}
