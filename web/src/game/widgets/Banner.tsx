import type { ComponentChildren, JSX } from "preact";

interface Props {
  tone?: "plain" | "warn" | "bad";
  text: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A notice over the map. One that warns is read out at once. */
export function Banner({ tone = "plain", text, children }: Props): JSX.Element {
  return (
    <div class={`banner ${tone}`}>
      <p role={tone === "plain" ? undefined : "alert"}>{text}</p>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}
