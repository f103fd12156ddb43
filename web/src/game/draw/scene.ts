import { computed, type ReadonlySignal } from "@preact/signals";
import { settings } from "../../account/session";
import { type Forces, paintForces } from "../../board/counters";
import { grown } from "../../board/grid";
import { inks } from "../../board/inks";
import { makeOverview } from "../../board/overview";
import type { Painter } from "../../board/pen";
import type { Scene } from "../../board/stage";
import { paintNames } from "../../board/symbols";
import type { Territories } from "../../board/territory";
import { beaconPainter } from "../../talk/beacons";
import { teamOf } from "../naming";
import type { Table } from "../table";
import { marksPainter, overlayPainters, snapshotPainter } from "./marks";
import { orderPainters } from "./orders";
import { playbackPainter } from "./playback";
import { pointerPainter, reachPainter } from "./pointer";

function territoriesOf({ shown, colourOf, world }: Table, patterns: boolean): Territories {
  const position = shown.value;
  const fog = (hex: number): number => {
    if (position.sees(hex)) return 0;
    const seen = position.remembered.get(hex);
    return seen ? Math.min(0.8, 0.5 + 0.1 * (position.turn - seen.turn)) : 1;
  };
  return {
    owner: (hex) => position.owner(hex),
    colourOf,
    own: world.seat,
    patterns,
    namesApart: true,
    fog: world.rules.fog ? fog : undefined,
  };
}

/** Counters, orders and marks: all that changes with the draft. */
function piecesPainter(table: Table, territories: Territories): Painter {
  const { shown, position, draft, review, world } = table;
  const playback = review.playback.value;
  const isPresent = shown.value === position.value && table.playing.value;
  const ledger = isPresent ? draft.ledger.value : undefined;
  const at = shown.value;
  const game = table.game.peek();

  // While a turn plays out, those who march are drawn on their way.
  const gone = new Map<number, number>();
  if (playback && playback.phase !== "settle") {
    const { deployments, moves } = playback.report;
    const shift = (hex: number, armies: number) => gone.set(hex, (gone.get(hex) ?? 0) + armies);
    for (const { hex, armies } of deployments) shift(world.atlas.grid.at(hex), -armies);
    for (const { from, armies } of moves) shift(world.atlas.grid.at(from), armies);
  }

  const forces: Forces = {
    ...territories,
    armies: (hex) =>
      ledger && at.owns(hex) ? ledger.staying(hex) : at.armies(hex) - (gone.get(hex) ?? 0),
    mark: (seat) => `${seat}${teamOf(game, seat)}`,
  };
  const orders = ledger && orderPainters(table, ledger);
  const overlay = ledger && overlayPainters(table);
  const layers: (Painter | undefined)[] = [
    orders?.under,
    ledger && reachPainter(table),
    overlay?.under,
    (pen) =>
      paintNames(
        pen,
        world.atlas,
        world.atlas.grid.within(grown(pen.box, 1.5)),
        (hex) => forces.armies(hex) > 0,
      ),
    (pen) => paintForces(pen, world.atlas, world.atlas.grid.within(grown(pen.box, 0.6)), forces),
    orders?.over,
    overlay?.over,
    marksPainter(table),
    beaconPainter(table),
    snapshotPainter(table),
  ];
  return (pen) => {
    for (const layer of layers) layer?.(pen);
  };
}

export function sceneOf(table: Table): {
  scene: Scene;
  overview: ReadonlySignal<HTMLCanvasElement>;
} {
  const { atlas } = table.world;
  const patterns = computed(() => settings.value.patterns);
  const territories = computed(() => territoriesOf(table, patterns.value));
  const overview = computed(() => makeOverview(atlas, inks.value, territories.value));
  const scene: Scene = {
    atlas: () => atlas,
    territories: () => territories.value,
    overview: () => overview.value,
    focus() {
      const hex = table.desk.selection.peek()?.hex;
      return hex === undefined ? undefined : atlas.grid.centre(hex);
    },
    pieces: () => piecesPainter(table, territories.value),
    live() {
      const [pointer, playback] = [pointerPainter(table), playbackPainter(table)];
      return (pen) => {
        playback?.(pen);
        return pointer(pen) || !!playback;
      };
    },
  };
  return { scene, overview };
}
