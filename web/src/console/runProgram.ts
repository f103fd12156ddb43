import { Refusal } from "../api/refusal";
import { unlessPlaying } from "../game/commands/guards";
import type { Parts } from "../game/commands/parts";
import type { Position } from "../game/model/position";
import { type OrderSet, sameOrders } from "../game/orders/orderSet";
import { t } from "../text/t";
import type { RunResult } from "./basic/interpreter";
import type { Job } from "./worker";

/** Set by the bundler. */
declare const CONSOLE_WORKER_URL: string;

/** Each run has a worker of its own, so nothing of it outlives it. */
export function runInWorker(job: Job, stop: AbortSignal): Promise<RunResult> {
  const stopped = new Refusal(t("console.run.stopped"));
  if (stop.aborted) return Promise.reject(stopped);
  const worker = new Worker(CONSOLE_WORKER_URL);
  return new Promise<RunResult>((resolve, reject) => {
    stop.addEventListener("abort", () => reject(stopped));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      reject(new Refusal(t("console.run.failed")));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** Makes a program's orders the draft, as one edit. Gives what changed, if anything did. */
export function applyToDraft(
  parts: Parts<"draft" | "game" | "pastTurns" | "playing" | "setup" | "ui">,
  position: Position,
  before: OrderSet,
  orderSet: OrderSet,
): string | undefined {
  const { draft } = parts;
  if (sameOrders(orderSet, before)) return undefined;
  const reason = unlessPlaying(parts);
  if (reason) throw new Refusal(reason);
  if (draft.position.value !== position || draft.orderSet.value !== before) {
    throw new Refusal(t("console.run.outdated"));
  }
  draft.replace(orderSet);
  parts.ui.select(undefined);
  return t("console.run.drafted", { count: draft.unconfirmed.value.length });
}
