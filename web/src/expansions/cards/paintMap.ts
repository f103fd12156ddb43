import { paintLabel } from "../../board/counters";
import { boxAround, clamp, grown, type Hex, type Point } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import {
  addLine,
  areaOf,
  borderOf,
  dimAllBut,
  fill,
  type Painter,
  type Pen,
  stroke,
} from "../../board/pen";
import type { Parts } from "../../game/commands/parts";
import { phaseShare } from "../../game/state/pastTurns";
import { formatNumber } from "../../text/format";
import { type Card, isTrap } from "./content";
import { paintCard } from "./paintCard";
import { elementColours } from "./pictures";
import { hexesInReach, hexesOf, shapeAt } from "./shapes";
import { draftedPlay, seenIn, type Table } from "./table";

interface ShapeStyle {
  tint: string;
  edge: string;
  /** Of the tint. */
  alpha: number;
  /** So that whose land it is still shows. */
  isStriped?: boolean;
  isDashed?: boolean;
}

function paintStripes(pen: Pen, hexMap: HexMap, hexes: Hex[], { tint, alpha }: ShapeStyle): void {
  const { left, top, right, bottom } = grown(
    boxAround(hexes.map((hex) => hexMap.grid.centre(hex))),
    1.2,
  );
  const stripes = new Path2D();
  const gap = Math.max(0.5, 7 / pen.scale);
  for (let x = left - (bottom - top); x < right; x += gap)
    addLine(stripes, [
      { x, y: bottom },
      { x: x + bottom - top, y: top },
    ]);
  pen.ctx.save();
  pen.ctx.clip(areaOf(hexMap, hexes));
  stroke(pen, stripes, tint, 0.2 * gap, alpha);
  pen.ctx.restore();
}

function paintShape(pen: Pen, hexMap: HexMap, hexes: Hex[], style: ShapeStyle): void {
  const border = borderOf(hexMap, hexes, (hex) => hexes.includes(hex));
  const width = Math.max(0.09, 2 / pen.scale);
  if (style.isStriped) paintStripes(pen, hexMap, hexes, style);
  else fill(pen, areaOf(hexMap, hexes), style.tint, style.alpha);
  pen.ctx.setLineDash(style.isDashed ? [0.25, 0.5] : []);
  stroke(pen, border, pen.mapColours.halo, 2.1 * width, 0.9);
  stroke(pen, border, style.edge, width);
  pen.ctx.setLineDash([]);
}

const origin = { x: 0, y: 0 };

const tintOf = (card: Card): string => elementColours[card.element].tint;

/** Each card lies on the nearest hex of its shape where it hides nothing, or else on a corner. */
function findPlaces(
  hexMap: HexMap,
  cards: { hex: Hex; hexes: Hex[] }[],
  isBusy: (hex: Hex) => boolean,
): Point[] {
  const { grid } = hexMap;
  const taken = new Set<Hex>();
  return cards.map(({ hex, hexes }) => {
    const [free] = hexes
      .filter((one) => !taken.has(one) && !isBusy(one) && !hexMap.name(one))
      .sort((a, b) => grid.distance(a, hex) - grid.distance(b, hex));
    if (free === undefined) return grid.corner(grid.centre(hex), 4, 1.05);
    taken.add(free);
    return grid.centre(free);
  });
}

/** Moves each point to the right until it is clear of those before it. */
function spreadOut(points: Point[], gap: number): Point[] {
  const spread: Point[] = [];
  for (const point of points) {
    const at = { ...point };
    const overlaps = (other: Point): boolean =>
      Math.abs(other.x - at.x) < gap && Math.abs(other.y - at.y) < gap;
    while (spread.some(overlaps)) at.x += gap / 4;
    spread.push(at);
  }
  return spread;
}

/** The cards that lie on the map, the draft's own, and where the picked one may go. */
export function cardPainters(
  table: Table,
  parts: Parts<"colourOf" | "draft" | "playing" | "position" | "setup" | "shown" | "ui">,
): { under: Painter; over: Painter } {
  const [{ hexMap, seat: own }, shown] = [parts.setup, parts.shown.value];
  const isPresent = shown === parts.position.value && parts.playing.value;
  const play = isPresent ? draftedPlay(parts) : undefined;
  const drafted =
    play && table.content.find(play.card) && hexMap.grid.find(...play.hex) !== undefined;
  const all = [
    ...seenIn(shown).in_play,
    ...(drafted ? [{ ...play, seat: own ?? 0, turns_left: 0 }] : []),
  ].map((placed) => {
    const card = table.content.card(placed.card);
    const [hex, hexes] = [hexMap.grid.at(placed.hex), hexesOf(hexMap.grid, card, placed)];
    return { card, hex, hexes, edge: parts.colourOf(placed.seat), turnsLeft: placed.turns_left };
  });
  const picked = isPresent ? table.picked(parts) : undefined;
  const reach = picked && hexesInReach(shown, picked);
  const totals = isPresent ? parts.draft.totals.value : undefined;
  const places = findPlaces(
    hexMap,
    all,
    (hex) => shown.armies(hex) + (totals ? totals.present(hex) : 0) > 0,
  );

  return {
    under(pen) {
      for (const { card, hexes, edge, turnsLeft } of all) {
        const alpha = turnsLeft === 0 ? 0.7 : isTrap(card) ? 0.3 : 0.45;
        paintShape(pen, hexMap, hexes, {
          tint: tintOf(card),
          edge,
          alpha,
          isStriped: true,
          isDashed: isTrap(card),
        });
      }
      if (!reach) return;
      const lit = dimAllBut(pen, hexMap, reach, "#10161c66");
      stroke(
        pen,
        borderOf(hexMap, lit, (hex) => reach.has(hex)),
        pen.mapColours.light,
        0.12,
      );
    },
    over(pen) {
      const width = Math.round(clamp(pen.scale * 1.3, 22, 64));
      all.forEach(({ card, edge, turnsLeft }, index) => {
        const at = places[index] ?? origin;
        const size = width / pen.scale;
        paintCard(pen, at, card, width, edge);
        if (turnsLeft === 0) return;
        const corner = { x: at.x + 0.46 * size, y: at.y - 0.52 * size };
        paintLabel(
          pen,
          corner,
          formatNumber(turnsLeft),
          Math.max(11, 0.36 * width) / pen.scale,
          edge,
        );
      });
    },
  };
}

/** The picked card's shape, under the pointer. */
export function aimPainter(
  table: Table,
  parts: Parts<"position" | "setup" | "ui">,
): Painter | undefined {
  const [aim, { hexMap }] = [table.aim(parts), parts.setup];
  if (!aim) return undefined;
  const hexes = shapeAt(hexMap.grid, aim.card, aim.hex, aim.toward);
  return (pen) => {
    const { arrow, danger } = pen.mapColours;
    const style = aim.isInReach
      ? { tint: tintOf(aim.card), edge: arrow, alpha: 0.42 }
      : { tint: danger, edge: danger, alpha: 0.08, isDashed: true };
    paintShape(pen, hexMap, hexes, style);
  };
}

/** The turn's cards come down face down, turn over, and stay while the armies march and fight. */
export function revealPainter(
  table: Table,
  { pastTurns, setup: { hexMap }, colourOf }: Parts<"colourOf" | "pastTurns" | "setup">,
): Painter | undefined {
  const playback = pastTurns.playback.value;
  if (!playback || playback.phase === "settle") return undefined;
  const events = playback.report.cards?.events ?? [];
  // A card that springs in its own turn is told of twice.
  const turned = events.flatMap(({ kind, card: placed }) => {
    if (!placed || (kind === "sprung" && placed.turn === playback.report.turn)) return [];
    const card = table.content.card(placed.card);
    const at = hexMap.grid.centre(hexMap.grid.at(placed.hex));
    return { card, at, hexes: hexesOf(hexMap.grid, card, placed), edge: colourOf(placed.seat) };
  });

  return (pen) => {
    const { ctx, scale } = pen;
    const { phase } = playback;
    const time = phaseShare(playback);
    const flip = phase === "reveal" ? clamp((time - 0.15) / 0.35, 0, 1) : 1;
    const width = Math.round(clamp(scale * 4, 56, 104));
    for (const { card, hexes, edge } of flip > 0.5 ? turned : [])
      paintShape(pen, hexMap, hexes, { tint: tintOf(card), edge, alpha: 0.8 * (flip - 0.5) });
    if (phase === "clash") return;
    const places = spreadOut(
      turned.map(({ at }) => at),
      (1.15 * width) / scale,
    );
    for (const [index, { card, edge }] of turned.entries()) {
      const at = places[index] ?? origin;
      const drop = phase === "reveal" ? Math.max(0, 1 - time / 0.15) : 0;
      ctx.save();
      ctx.globalAlpha = phase === "reveal" ? 1 - drop : Math.max(0, 1 - 2.5 * time);
      ctx.translate(at.x, at.y);
      ctx.scale(Math.max(0.02, Math.abs(Math.cos(Math.PI * flip))) * (1 + drop), 1 + drop);
      ctx.translate(-at.x, -at.y);
      paintCard(pen, at, flip > 0.5 ? card : undefined, width, edge);
      ctx.restore();
    }
  };
}
