import type { Coord, Schemas } from "../../api/types";
import type { HexMap } from "../../board/hexMap";
import type { OrderDescription } from "../../game/commands/expansion";
import type { Position } from "../../game/model/position";
import { joinSentences, joinWithCommas, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import type { Book, Choice } from "./book";
import { nameOf } from "./names";
import { type Forecast, rounded, type ShipOrder, seenIn } from "./ship";

export function describeOrder(book: Book, position: Position, order: ShipOrder): OrderDescription {
  const { hexMap } = position.setup;
  const { ship } = seenIn(position);
  const hexOf = (place?: Coord): number | undefined => place && hexMap.grid.find(...place);
  const own = hexOf(ship?.hex);
  switch (order.type) {
    case "sail": {
      const [hex, place] = [hexOf(order.to), nameOfPlace(hexMap, order.to)];
      return {
        title: hex === own ? t("voyage.order.stop") : t("voyage.order.sail", { place }),
        hex,
      };
    }
    case "rig": {
      const details = joinWithCommas(order.stations.map(nameOf)) || t("voyage.order.noStations");
      return { title: t("voyage.order.rig", { pace: order.pace }), details, hex: own };
    }
    case "fire": {
      const place = nameOfPlace(hexMap, order.at);
      return {
        title: t("voyage.order.fire", { weapon: nameOf(order.weapon), place }),
        hex: hexOf(order.at),
      };
    }
    case "choose": {
      if (!ship?.dialogue) return { title: order.choice };
      const { event, scene } = ship.dialogue;
      return {
        title: book.say(event, "title"),
        details: book.say(event, scene, order.choice),
        hex: own,
      };
    }
  }
}

/** Whether the stores run out before the ship arrives, or soon if it has no course. */
export function isRunningOut({ runs_out_on, stops }: Forecast, turn: number): boolean {
  const turnsOfWarning = 3;
  return runs_out_on !== null && runs_out_on < turn + Math.max(stops.length, turnsOfWarning);
}

/** The turns that the course takes, and whether the water and food will last. */
export function describeCourse(forecast: Forecast, position: Position): string {
  const [{ course, stops, runs_out_on, water, food }, { turn }] = [forecast, position];
  const signal = seenIn(position).signals.find(({ hex }) => hex.join() === course.at(-1)?.join());
  return joinSentences([
    t("voyage.course.length", { hexes: course.length, turns: stops.length }),
    !!signal && turn + stops.length - 1 > signal.last_turn && t("voyage.course.tooLate"),
    isRunningOut(forecast, turn)
      ? t("voyage.course.runsOut", { turns: (runs_out_on ?? turn) - turn })
      : course.length > 0 &&
        t("voyage.course.lasts", { water: rounded(water), food: rounded(food) }),
  ]);
}

export function whyClosed({ closed }: Schemas["ChoiceProspect"]): string | undefined {
  if (!closed) return undefined;
  return t("voyage.story.closed", { ...closed, name: nameOf(closed.name) });
}

/** For the console. */
export function describeTerms(
  { cost = {}, check, safe }: Choice,
  prospect?: Schemas["ChoiceProspect"],
): string {
  return joinWithDots([
    ...Object.entries(cost).map(([name, amount]) =>
      t("voyage.story.cost", { name: nameOf(name), amount }),
    ),
    !!check &&
      t("voyage.story.chance", { crew: nameOf(check.crew), chance: prospect?.chance ?? 0 }),
    !!safe && t("voyage.story.safe"),
    (prospect && whyClosed(prospect)) ?? false,
  ]);
}

export function describeSignal(
  book: Book,
  hexMap: HexMap,
  { event, hex, last_turn }: Schemas["SeaSignal"],
): string {
  return t("voyage.signals.line", {
    ...book.signalOf(event),
    place: nameOfPlace(hexMap, hex),
    turn: last_turn,
  });
}
