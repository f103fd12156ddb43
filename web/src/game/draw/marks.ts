import { paintArmies, paintLabel } from "../../board/counters";
import { grown, type Hex, type Point } from "../../board/grid";
import { mix } from "../../board/inks";
import {
  areaOf,
  borderOf,
  fadeIn,
  fill,
  type Painter,
  type Pen,
  placed,
  stroke,
  write,
} from "../../board/pen";
import { paintSymbols } from "../../board/symbols";
import { hatching } from "../../board/territory";
import { plural } from "../../ui/words";
import { isTeammate } from "../naming";
import type { Table } from "../table";

const needle = new Path2D(
  "M0 0C-3-5-7-8-7-13A7 7 0 017-13C7-8 3-5 0 0zM2.5-13A2.5 2.5 0 10-2.5-13 2.5 2.5 0 102.5-13",
);

function hexesIn({ box }: Pen, { world }: Table): Hex[] {
  return world.atlas.grid.within(grown(box, 1.3));
}

function above({ x, y }: Point): Point {
  return { x, y: y - 0.68 };
}

/** The tint, which lies under the counters, and the figures over them. */
export function overlayPainters(table: Table): { under: Painter; over: Painter } | undefined {
  const { atlas, seat } = table.world;
  const position = table.position.value;
  const overlay = table.desk.overlay.value;
  if (overlay === "none") return undefined;

  const markOf = (
    pen: Pen,
    hex: Hex,
  ): { text: string; colour: string; alpha: number } | undefined => {
    if (overlay === "threats") {
      const threat = position.isInReach(hex) ? position.threat(hex) : 0;
      const alpha = 0.25 + (0.45 * Math.min(threat, 50)) / 50;
      return threat > 0 ? { text: `${threat}`, colour: pen.inks.caution, alpha } : undefined;
    }
    const weak = position.weak.get(hex);
    const ours = weak?.owner === seat || isTeammate(table.game.peek(), weak?.owner ?? 0);
    const colour = ours ? pen.inks.danger : pen.inks.safe;
    return weak && { text: `−${weak.perish}`, colour, alpha: weak.cuts ? 0.5 : 0.25 };
  };
  return {
    under(pen) {
      for (const hex of hexesIn(pen, table)) {
        const mark = markOf(pen, hex);
        if (mark) fill(pen, areaOf(atlas, [hex]), mark.colour, mark.alpha);
      }
    },
    over(pen) {
      for (const hex of pen.scale >= 12 ? hexesIn(pen, table) : []) {
        const mark = markOf(pen, hex);
        if (mark) paintLabel(pen, above(atlas.grid.centre(hex)), mark.text, 0.44, mark.colour);
      }
    },
  };
}

/** Starved land, the age of what is remembered, and pins. */
export function marksPainter(table: Table): Painter {
  const { atlas, seat } = table.world;
  const position = table.shown.value;
  const notes = table.notebook.notes.value;
  const pins = [...notes.team_pins, ...notes.pins.map((pin) => ({ ...pin, seat: seat ?? 0 }))];

  return (pen) => {
    const { ctx, inks } = pen;
    const hexes = hexesIn(pen, table);
    const starved = hexes.filter((hex) => position.starved.has(hex));
    if (starved.length > 0) {
      ctx.save();
      ctx.clip(areaOf(atlas, starved));
      stroke(pen, hatching(pen, -Math.PI / 4, 0.26), inks.ink, 0.05, 0.5);
      ctx.restore();
    }

    for (const hex of fadeIn(pen, 17, 18) > 0 ? hexes : []) {
      const seen = position.remembered.get(hex);
      // From afar, only armies have their age written: the fading tells the rest.
      if (!seen || !atlas.isPassable(hex) || (seen.armies === 0 && pen.scale < 30)) continue;
      const turns = position.turn - seen.turn;
      if (turns === 0) continue;
      write(
        pen,
        pen.scale < 30 ? `${turns} ago` : `${plural(turns, "turn")} ago`,
        above(atlas.grid.centre(hex)),
        Math.min(pen.scale < 30 ? 0.46 : 0.32, 12 / pen.scale),
        inks.ink,
        inks.paper,
      );
    }

    for (const pin of pins) {
      const { x, y } = atlas.grid.centre(atlas.grid.at(pin.hex));
      const colour = table.colourOf(pin.seat);
      const size = 1.15 / pen.scale;
      placed(pen, { x: x - 0.3, y: y - 0.3 }, size, 1, () => {
        stroke(pen, needle, inks.paper, 3);
        fill(pen, needle, colour);
      });
      if (pin.label && pen.scale >= 12) {
        const at = { x: x - 0.3, y: y - 0.3 - 30 * size };
        paintLabel(pen, at, pin.label, 12 / pen.scale, mix(colour, "#000000", 0.3));
      }
    }
  };
}

/** What a scout saw, in place of what is known now. */
export function snapshotPainter({ desk, world, colourOf }: Table): Painter | undefined {
  const { atlas } = world;
  const sightings = desk.snapshot.value?.sightings;
  if (!sightings) return undefined;
  const covered = new Set(sightings.map(({ hex }) => atlas.grid.at(hex)));

  return (pen) => {
    for (const { owner, armies, ...seen } of sightings) {
      const hex = atlas.grid.at(seen.hex);
      if (!atlas.isPassable(hex)) continue;
      const area = areaOf(atlas, [hex]);
      fill(pen, area, owner > 0 ? mix(pen.inks.land, colourOf(owner), 0.45) : pen.inks.land, 0.93);
      stroke(
        pen,
        borderOf(atlas, [hex], () => false),
        pen.inks.ink,
        0.03,
        0.3,
      );
      paintSymbols(pen, atlas, [hex]);
      if (armies > 0) paintArmies(pen, atlas, hex, armies, colourOf(owner));
    }
    const border = borderOf(atlas, covered, (hex) => covered.has(hex));
    stroke(pen, border, pen.inks.outline, 0.2);
    stroke(pen, border, pen.inks.light, 0.11);
  };
}
