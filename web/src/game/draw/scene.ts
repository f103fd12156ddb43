import { computed, type ReadonlySignal } from "@preact/signals";
import { counterAlpha, type Forces, paintForces } from "../../board/counters";
import { grown } from "../../board/grid";
import { mapColours } from "../../board/mapColours";
import { makeOverview } from "../../board/overview";
import { fadeIn, type Painter } from "../../board/pen";
import { farNamesPainter, nearNamesPainter } from "../../board/regionNames";
import { findRegions } from "../../board/regions";
import type { Scene } from "../../board/renderer";
import { distinctSeats } from "../../board/seatColours";
import { paintNames } from "../../board/symbols";
import type { Territories } from "../../board/territory";
import { settings } from "../../session/session";
import type { GameParts, Parts } from "../commands/parts";
import { currentTool } from "../commands/tools";
import { teamOf } from "../model/naming";
import { beaconPainter } from "./beacons";
import { marksPainter, overlayPainters, snapshotPainter } from "./marks";
import { orderPainters } from "./orders";
import { plansPainter } from "./plans";
import { playbackPainter } from "./playback";
import { pointerPainter, reachPainter } from "./pointer";
import { leadersOf, seatNamer } from "./seatNames";
import { trucePainter } from "./truces";

function territoriesOf(
  { shown, colourOf, setup }: Parts<"colourOf" | "setup" | "shown">,
  patterns: boolean,
  isFaint: Territories["isFaint"],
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
    isFaint,
    namesApart: true,
    bridges: position.isSeaOpen,
    fog: setup.rules.fog ? fog : undefined,
  };
}

/** Counters, orders and marks: all that changes with the draft. */
function piecesPainter(parts: GameParts, territories: Territories, names: Painter): Painter {
  const { shown, position, draft, pastTurns, setup } = parts;
  const playback = pastTurns.playback.value;
  const isPresent = shown.value === position.value && parts.playing.value;
  const totals = isPresent ? draft.totals.value : undefined;
  const at = shown.value;
  const game = parts.game.peek();

  // While a turn plays out, those who march are drawn on their way.
  const gone = new Map<number, number>();
  if (playback?.phase === "march" || playback?.phase === "clash") {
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
  const isDrawingPlans = Boolean(currentTool(parts).plans);
  const plans = totals && plansPainter(parts, isDrawingPlans);
  const added = parts.expansions.map((expansion) => expansion.paint?.(parts));
  const layers: (Painter | undefined)[] = [
    orders?.under,
    ...added.map((painters) => painters?.under),
    names,
    isPresent ? trucePainter(parts) : undefined,
    isDrawingPlans ? undefined : plans,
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
    ...added.map((painters) => painters?.over),
    orders?.over,
    isDrawingPlans ? plans : undefined,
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
  const holders = computed(() => parts.game.value.players.map(({ name }) => name).join());
  const patterns = computed(() => settings.value.patterns);
  const isCrowd = parts.game.peek().seats > distinctSeats;
  const nameOf = computed(() => {
    const [game, { view }] = [parts.game.peek(), parts.shown.value];
    void holders.value;
    const near = parts.position.value.neighbouringSeats();
    return seatNamer(game, parts.colourOf, leadersOf(game, view), near);
  });
  const territories = computed(() => {
    const name = nameOf.value;
    const isFaint = (seat: number): boolean => name(seat).rank === "far" && !name(seat).leads;
    return territoriesOf(
      parts,
      patterns.value,
      isCrowd && parts.playing.value ? isFaint : undefined,
    );
  });
  const regions = computed(() => {
    const position = parts.shown.value;
    return findRegions(hexMap.grid, (hex) => position.owner(hex), 3);
  });
  const nearNames = computed(() => nearNamesPainter(regions.value, nameOf.value));
  const farNames = computed(() =>
    farNamesPainter(
      regions.value,
      nameOf.value,
      (pen, { rank }) => 1 - (rank === "own" ? fadeIn(pen, 12, 13) : counterAlpha(pen)),
    ),
  );
  const overview = computed(() => makeOverview(hexMap, mapColours.value, territories.value));
  const scene: Scene = {
    hexMap: () => hexMap,
    territories: () => territories.value,
    overview: () => overview.value,
    focus() {
      const hex = parts.ui.selection.peek()?.hex;
      return hex === undefined ? undefined : hexMap.grid.centre(hex);
    },
    pieces: () => piecesPainter(parts, territories.value, nearNames.value),
    live() {
      const [pointer, playback] = [pointerPainter(parts), playbackPainter(parts)];
      const names = farNames.value;
      const added = parts.expansions.map((expansion) => expansion.paintLive?.(parts));
      return (pen) => {
        names(pen);
        for (const painter of added) painter?.(pen);
        playback?.(pen);
        return pointer(pen) || !!playback;
      };
    },
  };
  return { scene, overview };
}
