import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import { type Builtin, builtin } from "./builtin";
import { BasicError } from "./limits";
import type { RunState } from "./runState";
import { finite, type List, type Place, type Value } from "./values";

/** A truth becomes 1 or 0. */
type Functions = Record<string, Builtin<Value | boolean>>;

function listOf(state: RunState, hexes: readonly Hex[]): List {
  state.spend(hexes.length);
  return { kind: "list", of: "hex", hexes };
}

function ownHexes(state: RunState, block?: Hex): readonly Hex[] {
  if (block !== undefined) return state.ownBlock(block).hexes;
  return state.position.blocks.flatMap(({ hexes }) => hexes);
}

function isRival({ position }: RunState, owner: number): boolean {
  return owner !== 0 && owner !== position.setup.seat && !position.isTeammate(owner);
}

const lists: Functions = {
  BLOCKS: builtin([], t("basic.help.blocks"), (state): List => {
    const capitals = state.position.blocks.map(({ capital }) => capital);
    return { ...listOf(state, capitals), of: "block" };
  }),
  HEXES: builtin(["block?"], t("basic.help.hexes"), (state, block) =>
    listOf(state, ownHexes(state, block)),
  ),
  BORDER: builtin(["block?"], t("basic.help.border"), (state, block) => {
    const hexes = ownHexes(state, block);
    state.spend(6 * hexes.length);
    const isOuter = (hex: Hex): boolean =>
      state.position.neighbours(hex).some((next) => !state.position.owns(next));
    return listOf(state, hexes.filter(isOuter));
  }),
  FRONT: builtin(["block?"], t("basic.help.front"), (state, block) => {
    if (block === undefined) return listOf(state, [...state.input.prospects.keys()]);
    return listOf(state, [...state.ownBlock(block).frontier]);
  }),
  NEIGHBOURS: builtin(["hex"], t("basic.help.neighbours"), (state, hex) =>
    listOf(state, state.position.neighbours(hex)),
  ),
  LANDINGS: builtin(["hex"], t("basic.help.landings"), (state, hex) => {
    state.spend(state.position.shores.size);
    return listOf(state, state.position.landingsFrom(hex));
  }),
  LAND: builtin([], t("basic.help.land"), (state) => {
    state.spend(state.hexMap.grid.size);
    const passable = [...state.input.view.owners.keys()].filter((hex) =>
      state.hexMap.isPassable(hex),
    );
    return listOf(state, passable);
  }),
  PINS: builtin([], t("basic.help.pins"), (state) => listOf(state, state.input.pins)),
  COUNT: builtin(["list"], t("basic.help.count"), (_, list) => list.hexes.length),
};

const hexes: Functions = {
  HEX: builtin(["number", "number"], t("basic.help.hex"), ({ hexMap }, column, row): Place => {
    const whole = Number.isInteger(column) && Number.isInteger(row);
    const hex = whole ? hexMap.grid.find(column, row) : undefined;
    if (hex !== undefined) return { kind: "hex", hex };
    const { width, height } = hexMap.grid;
    throw new BasicError(t("basic.error.noSuchHex", { hex: `${column},${row}`, width, height }));
  }),
  COLUMN: builtin(["hex"], t("basic.help.column"), ({ hexMap }, hex) => hexMap.grid.coord(hex)[0]),
  ROW: builtin(["hex"], t("basic.help.row"), ({ hexMap }, hex) => hexMap.grid.coord(hex)[1]),
  DISTANCE: builtin(["hex", "hex"], t("basic.help.distance"), ({ hexMap }, from, to) =>
    hexMap.grid.distance(from, to),
  ),
  TERRAIN: builtin(["hex"], t("basic.help.terrain"), ({ hexMap }, hex) => hexMap.terrain(hex)),
  TOLL: builtin(["hex"], t("basic.help.toll"), ({ position }, hex) => position.toll(hex)),
  SUPPLY: builtin(["place"], t("basic.help.supply"), (state, { kind, hex }) =>
    kind === "block" ? state.ownBlock(hex).supply : state.position.supply(hex),
  ),
  ARMIES: builtin(["place"], t("basic.help.armies"), (state, { kind, hex }) =>
    kind === "block" ? state.ownBlock(hex).armies : state.position.armies(hex),
  ),
  OWNER: builtin(["hex"], t("basic.help.owner"), ({ position }, hex) => position.owner(hex)),
  MINE: builtin(["hex"], t("basic.help.mine"), ({ position }, hex) => position.owns(hex)),
  RIVAL: builtin(["hex"], t("basic.help.rival"), (state, hex) =>
    isRival(state, state.position.owner(hex)),
  ),
  SEEN: builtin(["hex"], t("basic.help.seen"), ({ position }, hex) => position.sees(hex)),
  STARVED: builtin(["hex"], t("basic.help.starved"), ({ position }, hex) =>
    position.starved.has(hex),
  ),
  THREAT: builtin(["hex"], t("basic.help.threat"), ({ position }, hex) => position.threat(hex)),
  PERISH: builtin(
    ["hex"],
    t("basic.help.perish"),
    ({ position }, hex) => position.weak.get(hex)?.perish ?? 0,
  ),
};

const blocks: Functions = {
  BLOCK: builtin(
    ["hex"],
    t("basic.help.block"),
    (state, hex): Place => ({
      kind: "block",
      hex: state.ownBlock(hex).capital,
    }),
  ),
  CAPITAL: builtin(["block"], t("basic.help.capital"), (_, hex): Place => ({ kind: "hex", hex })),
  SIZE: builtin(["block"], t("basic.help.size"), (state, hex) => state.ownBlock(hex).hexes.length),
};

const planning: Functions = {
  REINFORCEMENTS: builtin(["place"], t("basic.help.reinforcements"), (state, { hex }) =>
    state.totals.reinforcementsLeft(state.ownBlock(hex)),
  ),
  FREE: builtin(["hex"], t("basic.help.free"), ({ totals }, hex) => totals.staying(hex)),
  PLANNED: builtin(["hex"], t("basic.help.planned"), ({ totals }, hex) => totals.present(hex)),
  REACHES: builtin(["hex", "hex"], t("basic.help.reaches"), (state, from, to) =>
    state.position.reaches(from, to),
  ),
  ENOUGH: builtin(["hex"], t("basic.help.enough"), (state, hex) => state.prospect(hex).enough),
  CHANCE: builtin(["hex", "armies"], t("basic.help.chance"), (state, hex, armies) => {
    const { chances } = state.prospect(hex);
    // To the hundredth, as the server gives it: 100 * 0.57 would fall short of 57.
    return Math.round(10_000 * (chances[Math.min(armies, chances.length - 1)] ?? 0)) / 100;
  }),
};

const others: Functions = {
  TURN: builtin([], t("basic.help.turn"), ({ position }) => position.turn),
  ME: builtin([], t("basic.help.me"), ({ input }) => input.seat ?? 0),
  CAP: builtin([], t("basic.help.cap"), ({ input }) => input.rules.cap),
  ARG: builtin(
    ["number", "value?"],
    t("basic.help.arg"),
    ({ input, hexMap }, index, fallback): Value => {
      const word = input.words[index - 1];
      if (word === undefined) {
        if (fallback !== undefined) return fallback;
        throw new BasicError(t("basic.error.missingWord", { index }));
      }
      const [, column, row] = /^(\d+),(\d+)$/.exec(word) ?? [];
      if (!row) return /^-?\d+(\.\d+)?$/.test(word) ? finite(Number(word)) : word;
      const hex = hexMap.grid.find(Number(column), Number(row));
      if (hex === undefined) throw new BasicError(t("basic.error.wordOffMap", { word }));
      return { kind: "hex", hex };
    },
  ),
  TRUE: builtin([], "1.", () => true),
  FALSE: builtin([], "0.", () => false),
  ABS: builtin(["number"], t("basic.help.abs"), (_, number) => Math.abs(number)),
  INT: builtin(["number"], t("basic.help.int"), (_, number) => Math.floor(number)),
  MIN: builtin(["number", "number"], t("basic.help.min"), (_, a, b) => Math.min(a, b)),
  MAX: builtin(["number", "number"], t("basic.help.max"), (_, a, b) => Math.max(a, b)),
  RANDOM: builtin(["number"], t("basic.help.random"), (state, most) => {
    if (most < 1) throw new BasicError(t("basic.error.randomBelowOne"));
    return 1 + Math.floor(state.random() * Math.floor(most));
  }),
};

export const functionGroups: [title: string, functions: Functions][] = [
  [t("basic.chapter.lists"), lists],
  [t("basic.chapter.hexes"), hexes],
  [t("basic.chapter.blocks"), blocks],
  [t("basic.chapter.planning"), planning],
  [t("basic.chapter.others"), others],
];

export const functions = new Map(functionGroups.flatMap(([, group]) => Object.entries(group)));
