import type { JSX } from "preact";
import { groupBy } from "../../base/groupBy";
import { show } from "../../game/commands/looking";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { SeatBadge } from "../../game/widgets/SeatLabel";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { ShortList } from "../../ui/ShortList";
import { Picture } from "../Picture";
import { Amount } from "./Amount";
import { PackPicture } from "./ComingWaves";
import type { Catalogue } from "./catalogue";
import { spellDrawings, towerDrawings } from "./drawings";
import { seenIn, type Wave, waveOf } from "./field";
import { gradeName, packName, shortNumber, spellName, total } from "./words";

type Props = WithParts<PartName> & { catalogue: Catalogue };

function Leaks({ wave }: { wave: Wave }): JSX.Element | null {
  const groups = [
    ...groupBy(
      wave.creeps.filter(({ lives }) => lives > 0),
      ({ road, creep }) => `${road} ${creep}`,
    ),
  ];
  if (groups.length === 0) return null;
  return (
    <>
      <h3>{t("siege.report.through")}</h3>
      <ul class="drawn-rows">
        {groups.map(([key, creeps]) => {
          const [first] = creeps;
          const health = total(creeps.map(({ healths }) => healths.at(-1) ?? 100)) / creeps.length;
          return (
            first && (
              <li key={key}>
                <PackPicture pack={first} />
                <p>
                  <b>{t("siege.packCount", { name: packName(first), count: creeps.length })}</b>
                  {joinWithDots([
                    " ",
                    wave.lost.length > 1 &&
                      t("siege.onRoads", { count: 1, roads: String(first.road + 1) }),
                    t("siege.report.healthLeft", { percent: Math.round(health) }),
                  ])}
                </p>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

function Towers({ parts, catalogue, wave }: Props & { wave: Wave }): JSX.Element | null {
  const towers = [...wave.towers].sort((a, b) => b.damage - a.damage);
  if (towers.length === 0) return null;
  return (
    <>
      <h3>{t("siege.report.towers", { wave: wave.wave })}</h3>
      <ShortList key={wave.wave} items={towers} first={10}>
        {(tower) => (
          <div class="tower-deeds">
            <Picture shapes={towerDrawings[tower.kind] ?? []} />
            <p>
              {wave.incomes.length > 1 && <SeatBadge parts={parts} seat={tower.seat} />}{" "}
              <CommandButton
                parts={parts}
                command={show}
                args={[parts.setup.hexMap.grid.at(tower.hex)]}
                class="place"
              >
                {`${gradeName(catalogue, tower)} ${tower.hex.join(",")}`}
              </CommandButton>
            </p>
            <small>
              {catalogue.numbers(tower).damage || tower.damage
                ? t("siege.report.deeds", { damage: shortNumber(tower.damage), kills: tower.kills })
                : t("siege.report.helps")}
            </small>
            <i
              style={{ width: `${(100 * tower.damage) / Math.max(1, towers[0]?.damage ?? 1)}%` }}
            />
          </div>
        )}
      </ShortList>
    </>
  );
}

export function WaveReport({ wave, ...props }: Props & { wave?: Wave }): JSX.Element | null {
  if (!wave) return null;
  return (
    <>
      <Leaks wave={wave} />
      {wave.spells.length > 0 && (
        <ul class="drawn-rows">
          {wave.spells.map(({ seat, spell, hex, tick }) => (
            <li key={`${seat} ${hex}`}>
              <Picture shapes={spellDrawings[spell] ?? []} />
              {t("siege.report.spell", {
                name: spellName(spell),
                at: hex.join(","),
                wasCast: tick !== null,
              })}
            </li>
          ))}
        </ul>
      )}
      <Towers {...props} wave={wave} />
    </>
  );
}

export function Ending(props: Props): JSX.Element {
  const { game, position, pastTurns } = props.parts;
  const { score, rules, seats } = game.value;
  const table = `/siege?difficulty=${rules.siege?.difficulty}&seats=${seats}`;
  return (
    <div class="stack siege-ending">
      <p class="row">
        <Amount of="life" count={seenIn(position.value.view).lives} />
        {score && <b>{t("siege.ending.score", { waves: score.waves, counts: score.counts })}</b>}
        <a href={table}>{score ? t("siege.page.scores") : t("siege.ending.another")}</a>
      </p>
      <div class="turn-report">
        <WaveReport {...props} wave={waveOf(pastTurns.latest.value)} />
      </div>
    </div>
  );
}
