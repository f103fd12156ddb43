import type { HexMap } from "./hexMap";
import { addLine, fill, type Pen, placed, stroke, write } from "./pen";
import { mix } from "./rgb";

const gate = "M-7 6V-2a7 7 0 0114 0V6z";
const gateway = "M-4.5 6V-1.5a4.5 4.5 0 019 0V6z";
const walls = "M-9 7V-4h2v1.5h1.5V-4h2v-5h2v1.5h3V-9h2v5h2v1.5H7V-4h2V7z";
const door = "M-2.2 7V3a2.2 2.2 0 014.4 0v4z";
const flag = "M0-7.5V-14l5.5 1.8L0-10.4";

function paintOutlined(pen: Pen, outline: string, colour: string): void {
  const path = new Path2D(outline);
  fill(pen, path, colour);
  stroke(pen, path, pen.mapColours.outline, 0.7);
}

/** A siege's roads, with their gates and the keep. */
export function paintRoads(pen: Pen, { grid, roads }: HexMap): void {
  const keep = roads[0]?.at(-1);
  if (keep === undefined) return;
  const { mapColours } = pen;
  const lines = new Path2D();
  for (const road of roads)
    addLine(
      lines,
      road.map((hex) => grid.centre(hex)),
    );
  const earth = mapColours.dark ? "#8d7350" : "#c79d62";
  stroke(pen, lines, mix(earth, mapColours.outline, 0.45), 1.12);
  stroke(pen, lines, earth, 0.98);
  stroke(pen, lines, mix(earth, "#ffffff", 0.14), 0.55);

  roads.forEach(([first = keep], index) => {
    placed(pen, grid.centre(first), 0.11, 1, () => {
      paintOutlined(pen, gate, "#7c7368");
      paintOutlined(pen, gateway, "#2b1c26");
      if (roads.length > 1) write(pen, String(index + 1), { x: 0, y: 1 }, 8, "#ffffff");
    });
  });
  placed(pen, grid.centre(keep), 0.105, 1, () => {
    paintOutlined(pen, flag, mapColours.roof);
    paintOutlined(pen, walls, "#f1ead8");
    paintOutlined(pen, door, "#5a3a22");
  });
}
