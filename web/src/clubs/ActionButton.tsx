import type { JSX } from "preact";
import { ask } from "../base/question";
import type { Action } from "../ui/hooks";

interface Props {
  action: Action;
  run(): Promise<unknown>;
  /** A question and its explanation, to be agreed to first. */
  confirm?: [question: string, warning: string];
  class?: string;
  label?: string;
  children: string;
}

export function ActionButton({
  action,
  run,
  confirm,
  class: kind,
  label,
  children,
}: Props): JSX.Element {
  async function click(): Promise<void> {
    if (!confirm || (await ask(confirm[0], [confirm[1]], [children]))) await action.run(run);
  }
  return (
    <button type="button" class={kind} aria-label={label} disabled={action.busy} onClick={click}>
      {children}
    </button>
  );
}
