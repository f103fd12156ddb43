import { grown } from "../../board/grid";
import { borderOf, type Painter, stroke } from "../../board/pen";
import type { Parts } from "../commands/parts";

/** A white line wherever the player's land meets that of a partner in a truce. */
export function trucePainter({
  truceStore,
  position,
  setup: { hexMap },
}: Parts<"position" | "setup" | "truceStore">): Painter | undefined {
  const [own, at] = [truceStore.own.value, position.value];
  if (own.size === 0) return undefined;
  return (pen) => {
    const hexes = hexMap.grid.within(grown(pen.box, 1.3)).filter((hex) => at.owns(hex));
    const border = borderOf(
      hexMap,
      hexes,
      (hex) => {
        return own.get(at.owner(hex))?.status !== "in_force";
      },
      false,
    );
    const width = Math.max(0.2, 3 / pen.scale);
    stroke(pen, border, pen.mapColours.outline, width * 1.6, 0.7);
    stroke(pen, border, "#ffffff", width);
  };
}
