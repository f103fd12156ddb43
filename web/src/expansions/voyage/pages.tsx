import type { JSX } from "preact";
import { grown } from "../../board/grid";
import { show } from "../../game/commands/looking";
import { SeatLabel } from "../../game/widgets/SeatLabel";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { Drawing, Gauge } from "./Amounts";
import { Face } from "./Face";
import { nameOf, officers } from "./names";
import type { PageProps } from "./ShipPage";
import { Outcome } from "./Story";
import { cargoes, crews, rounded, seenIn, traits, weapons } from "./ship";

// The plainer pages of the ship's window.

export function CrewPage({ parts, ship }: PageProps): JSX.Element {
  const { ratings } = seenIn(parts.shown.value);
  return (
    <>
      <div class="crews">
        {crews.map((crew) => (
          <section key={crew} aria-label={nameOf(crew)}>
            <Face crew={crew} faith={rounded(ship.crews[crew].faith)} />
            <div>
              <h3>{officers[crew].name}</h3>
              <b>{t("voyage.crew.rating", { crew: nameOf(crew), rating: ratings?.[crew] ?? 0 })}</b>
              <small>{officers[crew].about}</small>
            </div>
            <ul class="gauges">
              {["faith" as const, ...traits].map((trait) => (
                <Gauge key={trait} of={trait} value={rounded(ship.crews[crew][trait])} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <small>{t("voyage.crew.about")}</small>
    </>
  );
}

export function HoldPage({ parts, ship }: PageProps): JSX.Element {
  const { teammates } = seenIn(parts.shown.value);
  return (
    <>
      <ul class="gauges">
        {cargoes.map((cargo) => (
          <Gauge key={cargo} of={cargo} value={rounded(ship.cargo[cargo])} />
        ))}
      </ul>
      <h3>{t("voyage.hold.barrages")}</h3>
      <ul class="gauges">
        {weapons.slice(1).map((weapon) => (
          <Gauge key={weapon} of={weapon} value={ship.barrages[weapon]} most={20} />
        ))}
      </ul>
      <small>{t("voyage.hold.about")}</small>
      {teammates.map(({ seat, hex, cargo, parts: own, returns_on }) => (
        <p key={seat}>
          {rich("voyage.hold.teammate", {
            seat: <SeatLabel parts={parts} seat={seat} />,
            isSunk: returns_on !== null,
            place: nameOfPlace(parts.setup.hexMap, hex),
            water: rounded(cargo.water),
            food: rounded(cargo.food),
            worst: Math.min(...Object.values(own)),
          })}
        </p>
      ))}
    </>
  );
}

export function SignalsPage({ parts, voyage, commands, ship, isPresent }: PageProps): JSX.Element {
  const { signals } = seenIn(parts.shown.value);
  const { hexMap } = parts.setup;
  async function sailTo(hex: number): Promise<void> {
    await parts.runner.run(commands.helm);
    await parts.runner.run(commands.sail, hex);
    const ends = [hexMap.grid.at(ship.hex), hex];
    parts.viewport.fit(grown(hexMap.boxAround(ends), 6), 0, 22, [hexMap.grid.centre(hex)]);
  }
  function goTo(hex: number): void {
    voyage.show(undefined);
    void parts.runner.run(show, hex);
  }
  return (
    <>
      {signals.length === 0 && (
        <p>
          {ship.stations.includes("lamp") ? t("voyage.signals.none") : t("voyage.signals.noLamp")}
        </p>
      )}
      <ul class="drawn-rows">
        {signals.map(({ event, hex, last_turn }) => (
          <li key={last_turn}>
            <Drawing of="charters" />
            <p class="grow">
              <b>{voyage.book.signalOf(event).text}</b>{" "}
              <button type="button" class="place" onClick={() => goTo(hexMap.grid.at(hex))}>
                {nameOfPlace(hexMap, hex)}
              </button>
              <small>
                {t("voyage.signals.from", {
                  faction: voyage.book.signalOf(event).faction,
                  turn: last_turn,
                })}
              </small>
            </p>
            {isPresent && (
              <button type="button" onClick={() => sailTo(hexMap.grid.at(hex))}>
                {t("voyage.signals.sail")}
              </button>
            )}
          </li>
        ))}
      </ul>
      <small>{t("voyage.signals.about", { supply: voyage.book.content.ship.charter })}</small>
    </>
  );
}

export function LogPage({ voyage: { book }, ship: { log } }: PageProps): JSX.Element {
  if (log.length === 0) return <p>{t("voyage.log.empty")}</p>;
  return (
    <ol class="ship-log" reversed>
      {[...log].reverse().map((entry) => {
        const { title, question } = book.tell(entry);
        return (
          <li key={`${entry.turn} ${entry.event}`}>
            <h3>
              {title} <small>{t("voyage.log.turn", { turn: entry.turn })}</small>
            </h3>
            {question && <p class="muted">{question}</p>}
            <Outcome book={book} entry={entry} />
          </li>
        );
      })}
    </ol>
  );
}
