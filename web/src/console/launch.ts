import { Refusal } from "../api/http";
import { unlessPlaying } from "../game/commands/command";
import { type Plan, samePlan } from "../game/orders/plan";
import type { Position } from "../game/position";
import type { Table } from "../game/table";
import { plural } from "../ui/words";
import type { Outcome } from "./basic/interpreter";
import type { Job } from "./worker";

/** Set by the bundler. */
declare const CONSOLE_WORKER_URL: string;

/** Each run has a worker of its own, so nothing of it outlives it. */
export function runInWorker(job: Job, stop: AbortSignal): Promise<Outcome> {
  const stopped = new Refusal("Stopped. Your draft is as it was.");
  if (stop.aborted) return Promise.reject(stopped);
  const worker = new Worker(CONSOLE_WORKER_URL);
  return new Promise<Outcome>((resolve, reject) => {
    stop.addEventListener("abort", () => reject(stopped));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      reject(
        new Refusal("The program could not be run. Check your connection, or reload the page."),
      );
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** Makes a program's plan the draft, as one edit. Gives what changed, if anything did. */
export function adopt(
  table: Table,
  position: Position,
  before: Plan,
  plan: Plan,
): string | undefined {
  const { draft } = table;
  if (samePlan(plan, before)) return undefined;
  const reason = unlessPlaying(table);
  if (reason) throw new Refusal(reason);
  if (draft.position.value !== position || draft.plan.value !== before) {
    throw new Refusal("The turn or your orders changed while the program ran. Run it again.");
  }
  draft.replace(plan);
  table.desk.selection.value = undefined;
  const orders = plural(draft.unconfirmed.value.length, "order");
  return `Your draft now has ${orders} to confirm. Undo takes the whole run back.`;
}
