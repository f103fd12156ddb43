import type { ReadonlySignal, Signal } from "@preact/signals";

/** An object whose signals others may read, and change only through its methods. */
export type ReadonlySignals<Owner> = {
  readonly [Key in keyof Owner]: Owner[Key] extends Signal<infer Value>
    ? ReadonlySignal<Value>
    : Owner[Key];
};
