import type { ComponentChildren, JSX } from "preact";
import { joinWithDots } from "../../text/format";

interface Props {
  title: string;
  /** What is chosen inside, so that it need not be opened. */
  summary: (string | false)[];
  children: ComponentChildren;
}

/** A section of options that most creators leave alone. */
export function Fold({ title, summary, children }: Props): JSX.Element {
  // A browser cannot point at a wrong field that is folded away.
  const unfold = (event: JSX.TargetedEvent<HTMLDetailsElement>): void => {
    event.currentTarget.open = true;
  };
  return (
    <details class="card fold" onInvalidCapture={unfold}>
      <summary>
        <h2>{title}</h2>
        <small>{joinWithDots(summary)}</small>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
