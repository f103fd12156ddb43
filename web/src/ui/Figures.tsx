import type { JSX } from "preact";

/** A row of large numbers. */
export function Figures({
  of,
}: {
  of: [name: string, figure: string, note?: string][];
}): JSX.Element {
  return (
    <dl class="card figures">
      {of.map(([name, figure, note]) => (
        <div key={name}>
          <dt class="overline">{name}</dt>
          <dd>
            <strong>{figure}</strong> {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
