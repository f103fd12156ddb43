import type { Hex } from "../../board/grid";
import { type Builtin, builtin } from "./builtin";
import type { Field } from "./field";
import { Fault } from "./limits";
import { finite, type List, type Place, type Value } from "./values";

/** A truth becomes 1 or 0. */
type Functions = Record<string, Builtin<Value | boolean>>;

function listOf(field: Field, hexes: readonly Hex[]): List {
  field.spend(hexes.length);
  return { kind: "list", of: "hex", hexes };
}

function ownHexes(field: Field, block?: Hex): readonly Hex[] {
  if (block !== undefined) return field.ownBlock(block).hexes;
  return field.position.blocks.flatMap(({ hexes }) => hexes);
}

function neighbours({ atlas }: Field, hex: Hex): Hex[] {
  return atlas.grid.neighbours(hex).filter((next) => atlas.isPassable(next));
}

function isRival({ briefing: { seat, rules } }: Field, owner: number): boolean {
  if (owner === 0 || owner === seat) return false;
  return !rules.teams.some((team) => team.includes(owner) && team.includes(seat ?? 0));
}

const lists: Functions = {
  BLOCKS: builtin([], "Your blocks, the richest first.", (field): List => {
    const capitals = field.position.blocks.map(({ capital }) => capital);
    return { ...listOf(field, capitals), of: "block" };
  }),
  HEXES: builtin(["block?"], "Your hexes, or those of one block.", (field, block) =>
    listOf(field, ownHexes(field, block)),
  ),
  BORDER: builtin(
    ["block?"],
    "Those of them that touch land that is not yours.",
    (field, block) => {
      const hexes = ownHexes(field, block);
      field.spend(6 * hexes.length);
      const isOuter = (hex: Hex): boolean =>
        neighbours(field, hex).some((next) => !field.position.owns(next));
      return listOf(field, hexes.filter(isOuter));
    },
  ),
  FRONT: builtin(
    ["block?"],
    "The hexes of others that you can enter, or that one block can enter by land.",
    (field, block) => {
      if (block === undefined) return listOf(field, [...field.briefing.prospects.keys()]);
      return listOf(field, [...field.ownBlock(block).frontier]);
    },
  ),
  NEIGHBOURS: builtin(["hex"], "The passable hexes next to a hex.", (field, hex) =>
    listOf(field, neighbours(field, hex)),
  ),
  LANDINGS: builtin(["hex"], "Where the armies on a hex of yours can cross to.", (field, hex) => {
    field.spend(field.position.shores.size);
    return listOf(field, field.position.landingsFrom(hex));
  }),
  LAND: builtin([], "Every passable hex of the map.", (field) => {
    field.spend(field.atlas.grid.size);
    const passable = [...field.briefing.view.owners.keys()].filter((hex) =>
      field.atlas.isPassable(hex),
    );
    return listOf(field, passable);
  }),
  PINS: builtin([], "The hexes that you have pinned.", (field) =>
    listOf(field, field.briefing.pins),
  ),
  COUNT: builtin(["list"], "The length of a list.", (_, list) => list.hexes.length),
};

const hexes: Functions = {
  HEX: builtin(
    ["number", "number"],
    "The hex at a column and a row.",
    ({ atlas }, column, row): Place => {
      const whole = Number.isInteger(column) && Number.isInteger(row);
      const hex = whole ? atlas.grid.find(column, row) : undefined;
      if (hex !== undefined) return { kind: "hex", hex };
      const { width, height } = atlas.grid;
      throw new Fault(`There is no hex ${column},${row}. The map is ${width} by ${height}.`);
    },
  ),
  COLUMN: builtin(["hex"], "Its column, from 0.", ({ atlas }, hex) => atlas.grid.coord(hex)[0]),
  ROW: builtin(["hex"], "Its row, from 0.", ({ atlas }, hex) => atlas.grid.coord(hex)[1]),
  DISTANCE: builtin(["hex", "hex"], "Steps as the crow flies.", ({ atlas }, from, to) =>
    atlas.grid.distance(from, to),
  ),
  TERRAIN: builtin(["hex"], '"open", "town", "city", "sea" or "mountain".', ({ atlas }, hex) =>
    atlas.terrain(hex),
  ),
  TOLL: builtin(["hex"], "The armies that it costs to enter.", ({ position }, hex) =>
    position.toll(hex),
  ),
  SUPPLY: builtin(["place"], "The armies that it feeds.", (field, { kind, hex }) =>
    kind === "block" ? field.ownBlock(hex).supply : field.position.supply(hex),
  ),
  ARMIES: builtin(["place"], "The armies there as the turn began.", (field, { kind, hex }) =>
    kind === "block" ? field.ownBlock(hex).armies : field.position.armies(hex),
  ),
  OWNER: builtin(["hex"], "The seat that owns it, or 0.", ({ position }, hex) =>
    position.owner(hex),
  ),
  MINE: builtin(["hex"], "Whether you own it.", ({ position }, hex) => position.owns(hex)),
  RIVAL: builtin(["hex"], "Whether a player outside your team owns it.", (field, hex) =>
    isRival(field, field.position.owner(hex)),
  ),
  SEEN: builtin(["hex"], "Whether it is in sight now.", ({ position }, hex) => position.sees(hex)),
  STARVED: builtin(["hex"], "Whether it is marked starved.", ({ position }, hex) =>
    position.starved.has(hex),
  ),
  THREAT: builtin(["hex"], "The most armies that rivals could bring there.", ({ position }, hex) =>
    position.threat(hex),
  ),
  PERISH: builtin(
    ["hex"],
    "The armies that would starve if its owner lost it.",
    ({ position }, hex) => position.weak.get(hex)?.perish ?? 0,
  ),
};

const blocks: Functions = {
  BLOCK: builtin(
    ["hex"],
    "The block of a hex of yours.",
    (field, hex): Place => ({
      kind: "block",
      hex: field.ownBlock(hex).capital,
    }),
  ),
  CAPITAL: builtin(["block"], "Its richest hex.", (_, hex): Place => ({ kind: "hex", hex })),
  SIZE: builtin(
    ["block"],
    "How many hexes it has.",
    (field, hex) => field.ownBlock(hex).hexes.length,
  ),
};

const planning: Functions = {
  REINFORCEMENTS: builtin(["place"], "Those that the block has left to deploy.", (field, { hex }) =>
    field.ledger.reinforcementsLeft(field.ownBlock(hex)),
  ),
  FREE: builtin(["hex"], "Your armies there that have no order to leave.", ({ ledger }, hex) =>
    ledger.staying(hex),
  ),
  PLANNED: builtin(["hex"], "Your armies that stay there or are on the way.", ({ ledger }, hex) =>
    ledger.present(hex),
  ),
  REACHES: builtin(
    ["hex", "hex"],
    "Whether you can move from one to the other.",
    (field, from, to) => field.position.reaches(from, to),
  ),
  ENOUGH: builtin(
    ["hex"],
    "The armies, toll included, that are fairly sure to take a hex of the FRONT.",
    (field, hex) => field.prospect(hex).enough,
  ),
  CHANCE: builtin(
    ["hex", "armies"],
    "The chance, from 0 to 100, that so many take a hex of the FRONT.",
    (field, hex, armies) => {
      const { chances } = field.prospect(hex);
      // To the hundredth, as the server gives it: 100 * 0.57 would fall short of 57.
      return Math.round(10_000 * (chances[Math.min(armies, chances.length - 1)] ?? 0)) / 100;
    },
  ),
};

const others: Functions = {
  TURN: builtin([], "The number of the open turn.", ({ position }) => position.turn),
  ME: builtin([], "Your seat, or 0 if you are watching.", ({ briefing }) => briefing.seat ?? 0),
  CAP: builtin([], "The most armies that a hex holds.", ({ briefing }) => briefing.rules.cap),
  ARG: builtin(
    ["number", "value?"],
    "That word after the program's name, as a number, hex or text; or else the value.",
    ({ briefing, atlas }, index, fallback): Value => {
      const word = briefing.words[index - 1];
      if (word === undefined) {
        if (fallback !== undefined) return fallback;
        throw new Fault(`Word ${index} is missing. Write it after the program's name.`);
      }
      const [, column, row] = /^(\d+),(\d+)$/.exec(word) ?? [];
      if (!row) return /^-?\d+(\.\d+)?$/.test(word) ? finite(Number(word)) : word;
      const hex = atlas.grid.find(Number(column), Number(row));
      if (hex === undefined) throw new Fault(`${word} is off the map.`);
      return { kind: "hex", hex };
    },
  ),
  TRUE: builtin([], "1.", () => true),
  FALSE: builtin([], "0.", () => false),
  ABS: builtin(["number"], "The number without its sign.", (_, number) => Math.abs(number)),
  INT: builtin(["number"], "The number rounded down.", (_, number) => Math.floor(number)),
  MIN: builtin(["number", "number"], "The smaller.", (_, a, b) => Math.min(a, b)),
  MAX: builtin(["number", "number"], "The larger.", (_, a, b) => Math.max(a, b)),
  RANDOM: builtin(["number"], "A whole number from 1 to that one.", (field, most) => {
    if (most < 1) throw new Fault("RANDOM needs a number of 1 or more.");
    return 1 + Math.floor(field.random() * Math.floor(most));
  }),
};

export const functionGroups: Record<string, Functions> = {
  Lists: lists,
  Hexes: hexes,
  Blocks: blocks,
  Planning: planning,
  Others: others,
};

export const functions = new Map(
  Object.values(functionGroups).flatMap((group) => Object.entries(group)),
);
