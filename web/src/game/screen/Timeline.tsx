import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";
import { perform } from "../commands/command";
import { replay, skip, turn } from "../commands/reviewing";
import { type AtTable, Do } from "./parts";

/** Scrubs through the game. A player who has orders to give sees it only with the report. */
export function Timeline({ table }: AtTable): JSX.Element | null {
  const { review, desk, playing, game } = table;
  const last = review.lastTurn;
  const inPast = review.turn.value !== undefined;
  const wanted = inPast || review.replaying.value || desk.tab.value === "report" || !playing.value;
  if (last < 1 || !wanted) return null;

  const at = review.turn.value ?? last;
  const words = at === 0 ? "The start" : `After turn ${at}`;
  const next = inPast ? at + 1 : playing.value ? last : 1;
  return (
    <section class="timeline" aria-label="Timeline">
      {review.replaying.value ? (
        <Do table={table} command={skip} class="primary square" aria-label="Stop">
          <Icon name="pause" />
        </Do>
      ) : (
        <Do table={table} command={replay} args={[next]} class="primary square" aria-label="Play">
          <Icon name="play" />
        </Do>
      )}
      <label>
        <span>{words}</span>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-valuetext={words}
          onInput={(event) => perform(table, turn, event.currentTarget.valueAsNumber)}
        />
      </label>
      <Do table={table} command={turn} barred={inPast ? undefined : "This is the latest turn."}>
        {game.value.result ? "End" : "Now"}
      </Do>
    </section>
  );
}
