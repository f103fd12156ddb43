import { mapColours } from "../../../board/mapColours";
import { blankCanvas, penFor } from "../../../board/pen";
import { t } from "../../../text/t";
import type { Parts } from "../../commands/parts";
import { seatNamer } from "../../draw/seatNames";
import { seatName } from "../../model/naming";
import { outcomeTitle } from "../../model/outcome";
import { ownersPainter } from "./paintOwners";

/** The size that link previews and chat programs show whole. */
const [width, height] = [1200, 630];
const [mapWidth, margin] = [780, 36];

/** The final map beside the result. It is for others, so it calls nobody "You". */
export function drawPicture(
  parts: Parts<"colourOf" | "game" | "position" | "setup">,
): HTMLCanvasElement {
  const game = { ...parts.game.value, my_seat: null };
  const ctx = blankCanvas(width, height);
  const { left, top, right, bottom } = parts.setup.hexMap.grid.bounds;
  const scale = Math.min(mapWidth / (right - left), height / (bottom - top));
  const [x, y] = [(mapWidth - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2];
  const pen = penFor(ctx, { x, y, scale, width: mapWidth, height, density: 1 }, mapColours.peek());
  const nameOf = seatNamer(game, parts.colourOf, game.winners.slice(0, 3));
  ownersPainter(parts, parts.position.value.view.owners, nameOf)(pen);

  ctx.resetTransform();
  const fillBox = (colour: string, ...box: [number, number, number, number]): void => {
    ctx.fillStyle = colour;
    ctx.fillRect(...box);
  };
  const [textLeft, textWidth] = [mapWidth + margin, width - mapWidth - 2 * margin];
  const write = (text: string, font: string, colour: string, line: number, indent = 0): void => {
    Object.assign(ctx, { font, fillStyle: colour, textAlign: "left" });
    ctx.fillText(text, textLeft + indent, line, textWidth - indent);
  };
  const [gold, cream, sans] = ["#e0b862", "#f4ecd8", '"Source Sans 3", sans-serif'];
  fillBox("#1f3540", mapWidth, 0, width - mapWidth, height);
  fillBox(gold, mapWidth, 0, 4, height);
  write(game.name, `600 24px ${sans}`, cream, 66);
  write(outcomeTitle(game), "700 46px Alegreya, serif", gold, 124);
  write(
    t("picture.turns", { turns: game.turn - 1, seats: game.seats }),
    `22px ${sans}`,
    cream,
    162,
  );

  const standings = game.result?.standings.slice(0, 6) ?? [];
  const most = Math.max(1, ...standings.map(({ hexes }) => hexes));
  standings.forEach(({ seat, place, hexes }, row) => {
    const line = 226 + 56 * row;
    write(
      t("picture.standing", { place, name: seatName(game, seat), hexes }),
      `600 22px ${sans}`,
      cream,
      line,
    );
    fillBox(parts.colourOf(seat), textLeft, line + 10, Math.max(6, (textWidth * hexes) / most), 12);
  });
  write(t("app.name"), "700 30px Alegreya, serif", gold, height - margin);
  return ctx.canvas;
}
