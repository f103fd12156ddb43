import type { MapColours } from "./mapColours";
import { type Painter, penFor } from "./pen";
import type { Frame } from "./viewport";

/** Paints pictures to keep. A bitmap is much quicker to copy than a canvas, and to make. */
export class BitmapPainter {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly ctx = this.canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;

  /** `paint` must not use this same object, whose one canvas is in use. */
  paint(frame: Frame, mapColours: MapColours, paint: Painter): ImageBitmap {
    const { canvas, ctx } = this;
    const width = Math.round(frame.width * frame.density);
    const height = Math.round(frame.height * frame.density);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    paint(penFor(ctx, frame, mapColours));
    return canvas.transferToImageBitmap();
  }
}
