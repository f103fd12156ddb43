import type { Coord } from "../../api/types";
import type { Parts } from "../../game/commands/parts";
import type { ProgramWords } from "../../game/commands/programWords";
import { t } from "../../text/t";
import {
  cargoes,
  crews,
  paces,
  rounded,
  type Ship,
  seenIn,
  shipAfloat,
  stations,
  traits,
  weapons,
} from "./ship";

function numbersOf(ship: Ship): Record<string, number> {
  return Object.fromEntries([
    ...cargoes.map((name) => [name, rounded(ship.cargo[name])]),
    ...Object.entries({ ...ship.parts, ...ship.barrages }),
    ...crews.flatMap((crew) =>
      [...traits, "faith" as const].map((trait) => [
        `${crew}.${trait}`,
        rounded(ship.crews[crew][trait]),
      ]),
    ),
    ...stations.map((name) => [name, Number(ship.stations.includes(name))]),
  ]);
}

/** What BASIC can read of the ship as the turn began, and its orders. */
export function programWordsOf(parts: Parts<"position" | "setup">): ProgramWords {
  const { ship, ships, signals, berths, choices } = seenIn(parts.position.value);
  const { grid } = parts.setup.hexMap;
  const hexesOf = (list: { hex: Coord }[]): number[] => list.map(({ hex }) => grid.at(hex));
  const hexOf = (place?: Coord): { hex: number } | number => (place ? { hex: grid.at(place) } : 0);
  const isRival = ({ seat }: { seat: number }): boolean =>
    seat !== ship?.seat && !parts.position.value.isTeammate(seat);
  return {
    title: t("voyage.title"),
    functions: {
      AFLOAT: { help: t("voyage.basic.afloat"), value: Number(shipAfloat(parts) !== undefined) },
      SHIP: { help: t("voyage.basic.ship"), value: hexOf(ship?.hex) },
      COURSE: { help: t("voyage.basic.course"), value: hexOf(ship?.course ?? ship?.hex) },
      ABOARD: { help: t("voyage.basic.aboard"), byName: ship ? numbersOf(ship) : {} },
      SHIPS: { help: t("voyage.basic.ships"), value: hexesOf(ships.filter(isRival)) },
      SIGNALS: { help: t("voyage.basic.signals"), value: hexesOf(signals) },
      PORTS: {
        help: t("voyage.basic.ports"),
        value: hexesOf(berths.filter(({ is_home }) => !is_home)),
      },
      HOMES: {
        help: t("voyage.basic.homes"),
        value: hexesOf(berths.filter(({ is_home }) => is_home)),
      },
      DIALOGUE: { help: t("voyage.basic.dialogue"), value: ship?.dialogue?.event ?? "" },
      CHOICES: { help: t("voyage.basic.choices"), value: choices.length },
      CHOICE: {
        help: t("voyage.basic.choice"),
        byName: Object.fromEntries(choices.map(({ choice }, index) => [index + 1, choice])),
      },
      ODDS: {
        help: t("voyage.basic.odds"),
        byName: Object.fromEntries(
          choices.map(({ choice, chance, closed }) => [choice, closed ? 0 : (chance ?? 100)]),
        ),
      },
    },
    orders: {
      SAIL: { help: t("voyage.basic.sail"), type: "sail", members: [{ name: "to" }] },
      RIG: {
        help: t("voyage.basic.rig"),
        type: "rig",
        members: [
          { name: "pace", oneOf: paces },
          { name: "stations", oneOf: stations, isList: true },
        ],
      },
      FIRE: {
        help: t("voyage.basic.fire"),
        type: "fire",
        members: [{ name: "weapon", oneOf: weapons }, { name: "at" }],
      },
      CHOOSE: {
        help: t("voyage.basic.choose"),
        type: "choose",
        members: [{ name: "choice", oneOf: choices.map(({ choice }) => choice) }],
      },
    },
  };
}
