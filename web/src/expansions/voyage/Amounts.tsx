import type { JSX } from "preact";
import { t } from "../../text/t";
import { Picture, withSign } from "../Picture";
import { drawingOf } from "./drawings";
import { nameOf } from "./names";

export function Drawing({ of }: { of: string }): JSX.Element | null {
  const shapes = drawingOf(of);
  return shapes ? <Picture shapes={shapes} /> : null;
}

/** Gains and losses, by the names that events use. */
export function Changes({ change }: { change: Record<string, number> }): JSX.Element {
  return (
    <span class="ship-chips">
      {Object.entries(change)
        .filter(([, amount]) => amount !== 0)
        .map(([name, amount]) => (
          <span key={name} class={amount > 0 ? "gain" : "loss"}>
            <Drawing of={name} />
            {t("voyage.change", { name: nameOf(name), change: withSign(amount) })}
          </span>
        ))}
    </span>
  );
}

/** A named number from 0 to `most`, with a bar. */
export function Gauge(props: {
  of: string;
  value: number;
  most?: number;
  colour?: string;
}): JSX.Element {
  const { of, value, most = 10, colour = value <= most / 5 ? "var(--bad)" : undefined } = props;
  return (
    <li class="gauge" style={{ "--filled": value / most, "--colour": colour }}>
      <Drawing of={of} />
      <span>{nameOf(of)}</span> <b>{value}</b>
    </li>
  );
}
