import { computed, type ReadonlySignal } from "@preact/signals";
import { type Forces, paintForces } from "../../board/counters";
import { grown } from "../../board/grid";
import { mapColours } from "../../board/mapColours";
import { makeOverview } from "../../board/overview";
import type { Painter } from "../../board/pen";
import type { Scene } from "../../board/renderer";
import { paintNames } from "../../board/symbols";
import type { Territories } from "../../board/territory";
import { settings } from "../../session/session";
import type { GameParts, Parts } from "../commands/parts";
import { teamOf } from "../model/naming";
import { beaconPainter } from "./beacons";
import { marksPainter, overlayPainters, snapshotPainter } from "./marks";
import { orderPainters } from "./orders";
import { playbackPainter } from "./playback";
import { pointerPainter, reachPainter } from "./pointer";

function territoriesOf(
  { shown, colourOf, setup }: Parts<"colourOf" | "setup" | "shown">,
  patterns: boolean,
): Territories {
  const position = shown.value;
  const fog = (hex: number): number => {
    if (position.sees(hex)) return 0;
    const seen = position.remembered.get(hex);
    return seen ? Math.min(0.8, 0.5 + 0.1 * (position.turn - seen.turn)) : 1;
  };
  return {
    owner: (hex) => position.owner(hex),
    colourOf,
    own: setup.seat,
    patterns,
    namesApart: true,
    bridges: position.isSeaOpen,
    fog: setup.rules.fog ? fog : undefined,
  };
}

/** Counters, orders and marks: all that changes with the draft. */
function piecesPainter(parts: GameParts, territories: Territories): Painter {
  const { shown, position, draft, pastTurns, setup } = parts;
  const playback = pastTurns.playback.value;
  const isPresent = shown.value === position.value && parts.playing.value;
  const totals = isPresent ? draft.totals.value : undefined;
  const at = shown.value;
  const game = parts.game.peek();

  // While a turn plays out, those who march are drawn on their way.
  const gone = new Map<number, number>();
  if (playback && playback.phase !== "settle") {
    const { deployments, moves } = playback.report;
    const shift = (hex: number, armies: number) => gone.set(hex, (gone.get(hex) ?? 0) + armies);
    for (const { hex, armies } of deployments) shift(setup.hexMap.grid.at(hex), -armies);
    for (const { from, armies } of moves) shift(setup.hexMap.grid.at(from), armies);
  }

  const forces: Forces = {
    ...territories,
    armies: (hex) =>
      totals && at.owns(hex) ? totals.staying(hex) : at.armies(hex) - (gone.get(hex) ?? 0),
    mark: (seat) => `${seat}${teamOf(game, seat)}`,
  };
  const orders = totals && orderPainters(parts, totals);
  const overlay = totals && overlayPainters(parts);
  const layers: (Painter | undefined)[] = [
    orders?.under,
    totals && reachPainter(parts),
    overlay?.under,
    (pen) =>
      paintNames(
        pen,
        setup.hexMap,
        setup.hexMap.grid.within(grown(pen.box, 1.5)),
        (hex) => forces.armies(hex) > 0,
      ),
    (pen) => paintForces(pen, setup.hexMap, setup.hexMap.grid.within(grown(pen.box, 0.6)), forces),
    orders?.over,
    ...parts.expansions.map((expansion) => totals && expansion.paint?.(parts)),
    overlay?.over,
    marksPainter(parts),
    beaconPainter(parts),
    snapshotPainter(parts),
  ];
  return (pen) => {
    for (const layer of layers) layer?.(pen);
  };
}

export function sceneOf(parts: GameParts): {
  scene: Scene;
  overview: ReadonlySignal<HTMLCanvasElement>;
} {
  const { hexMap } = parts.setup;
  const patterns = computed(() => settings.value.patterns);
  const territories = computed(() => territoriesOf(parts, patterns.value));
  const overview = computed(() => makeOverview(hexMap, mapColours.value, territories.value));
  const scene: Scene = {
    hexMap: () => hexMap,
    territories: () => territories.value,
    overview: () => overview.value,
    focus() {
      const hex = parts.ui.selection.peek()?.hex;
      return hex === undefined ? undefined : hexMap.grid.centre(hex);
    },
    pieces: () => piecesPainter(parts, territories.value),
    live() {
      const [pointer, playback] = [pointerPainter(parts), playbackPainter(parts)];
      return (pen) => {
        playback?.(pen);
        return pointer(pen) || !!playback;
      };
    },
  };
  return { scene, overview };
}
