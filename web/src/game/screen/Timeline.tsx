import type { JSX } from "preact";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import type { WithParts } from "../commands/parts";
import { playOn, replay, skip, turn } from "../commands/reviewing";
import { CommandButton } from "../widgets/CommandButton";

/** Scrubs through the game. A player who has orders to give sees it only with the report. */
export function Timeline({
  parts,
}: WithParts<"game" | "pastTurns" | "playing" | "runner" | "ui">): JSX.Element | null {
  const { pastTurns, ui, playing, game } = parts;
  const last = pastTurns.lastTurn;
  const inPast = pastTurns.turn.value !== undefined;
  const wanted = inPast || pastTurns.replaying.value || ui.tab.value === "report" || !playing.value;
  if (last < 1 || !wanted) return null;

  const at = pastTurns.turn.value ?? last;
  const words = at === 0 ? t("timeline.start") : t("timeline.afterTurn", { turn: at });
  const next = inPast ? at + 1 : playing.value ? last : 1;
  return (
    <section class="timeline" aria-label={t("timeline.label")}>
      {pastTurns.replaying.value ? (
        <CommandButton
          parts={parts}
          command={skip}
          class="primary square"
          aria-label={t("timeline.stop")}
        >
          <Icon name="pause" />
        </CommandButton>
      ) : (
        <CommandButton
          parts={parts}
          command={replay}
          args={[next]}
          class="primary square"
          aria-label={t("timeline.play")}
        >
          <Icon name="play" />
        </CommandButton>
      )}
      <label>
        <span>{words}</span>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-valuetext={words}
          onInput={(event) => parts.runner.run(turn, event.currentTarget.valueAsNumber)}
        />
      </label>
      {game.value.result && inPast && (
        <CommandButton parts={parts} command={playOn} args={[at + 1]}>
          {t("playOn.button")}
        </CommandButton>
      )}
      <CommandButton
        parts={parts}
        command={turn}
        disabledReason={inPast ? undefined : t("timeline.isLatest")}
      >
        {game.value.result ? t("timeline.end") : t("timeline.now")}
      </CommandButton>
    </section>
  );
}
