import type { JSX } from "preact";
import { unlessPlaying } from "../../game/commands/guards";
import type { PartName, WithParts } from "../../game/commands/parts";
import { deselect } from "../../game/commands/picking";
import { seatName } from "../../game/model/naming";
import { CommandButton } from "../../game/widgets/CommandButton";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import type { WithEmpire } from "./commands";
import { findThing, nameOf, purposeOf } from "./content";
import { Drawing } from "./Drawing";
import { postOf, seenIn, settlementOn, type Unit } from "./holdings";
import { isSamePlace } from "./ownOrders";
import { buildingsOf } from "./PeoplePage";
import { UnitButtons } from "./UnitsPage";

type Props = WithParts<PartName> & WithEmpire;

function PickedUnit(props: Props & { unit: Unit }): JSX.Element {
  const { parts, empire, unit } = props;
  const thing = findThing(empire.content, unit.kind);
  return (
    <section class="hex-card picked-unit" aria-label={nameOf(unit.kind)}>
      <header>
        <Drawing of={unit.kind} />
        <div>
          <h2>{nameOf(unit.kind)}</h2>
          <small>
            {thing &&
              joinWithDots([
                purposeOf(empire.content, thing),
                t("economy.unit.fuel", { fuel: thing.fuel ?? 0 }),
              ])}
          </small>
          <small class="next-step">{t("economy.unit.hint")}</small>
        </div>
      </header>
      <div class="order-line">
        <UnitButtons {...props} />
        <CommandButton parts={parts} command={deselect} class="primary">
          {t("economy.unit.done")}
        </CommandButton>
      </div>
    </section>
  );
}

/** The settlement and the units on the selected hex. The player's own are buttons. */
function OnHex({ parts, empire, commands }: Props): JSX.Element | null {
  const [hex, shown] = [parts.ui.selection.value?.hex, parts.shown.value];
  if (hex === undefined) return null;
  const isOwn = (seat: number | null): boolean =>
    seat === parts.setup.seat && !unlessPlaying(parts);
  const [place, settlement] = [parts.setup.hexMap.grid.coord(hex), settlementOn(shown, hex)];
  const units = seenIn(shown).units.filter((unit) =>
    isSamePlace(place, isOwn(unit.seat) ? postOf(parts, unit) : unit.hex),
  );
  if (!settlement && units.length === 0) return null;
  const people = settlement && (
    <>
      <Drawing of="people" />
      {joinWithDots([
        t("economy.people.count", { people: settlement.people }),
        buildingsOf(settlement),
      ])}
    </>
  );
  return (
    <div class="on-hex">
      {settlement && isOwn(settlement.holder) ? (
        <CommandButton parts={parts} command={commands.town} args={[hex]}>
          {people}
        </CommandButton>
      ) : (
        people && <p>{people}</p>
      )}
      {units.map(({ id, seat, kind }) => {
        const thing = findThing(empire.content, kind);
        return isOwn(seat) ? (
          <CommandButton key={id} parts={parts} command={commands.unit} args={[id]}>
            <Drawing of={kind} />
            {nameOf(kind)}
          </CommandButton>
        ) : (
          <p key={id} title={seatName(parts.game.value, seat)}>
            <Drawing of={kind} />
            {joinWithDots([nameOf(kind), thing && purposeOf(empire.content, thing)])}
          </p>
        );
      })}
    </div>
  );
}

export function MapCards(props: Props): JSX.Element {
  const unit = unlessPlaying(props.parts) ? undefined : props.empire.picked(props.parts);
  return unit ? <PickedUnit {...props} unit={unit} /> : <OnHex {...props} />;
}
