// The entry point of the worker in which one program runs.

import { interpret } from "./basic/interpreter";
import type { ProgramInput } from "./basic/runState";

export interface Job {
  source: string;
  input: ProgramInput;
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  postMessage(interpret(data.source, data.input));
});
