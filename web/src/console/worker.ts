// The entry point of the worker in which one program runs.
import type { Briefing } from "./basic/field";
import { interpret } from "./basic/interpreter";

export interface Job {
  source: string;
  briefing: Briefing;
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  postMessage(interpret(data.source, data.briefing));
});
