import type { JSX } from "preact";
import { RulesSection } from "../../rules/RulesText";
import { joinWithDots } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { Drawing } from "./Amounts";
import { Book } from "./book";
import { nameOf, stationUses } from "./names";
import { stations } from "./ship";

export function VoyageRules({ version }: { version?: number }): JSX.Element {
  const { value: book, error } = useLoaded(() => Book.load(version), [version]);
  if (!book) return <Failure error={error} />;
  const { ship, guns, weapons, paces, upkeep, meetings } = book.content;
  return (
    <>
      <RulesSection title={t("voyage.rules.sailingTitle")}>
        <p>
          {rich("voyage.rules.sailing", { repair: upkeep.repair, hexes: upkeep.hexes_in_want })}
        </p>
        <ul>
          {paces.map(({ id, hexes, eats }) => (
            <li key={id}>
              <b>{nameOf(id)}</b>{" "}
              {joinWithDots([
                t("voyage.helm.hexes", { hexes }),
                t("voyage.helm.eats", { eats: eats / 10 }),
              ])}
            </li>
          ))}
        </ul>
        <p>
          {rich("voyage.rules.stations", {
            aim: guns.per_station,
            energy: upkeep.per_station / 10,
          })}
        </p>
        <ul>
          {stations.map((id) => (
            <li key={id}>
              <b>{nameOf(id)}</b> {stationUses[id]}
            </li>
          ))}
        </ul>
      </RulesSection>
      <RulesSection title={t("voyage.rules.storiesTitle")}>
        <p>{rich("voyage.rules.events", { coast: meetings.coast, sea: meetings.sea })}</p>
        <p>{t("voyage.crew.about")}</p>
        <p>
          {rich("voyage.rules.charters", {
            supply: ship.charter,
            every: meetings.signal_every,
            turns: meetings.signal_turns,
          })}
        </p>
      </RulesSection>
      <RulesSection title={t("voyage.rules.gunsTitle")}>
        <p>
          {rich("voyage.rules.guns", { reach: ship.reach, blast: ship.blast, chance: guns.chance })}
        </p>
        <ul class="drawn-rows">
          {weapons.map(({ id, shots, barrages }) => (
            <li key={id}>
              <Drawing of={id} />
              <p>
                {nameOf(id)}
                <small>{t("voyage.rules.weapon", { shots, barrages: barrages ?? 0, id })}</small>
              </p>
            </li>
          ))}
        </ul>
        <p>
          {rich("voyage.rules.sinking", {
            hit: ship.hit,
            prize: ship.prize,
            turns: ship.turns_without,
          })}
        </p>
      </RulesSection>
    </>
  );
}
