import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AtTable } from "../game/screen/parts";
import { lessonFor, topics } from "./lessons";
import { setGuided } from "./progress";

function Card({ table, onEnd }: AtTable & { onEnd(): void }): JSX.Element {
  const { topic, text, at, press } = lessonFor(table);
  const { desk, world } = table;

  useEffect(() => {
    desk.beacons.value = at ? [world.atlas.grid.at(at)] : [];
    const button = document.querySelector(`[data-command="${press}"]`);
    button?.toggleAttribute("data-pointed", true);
    return () => {
      desk.beacons.value = [];
      button?.removeAttribute("data-pointed");
    };
  }, [at, press, desk.selection.value]);

  return (
    <section class="guide" aria-label="Guide">
      <header>
        <h2>{topic}</h2>
        <small>
          {topics.indexOf(topic) + 1} of {topics.length}
        </small>
        <button type="button" class="place" onClick={onEnd}>
          End the guide
        </button>
      </header>
      <p aria-live="polite">{text}</p>
    </section>
  );
}

/** Says what to do next in the first game, and rings where to do it. */
export function Guide({ table }: AtTable): JSX.Element | null {
  const [ended, setEnded] = useState(false);
  if (ended || !table.playing.value) return null;
  const end = (): void => {
    setGuided(undefined);
    setEnded(true);
  };
  return <Card table={table} onEnd={end} />;
}
