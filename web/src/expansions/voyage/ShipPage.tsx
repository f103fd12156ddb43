import type { JSX } from "preact";
import { Paths } from "../../board/Paths";
import { disc, ink, type Shape } from "../../board/shapes";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { rich } from "../../text/rich";
import { Icon } from "../../ui/Icon";
import { Gauge } from "./Amounts";
import type { WithVoyage } from "./commands";
import { colourOfPart, stationIcons } from "./drawings";
import { Course, Paces } from "./HelmCard";
import { nameOf, stationUses } from "./names";
import { forecastOf, type Part, rigOf, type Ship, type Station, shipParts, stations } from "./ship";

export type PageProps = WithParts<PartName> & WithVoyage & { ship: Ship; isPresent: boolean };

const [width, height] = [400, 300];
const [wood, dark] = ["#8b5a2b", "#3b2a1b"];

function repeated(count: number, pathAt: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => pathAt(index)).join("");
}

/** From back to front. The ship heads to the right, so her port sweeps are the raised ones behind. */
function shapesOf(colourOf: (part: Part) => string, flag: string): Shape[] {
  return [
    ["M200 30L108 78M200 30l86 34 98 84M200 40L150 180", "none"],
    [
      repeated(4, (at) => `M${136 + 22 * at} 180l-9-20-5-2-9-19 9-4 9 19-1 5 10 21z`),
      colourOf("port_sweeps"),
    ],
    ["M197 14h6v166h-6zM283 56h6v116h-6zM104 70h5v84h-5zM340 160l46-16 2 4-44 20z", wood],
    ["M203 12l36 5-8 5 8 6-36 2z", flag],
    [
      "M162 48h76c9 10 9 20 3 30h-80c6-10 6-20 1-30zM150 83h100c12 16 12 32 2 48H150c9-16 9-32 0-48z",
      colourOf("rigging"),
    ],
    [
      "M264 72h50c11 20 11 40 2 60h-52c8-20 8-40 0-60zM132 58L62 128h68c6-24 6-46 2-70z",
      colourOf("rigging"),
    ],
    ["M44 146h70v96H88C62 222 50 190 44 146z", colourOf("stern")],
    ["M114 176h168v66H114z", colourOf("gun_deck")],
    ["M282 166h40l34-12c-4 40-22 70-50 88h-24z", colourOf("bow")],
    ["M41 140h76v8H41zM114 172h168v7H114zM279 161h43l35-12 1 7-35 12h-44z", wood],
    ["M58 207h56M114 207h168M282 207h58", "none"],
    [repeated(3, (at) => `M${60 + 17 * at} 176v-12a5 5 0 0 1 10 0v12z`), "#fbe9a8"],
    [repeated(5, (at) => `M${128 + 31 * at} 185h16v15h-16z`), dark],
    [repeated(5, (at) => disc(136 + 31 * at, 192.5, 4)), "#aab2b8"],
    [`M-10 238${"q13-9 26 0t26 0".repeat(9)}V310H-10z`, "#5b93b8"],
    [
      repeated(5, (at) => `M${148 + 28 * at} 217l4 2-15 33 1 6-10 21-10-5 10-21 5-3z`),
      colourOf("starboard_sweeps"),
    ],
  ];
}

const places: Record<Station, [x: number, y: number]> = {
  lookout: [158, 27],
  lamp: [36, 100],
  boats: [44, 252],
  galley: [250, 146],
  pumps: [322, 228],
  lifelines: [362, 104],
};

export function ShipPage(props: PageProps): JSX.Element {
  const { parts, commands, ship, isPresent } = props;
  const manned = (isPresent ? rigOf(parts, ship) : ship).stations;
  const forecast = isPresent ? forecastOf(parts) : undefined;
  return (
    <div class="ship-page">
      <div class="ship-drawing">
        <svg viewBox={`0 0 ${width} ${height}`} stroke={ink} aria-hidden="true">
          <Paths
            shapes={shapesOf((part) => colourOfPart(ship.parts[part]), parts.colourOf(ship.seat))}
          />
        </svg>
        {stations.map((station) => (
          <CommandButton
            key={station}
            parts={parts}
            command={commands.man}
            args={[station]}
            title={stationUses[station]}
            aria-pressed={manned.includes(station)}
            style={{
              left: `${(100 * places[station][0]) / width}%`,
              top: `${(100 * places[station][1]) / height}%`,
            }}
          >
            <Icon name={{ path: stationIcons[station] }} />
            <span>{nameOf(station)}</span>
          </CommandButton>
        ))}
      </div>
      <div class="ship-rig">
        {forecast && (
          <>
            <p>
              {rich("voyage.ship.stations", {
                chance: forecast.shot_chance,
                energy: forecast.energy / 10,
              })}
            </p>
            <Paces {...props} />
            <Course {...props} />
          </>
        )}
        <ul class="gauges">
          {shipParts.map((part) => (
            <Gauge
              key={part}
              of={part}
              value={ship.parts[part]}
              most={100}
              colour={colourOfPart(ship.parts[part])}
            />
          ))}
        </ul>
      </div>
      <ul class="station-uses">
        {stations.map((station) => (
          <li key={station}>
            <b>{nameOf(station)}</b> {stationUses[station]}
          </li>
        ))}
      </ul>
    </div>
  );
}
