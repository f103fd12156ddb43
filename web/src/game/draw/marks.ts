import { paintArmies, paintLabel } from "../../board/counters";
import { grown, type Hex, type Point } from "../../board/grid";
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
import { mix } from "../../board/rgb";
import { paintSymbols } from "../../board/symbols";
import { hatching } from "../../board/territory";
import { t } from "../../text/t";
import type { Parts } from "../commands/parts";
import { isTeammate } from "../model/naming";

const pinShape = new Path2D(
  "M0 0C-3-5-7-8-7-13A7 7 0 017-13C7-8 3-5 0 0zM2.5-13A2.5 2.5 0 10-2.5-13 2.5 2.5 0 102.5-13",
);

function hexesIn({ box }: Pen, { setup }: Parts<"setup">): Hex[] {
  return setup.hexMap.grid.within(grown(box, 1.3));
}

function above({ x, y }: Point): Point {
  return { x, y: y - 0.68 };
}

/** The tint, which lies under the counters, and the figures over them. */
export function overlayPainters(
  parts: Parts<"game" | "position" | "setup" | "ui">,
): { under: Painter; over: Painter } | undefined {
  const { hexMap, seat } = parts.setup;
  const position = parts.position.value;
  const overlay = parts.ui.overlay.value;
  if (!overlay) return undefined;

  const markOf = (
    pen: Pen,
    hex: Hex,
  ): { text: string; colour: string; alpha: number } | undefined => {
    if (overlay === "threats") {
      const threat = position.isInReach(hex) ? position.threat(hex) : 0;
      const alpha = 0.25 + (0.45 * Math.min(threat, 50)) / 50;
      return threat > 0 ? { text: `${threat}`, colour: pen.mapColours.caution, alpha } : undefined;
    }
    const weak = position.weak.get(hex);
    const ours = weak?.owner === seat || isTeammate(parts.game.peek(), weak?.owner ?? 0);
    const colour = ours ? pen.mapColours.danger : pen.mapColours.safe;
    return weak && { text: `−${weak.perish}`, colour, alpha: weak.cuts ? 0.5 : 0.25 };
  };
  return {
    under(pen) {
      for (const hex of hexesIn(pen, parts)) {
        const mark = markOf(pen, hex);
        if (mark) fill(pen, areaOf(hexMap, [hex]), mark.colour, mark.alpha);
      }
    },
    over(pen) {
      for (const hex of pen.scale >= 12 ? hexesIn(pen, parts) : []) {
        const mark = markOf(pen, hex);
        if (mark) paintLabel(pen, above(hexMap.grid.centre(hex)), mark.text, 0.44, mark.colour);
      }
    },
  };
}

/** Starved land, the age of what is remembered, and pins. */
export function marksPainter(parts: Parts<"colourOf" | "noteStore" | "setup" | "shown">): Painter {
  const { hexMap, seat } = parts.setup;
  const position = parts.shown.value;
  const notes = parts.noteStore.notes.value;
  const pins = [...notes.team_pins, ...notes.pins.map((pin) => ({ ...pin, seat: seat ?? 0 }))];

  return (pen) => {
    const { ctx, mapColours } = pen;
    const hexes = hexesIn(pen, parts);
    const starved = hexes.filter((hex) => position.starved.has(hex));
    if (starved.length > 0) {
      ctx.save();
      ctx.clip(areaOf(hexMap, starved));
      stroke(pen, hatching(pen, -Math.PI / 4, 0.26), mapColours.lettering, 0.05, 0.5);
      ctx.restore();
    }

    for (const hex of fadeIn(pen, 17, 18) > 0 ? hexes : []) {
      const seen = position.remembered.get(hex);
      // From afar, only armies have their age written: the fading tells the rest.
      if (!seen || !hexMap.isPassable(hex) || (seen.armies === 0 && pen.scale < 30)) continue;
      const turns = position.turn - seen.turn;
      if (turns === 0) continue;
      write(
        pen,
        pen.scale < 30 ? t("map.agoShort", { turns }) : t("map.ago", { turns }),
        above(hexMap.grid.centre(hex)),
        Math.min(pen.scale < 30 ? 0.46 : 0.32, 12 / pen.scale),
        mapColours.lettering,
        mapColours.halo,
      );
    }

    for (const pin of pins) {
      const { x, y } = hexMap.grid.centre(hexMap.grid.at(pin.hex));
      const colour = parts.colourOf(pin.seat);
      const size = 1.15 / pen.scale;
      placed(pen, { x: x - 0.3, y: y - 0.3 }, size, 1, () => {
        stroke(pen, pinShape, mapColours.halo, 3);
        fill(pen, pinShape, colour);
      });
      if (pin.label && pen.scale >= 12) {
        const at = { x: x - 0.3, y: y - 0.3 - 30 * size };
        paintLabel(pen, at, pin.label, 12 / pen.scale, mix(colour, "#000000", 0.3));
      }
    }
  };
}

/** What a scout saw, in place of what is known now. */
export function snapshotPainter({
  ui,
  setup,
  colourOf,
}: Parts<"colourOf" | "setup" | "ui">): Painter | undefined {
  const { hexMap } = setup;
  const sightings = ui.snapshot.value?.sightings;
  if (!sightings) return undefined;
  const covered = new Set(sightings.map(({ hex }) => hexMap.grid.at(hex)));

  return (pen) => {
    for (const { owner, armies, ...seen } of sightings) {
      const hex = hexMap.grid.at(seen.hex);
      if (!hexMap.isPassable(hex)) continue;
      const area = areaOf(hexMap, [hex]);
      fill(
        pen,
        area,
        owner > 0 ? mix(pen.mapColours.land, colourOf(owner), 0.45) : pen.mapColours.land,
        0.93,
      );
      stroke(
        pen,
        borderOf(hexMap, [hex], () => false),
        pen.mapColours.lettering,
        0.03,
        0.3,
      );
      paintSymbols(pen, hexMap, [hex]);
      if (armies > 0) paintArmies(pen, hexMap, hex, armies, colourOf(owner));
    }
    const border = borderOf(hexMap, covered, (hex) => covered.has(hex));
    stroke(pen, border, pen.mapColours.outline, 0.2);
    stroke(pen, border, pen.mapColours.light, 0.11);
  };
}
