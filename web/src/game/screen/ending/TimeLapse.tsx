import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { MapPicture } from "../../../board/MapPicture";
import { prefersReducedMotion } from "../../../board/viewport";
import { t } from "../../../text/t";
import { IconButton } from "../../../ui/Icon";
import type { WithParts } from "../../commands/parts";
import { playOn } from "../../commands/reviewing";
import { seatNamer } from "../../draw/seatNames";
import { CommandButton } from "../../widgets/CommandButton";
import { ownersPainter } from "./paintOwners";

type Frames = Schemas["Story"]["frames"];

function ownersOf(runs: number[], size: number): Uint8Array {
  const owners = new Uint8Array(size);
  for (let at = 0, hex = 0; at < runs.length; at += 2) {
    const [owner = 0, count = 0] = runs.slice(at, at + 2);
    owners.fill(owner, hex, hex + count);
    hex += count;
  }
  return owners;
}

/** The whole game in a few seconds. Until its frames come, it shows the sea and the bare land. */
export function TimeLapse({
  parts,
  frames = [],
}: WithParts<"colourOf" | "game" | "runner" | "setup"> & { frames?: Frames }): JSX.Element {
  const { hexMap } = parts.setup;
  const game = parts.game.value;
  const last = Math.max(0, frames.length - 1);
  const [chosen, choose] = useState(prefersReducedMotion() ? Infinity : 0);
  const [isRunning, setRunning] = useState(!prefersReducedMotion());
  const at = Math.min(chosen, last);
  const plays = isRunning && at < last;

  useEffect(() => {
    if (!plays) return;
    const timer = setTimeout(() => choose(at + 1), Math.min(350, 7000 / last));
    return () => clearTimeout(timer);
  }, [plays, at]);
  const frame = frames[at];
  const paint = useMemo(() => {
    const nameOf = seatNamer(game, parts.colourOf, at === last ? game.winners.slice(0, 3) : []);
    return frame && ownersPainter(parts, ownersOf(frame.owners, hexMap.grid.size), nameOf);
  }, [frame]);

  const turn = frame?.turn ?? 0;
  const words = turn === 0 ? t("timeline.start") : t("timeline.afterTurn", { turn });
  const { left, top, right, bottom } = hexMap.grid.bounds;
  return (
    <figure class="time-lapse">
      <div style={{ aspectRatio: `${Math.max(1.3, (right - left) / (bottom - top))}` }}>
        <MapPicture hexMap={hexMap} paint={paint} label={t("ending.timeLapse")} />
      </div>
      {last > 0 && (
        <figcaption class="timeline">
          <IconButton
            icon={plays ? "pause" : "play"}
            label={plays ? t("timeline.stop") : t("ending.playTimeLapse")}
            onClick={() => {
              if (at === last) choose(0);
              setRunning(!plays);
            }}
          />
          <label>
            <span>{words}</span>
            <input
              type="range"
              max={last}
              value={at}
              aria-valuetext={words}
              onInput={(event) => {
                setRunning(false);
                choose(event.currentTarget.valueAsNumber);
              }}
            />
          </label>
          <CommandButton parts={parts} command={playOn} args={[Math.min(turn + 1, game.turn - 1)]}>
            {t("playOn.button")}
          </CommandButton>
        </figcaption>
      )}
    </figure>
  );
}
