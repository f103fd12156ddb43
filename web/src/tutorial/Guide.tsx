import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WithParts } from "../game/commands/parts";
import { t } from "../text/t";
import { classicCourse } from "./lessons";
import { setGuided } from "./progress";

function Card({
  parts,
  onEnd,
}: WithParts<"draft" | "expansions" | "pastTurns" | "position" | "setup" | "ui"> & {
  onEnd(): void;
}): JSX.Element {
  const { topics, lessonFor } =
    parts.expansions.find(({ course }) => course)?.course ?? classicCourse;
  const { topic, text, at, press } = lessonFor(parts);
  const { ui, setup } = parts;
  const names = Object.keys(topics);

  useEffect(() => {
    ui.setGuideHexes(at ? [setup.hexMap.grid.at(at)] : []);
    const button = document.querySelector(`[data-command="${press}"]`);
    button?.toggleAttribute("data-pointed", true);
    return () => {
      ui.setGuideHexes([]);
      button?.removeAttribute("data-pointed");
    };
  }, [at, press, ui.selection.value, parts.pastTurns.playback.value]);

  useEffect(() => {
    ui.setGuideText(text);
    return () => ui.setGuideText("");
  }, [text]);

  return (
    <section class="guide" aria-label={t("guide.label")}>
      <header>
        <h2>{topics[topic]}</h2>
        <small>
          {t("guide.progress", { number: names.indexOf(topic) + 1, count: names.length })}
        </small>
        <button type="button" class="place" onClick={onEnd}>
          {t("guide.end")}
        </button>
      </header>
      <p aria-live="polite">{text}</p>
    </section>
  );
}

/** Says what to do next in the first game, and rings where to do it. */
export function Guide({
  parts,
}: WithParts<
  "draft" | "expansions" | "pastTurns" | "playing" | "position" | "setup" | "ui"
>): JSX.Element | null {
  const [ended, setEnded] = useState(false);
  const { playAlone, playback } = parts.pastTurns;
  if (ended || !parts.playing.value || (playAlone && playback.value)) return null;
  const end = (): void => {
    setGuided(undefined);
    setEnded(true);
  };
  return <Card parts={parts} onEnd={end} />;
}
