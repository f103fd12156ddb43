import { paintLabel } from "../../board/counters";
import type { Hex, Point } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import { addLine, fill, type Painter, type Pen, placed, stroke } from "../../board/pen";
import { mix } from "../../board/rgb";
import { disc, ink, origin, paintShapes, paintShapesAt } from "../../board/shapes";
import { drawSprite } from "../../board/sprites";
import type { GameParts } from "../../game/commands/parts";
import { paintArea } from "../paintArea";
import type { Catalogue, Grade } from "./catalogue";
import { spellDrawings, towerDrawings } from "./drawings";
import { isDrafting, isSite, type Placed, spellsOn, towersOn, type Wave, waveOf } from "./field";
import { Replay } from "./replay";
import type { Siege } from "./siege";
import { shortNumber } from "./words";

// What stands still on the map: towers, ranges, planned spells, and the marks of the last wave.

export const spellColours: Record<string, string> = {
  frost: "#3fb6e8",
  meteor: "#f0662b",
  rally: "#e0a400",
};

function paintTower(
  pen: Pen,
  at: Point,
  { kind, level }: Grade,
  colour: string,
  hasLevels: boolean,
  isPlanned = false,
): void {
  drawSprite(pen, `tower ${kind} ${level} ${colour} ${isPlanned}`, at, { x: 1, y: 1.1 }, (own) => {
    const ground = new Path2D(disc(0, 0.05, 0.73));
    fill(own, ground, mix(colour, "#ffffff", 0.72), isPlanned ? 0.45 : 1);
    if (isPlanned) own.ctx.setLineDash([0.16, 0.28]);
    stroke(own, ground, colour, 0.16);
    own.ctx.setLineDash([]);
    placed(own, { x: 0, y: -0.12 }, 1.5 / 24, 1, () => paintShapes(own, towerDrawings[kind] ?? []));
    for (let pip = 0; hasLevels && pip < level; pip++) {
      const dot = new Path2D(disc((pip - (level - 1) / 2) * 0.34, 0.6, 0.15));
      fill(own, dot, "#ffd95a");
      stroke(own, dot, ink, 0.06);
    }
  });
}

function paintLinks(pen: Pen, { grid }: HexMap, pairs: [Hex, Hex][]): void {
  const lines = new Path2D();
  for (const pair of pairs)
    addLine(
      lines,
      pair.map((hex) => grid.centre(hex)),
    );
  stroke(pen, lines, ink, 0.2, 0.6);
  pen.ctx.setLineDash([0.22, 0.18]);
  stroke(pen, lines, "#ffd95a", 0.12);
  pen.ctx.setLineDash([]);
}

/** In a wave each is joined to its leader. Before one, those in range of each other are. */
function linkedPairs(
  catalogue: Catalogue,
  { grid }: HexMap,
  towers: Map<Hex, Placed>,
  wave?: Wave,
): [Hex, Hex][] {
  if (wave) {
    return wave.towers.flatMap(({ hex, leader }): [Hex, Hex][] => {
      const other = leader === null ? undefined : wave.towers[leader];
      return other ? [[grid.at(hex), grid.at(other.hex)]] : [];
    });
  }
  const links = [...towers].filter(([, { kind }]) => catalogue.tower(kind)?.shot === "link");
  return links.flatMap(([from, one]) =>
    links.flatMap(([to, other]): [Hex, Hex][] =>
      from < to && grid.distance(from, to) <= Math.min(one.range, other.range) ? [[from, to]] : [],
    ),
  );
}

/** A cross where each creep was killed, and by the keep what each road let through. */
function aftermathPainter(hexMap: HexMap, wave: Wave): { under: Painter; over: Painter } {
  const replay = new Replay(wave, hexMap);
  const crosses = new Path2D();
  wave.creeps.forEach(({ lives, leaves }, creep) => {
    if (lives > 0) return;
    const { x, y } = replay.pointOf(creep, leaves);
    crosses.addPath(new Path2D(`M${x - 0.1} ${y - 0.1}l.2 .2m0 -.2l-.2 .2`));
  });
  const leaks = hexMap.roads.flatMap((road, index) => {
    const points = road.slice(-5).map((hex) => hexMap.grid.centre(hex));
    return wave.lost[index] ? [{ points, text: `−${wave.lost[index]}` }] : [];
  });
  return {
    under(pen) {
      stroke(pen, crosses, ink, 0.07, 0.55);
      for (const { points } of leaks) {
        const line = new Path2D();
        addLine(line, points.slice(0, -1));
        stroke(pen, line, pen.mapColours.danger, 0.5, 0.6);
      }
    },
    over(pen) {
      for (const { points, text } of leaks)
        paintLabel(pen, points.at(-2) ?? origin, text, 0.75, pen.mapColours.danger);
    },
  };
}

export function fieldPainters(
  { catalogue }: Siege,
  parts: GameParts,
): { under: Painter; over: Painter } {
  const { setup, pastTurns, ui, colourOf } = parts;
  const { hexMap } = setup;
  const { grid } = hexMap;
  const playing = waveOf(pastTurns.playback.value?.report);
  const towers = playing
    ? new Map(
        playing.towers.map((tower): [Hex, Placed] => [grid.at(tower.hex), { ...tower, range: 0 }]),
      )
    : towersOn(catalogue, parts);
  const [spells, pairs] = [spellsOn(parts), linkedPairs(catalogue, hexMap, towers, playing)];
  const last =
    parts.shown.value === parts.position.value && !playing
      ? waveOf(pastTurns.latest.value)
      : undefined;
  const aftermath = last && aftermathPainter(hexMap, last);
  const showsDamage = !playing && ui.tab.value === "report";

  return {
    under(pen) {
      aftermath?.under(pen);
      for (const { hex, spell } of spells)
        paintArea(pen, hexMap, grid.around(grid.at(hex), 1), spellColours[spell] ?? ink, 0.15);
      paintLinks(pen, hexMap, pairs);
    },
    over(pen) {
      for (const [hex, tower] of towers) {
        const hasLevels = catalogue.hasLevels(tower.kind);
        paintTower(pen, grid.centre(hex), tower, colourOf(tower.seat), hasLevels, tower.isPlanned);
      }
      for (const [hex, { damage }] of showsDamage ? towers : []) {
        const { x, y } = grid.centre(hex);
        if (damage > 0) paintLabel(pen, { x, y: y + 0.55 }, shortNumber(damage), 0.48, ink);
      }
      for (const { hex, spell, when } of spells) {
        const { x, y } = grid.centre(grid.at(hex));
        paintShapesAt(pen, { x, y }, spell, spellDrawings[spell] ?? [], 1.2);
        paintLabel(pen, { x: x + 0.5, y: y + 0.5 }, String(when), 0.5, ink);
      }
      aftermath?.over(pen);
    },
  };
}

/** The range of the tower that is selected or looked at, or the area of a spell that is being placed. */
export function rangePainter({ catalogue, viewed }: Siege, parts: GameParts): Painter | undefined {
  const { ui, setup } = parts;
  const { hexMap } = setup;
  const spell = catalogue.spell(ui.tool.value);
  const hex = spell
    ? (ui.cursor.value ?? ui.hover.value)
    : (ui.selection.value?.hex ?? ui.hover.value);
  if (hex === undefined) return undefined;

  const looked =
    viewed.value?.hex === hex && ui.selection.value
      ? catalogue.numbers(viewed.value.grade)
      : undefined;
  const isFree = ui.selection.value && isDrafting(parts) && isSite(hexMap, hex);
  const usual = isFree ? catalogue.after()[0]?.levels[0] : undefined;
  const range = spell ? 1 : (looked ?? towersOn(catalogue, parts).get(hex) ?? usual)?.range;
  if (range === undefined) return undefined;
  const hexes = hexMap.grid.around(hex, range);
  return (pen) =>
    paintArea(pen, hexMap, hexes, spellColours[spell?.id ?? ""] ?? pen.mapColours.arrow, 0.14);
}
