import type { JSX } from "preact";
import { HexMap } from "../board/hexMap";
import { MapPicture } from "../board/MapPicture";
import { Portrait } from "../portraits/Portrait";
import { t } from "../text/t";
import { Icon } from "../ui/Icon";
import { givers, type Quest } from "./questWords";
import "./campaign.css";

const marches = new HexMap({
  terrain: [
    "~~~~~~~~~~~~~~~~~~~~~~~~",
    "~~~~~...~~~~....~~~...~~",
    "~~~~....^^....T..^....~~",
    "~~.....^^^.....^^..C..~~",
    "~....^^..^..^.....^^..~~",
    "~~.T.....T..^^.....^.~~~",
    "~~^^.........^...^...~~~",
    "~.^^..T.^....T..~~..~~~~",
    "~.......^^.....~~~~~~~.~",
    "~~..^.....T...~~~~~~~..~",
    "~~....T.^....~~~.~~~..~~",
    "~....^...~~~~~~~~~~~~~~~",
    "~~......~~~~...~...~~.~~",
    "~~~..~~~~~~~~.~~~.~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~~~",
  ],
});

const { left, top, right, bottom } = marches.grid.bounds;
const [width, height] = [right - left, bottom - top];

function pointOf({ place }: Quest): { x: number; y: number } {
  const { x, y } = marches.grid.centre(marches.grid.at(place));
  return { x: x - left, y: y - top };
}

interface Props {
  quests: Quest[];
  chosen: Quest;
  onChoose(quest: Quest): void;
}

/** Each quest at its place, with roads from those that lead to it. */
export function CampaignMap({ quests, chosen, onChoose }: Props): JSX.Element {
  const roads = quests.flatMap((to) =>
    quests.filter(({ id }) => to.after.includes(id)).map((from) => ({ from, to })),
  );
  return (
    <div class="map-frame campaign-map" style={{ aspectRatio: `${width} / ${height}` }}>
      <MapPicture hexMap={marches} label={t("quests.map")} />
      <svg viewBox={`0 0 ${width} ${height}`} class="campaign-roads" aria-hidden="true">
        {roads.map(({ from, to }) => {
          const [start, end] = [pointOf(from), pointOf(to)];
          return (
            <path
              key={from.id + to.id}
              d={`M${start.x} ${start.y}L${end.x} ${end.y}`}
              data-state={from.state}
            />
          );
        })}
      </svg>
      {quests.map((quest) => {
        const { x, y } = pointOf(quest);
        return (
          <button
            key={quest.id}
            type="button"
            title={quest.name}
            aria-label={t("quests.marker", { name: quest.name, state: quest.state })}
            aria-current={quest.id === chosen.id || undefined}
            data-state={quest.state}
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            onClick={() => onChoose(quest)}
          >
            <Portrait looks={givers[quest.giver].looks} />
            {quest.state === "won" && <Icon name="check" />}
          </button>
        );
      })}
    </div>
  );
}
