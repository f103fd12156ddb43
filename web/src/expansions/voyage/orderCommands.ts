import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, optional, textParam, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import { formatList } from "../../text/format";
import { t } from "../../text/t";
import type { Book } from "./book";
import { nameOf } from "./names";
import {
  drafted,
  giveOrders,
  type Pace,
  paces,
  rigOf,
  rigOrder,
  type Ship,
  type ShipOrder,
  type Station,
  seenIn,
  shipAfloat,
  stations,
  type Weapon,
  weapons,
} from "./ship";
import { fireTool, type Voyage } from "./voyage";
import { describeOrder, whyClosed } from "./words";

// The commands that give the ship's orders.

type Drafting = "draft" | "position" | "setup";

export function unlessAfloat(
  parts: Parts<"game" | "pastTurns" | "playing" | "position" | "setup">,
): string | undefined {
  const turn = seenIn(parts.position.value).ship?.returns_on;
  return unlessPlaying(parts) ?? (turn ? t("voyage.sunk", { turn }) : undefined);
}

export function requireShip(parts: Parts<"position">): Ship {
  const ship = shipAfloat(parts);
  if (!ship) throw new Refusal(t("voyage.command.noShip"));
  return ship;
}

function give(book: Book, parts: Parts<Drafting>, order: ShipOrder): string {
  giveOrders(parts, order);
  return describeOrder(book, parts.position.value, order).title;
}

/** Land stands for the water beside it: a port's berth, or else what is nearest to the ship. */
function waterFor({ position, setup: { hexMap } }: Parts<Drafting>, ship: Hex, hex: Hex): Hex {
  const { grid } = hexMap;
  if (!hexMap.isDry(hex)) return hex;
  const berth = seenIn(position.value).berths.find(({ port }) => grid.at(port) === hex);
  if (berth) return grid.at(berth.hex);
  const [nearest] = grid
    .neighbours(hex)
    .filter((next) => !hexMap.isDry(next))
    .sort((a, b) => grid.distance(ship, a) - grid.distance(ship, b));
  if (nearest === undefined) throw new Refusal(t("voyage.command.inland"));
  return nearest;
}

export function sailCommand({ book }: Voyage): Command<[to: Hex], Drafting> {
  return {
    name: "sail",
    help: t("voyage.command.sail"),
    params: [hexParam()],
    whyNot: unlessAfloat,
    run(parts, hex) {
      const [ship, { grid }] = [requireShip(parts), parts.setup.hexMap];
      const to = waterFor(parts, grid.at(ship.hex), hex);
      if (to !== grid.at(ship.hex) || ship.course)
        return give(book, parts, { type: "sail", to: grid.coord(to) });
      giveOrders(parts, "sail");
      return t("voyage.order.stop");
    },
  };
}

export const pace = defineCommand<[pace: Pace], Drafting>({
  name: "pace",
  help: t("voyage.command.pace"),
  params: [wordParam("PACE", () => paces)],
  whyNot: unlessAfloat,
  run(parts, wanted) {
    const ship = requireShip(parts);
    giveOrders(parts, rigOrder(ship, { ...rigOf(parts, ship), pace: wanted }));
    return t("voyage.order.rig", { pace: wanted });
  },
});

export function manCommand({ book }: Voyage): Command<[station: Station], Drafting> {
  return {
    name: "man",
    help: t("voyage.command.man"),
    params: [wordParam("STATION", () => stations)],
    whyNot: unlessAfloat,
    run(parts, station) {
      const ship = requireShip(parts);
      const rig = rigOf(parts, ship);
      const mans = !rig.stations.includes(station);
      const answer =
        ship.dialogue &&
        book.choices(ship.dialogue).find(({ id }) => id === drafted(parts, "choose")?.choice);
      if (!mans && answer?.needs?.station === station)
        throw new Refusal(t("voyage.command.neededByAnswer"));
      const manned = mans
        ? [...rig.stations, station]
        : rig.stations.filter((one) => one !== station);
      giveOrders(parts, rigOrder(ship, { ...rig, stations: manned }));
      return t("voyage.command.manned", { station: nameOf(station), mans });
    },
  };
}

export function hasBarrage({ content }: Book, ship: Ship, weapon: Weapon): boolean {
  return (
    ship.barrages[weapon] > 0 ||
    content.weapons.some(({ id, barrages }) => id === weapon && barrages === null)
  );
}

/** With no hex, it takes up the weapon, and changes that of a barrage that is drafted. */
export function fireCommand(voyage: Voyage): Command<[weapon: Weapon, at?: Hex], Drafting | "ui"> {
  const { book } = voyage;
  return {
    name: "fire",
    help: t("voyage.command.fire"),
    params: [wordParam("WEAPON", () => weapons), optional(hexParam())],
    whyNot: unlessAfloat,
    run(parts, weapon, hex) {
      const [ship, { grid }, { reach }] = [
        requireShip(parts),
        parts.setup.hexMap,
        book.content.ship,
      ];
      if (!hasBarrage(book, ship, weapon))
        throw new Refusal(t("voyage.command.noBarrage", { weapon: nameOf(weapon) }));
      if (hex !== undefined && grid.distance(grid.at(ship.hex), hex) > reach)
        throw new Refusal(t("voyage.command.tooFar", { reach }));
      voyage.weapon.value = weapon;
      if (hex === undefined) parts.ui.chooseTool(fireTool);
      const at = hex === undefined ? drafted(parts, "fire")?.at : grid.coord(hex);
      return at ? give(book, parts, { type: "fire", weapon, at }) : t("voyage.helm.fireHint");
    },
  };
}

export const unfire = defineCommand<[], Drafting>({
  name: "unfire",
  help: t("voyage.command.unfire"),
  whyNot: unlessAfloat,
  run(parts) {
    giveOrders(parts, "fire");
    return t("voyage.command.heldFire");
  },
});

/** It mans any station that the choice needs. */
export function chooseCommand({ book }: Voyage): Command<[choice: string], Drafting> {
  return {
    name: "choose",
    help: t("voyage.command.choose"),
    params: [textParam("CHOICE")],
    whyNot: unlessAfloat,
    run(parts, word) {
      const ship = requireShip(parts);
      if (!ship.dialogue) throw new Refusal(t("voyage.story.none"));
      const choices = book.choices(ship.dialogue);
      const index = choices.findIndex(({ id }, at) =>
        [id, `${at + 1}`].includes(word.toLowerCase()),
      );
      const [choice, prospect] = [choices[index], seenIn(parts.position.value).choices[index]];
      if (!choice || !prospect)
        throw new Refusal(
          t("commands.param.notChoice", {
            name: "CHOICE",
            list: formatList(choices.map(({ id }) => id)),
          }),
        );
      const reason = prospect.closed?.lacks === "station" ? undefined : whyClosed(prospect);
      if (reason) throw new Refusal(reason);

      const [rig, station] = [rigOf(parts, ship), choice.needs?.station];
      const manned = station ? [...rig.stations, station] : rig.stations;
      giveOrders(parts, rigOrder(ship, { ...rig, stations: manned }), {
        type: "choose",
        choice: choice.id,
      });
      return book.say(ship.dialogue.event, ship.dialogue.scene, choice.id);
    },
  };
}
