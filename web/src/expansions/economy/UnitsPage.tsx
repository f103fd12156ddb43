import type { JSX } from "preact";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import type { WithEmpire } from "./commands";
import { findThing, nameOf, purposeOf } from "./content";
import { Drawing } from "./Drawing";
import { ownUnits, postOf, stanceOf, type Unit, willSettle } from "./holdings";
import { settle, stance } from "./unitCommands";

type Props = WithParts<PartName> & WithEmpire;

export function UnitButtons({ parts, empire, unit }: Props & { unit: Unit }): JSX.Element {
  const withdraws = stanceOf(parts, unit) === "withdraw";
  return (
    <>
      {findThing(empire.content, unit.kind)?.role === "settlers" && (
        <CommandButton
          parts={parts}
          command={settle}
          args={[unit.id]}
          aria-pressed={willSettle(parts, unit)}
        >
          {t("economy.unit.settle")}
        </CommandButton>
      )}
      <CommandButton
        parts={parts}
        command={stance}
        args={[unit.id, withdraws ? "stand" : "withdraw"]}
        aria-pressed={withdraws}
      >
        {t("economy.unit.withdraws")}
      </CommandButton>
    </>
  );
}

export function UnitsPage(props: Props): JSX.Element {
  const { parts, empire, commands } = props;
  const [units, { limits, rates }] = [ownUnits(parts), empire.content];
  const numbers = { range: limits.unit_range, most: limits.units, food: rates.unit_food };
  return (
    <>
      <p class="muted">{t("economy.units.about", numbers)}</p>
      {units.length === 0 && <p>{t("economy.units.none")}</p>}
      <ul class="drawn-rows unit-rows">
        {units.map((unit) => {
          const thing = findThing(empire.content, unit.kind);
          const place = nameOfPlace(parts.setup.hexMap, postOf(parts, unit));
          return (
            <li key={unit.id}>
              <Drawing of={unit.kind} />
              <p>
                {t("economy.thingAt", { name: nameOf(unit.kind), place })}
                <small>{thing && purposeOf(empire.content, thing)}</small>
              </p>
              <UnitButtons {...props} unit={unit} />
              <CommandButton parts={parts} command={commands.unit} args={[unit.id]}>
                {t("economy.unit.march")}
              </CommandButton>
            </li>
          );
        })}
      </ul>
    </>
  );
}
