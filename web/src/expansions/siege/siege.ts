import { signal } from "@preact/signals";
import type { Report, Schemas } from "../../api/types";
import { readStored, writeStored } from "../../base/storage";
import type { Hex } from "../../board/grid";
import type { Catalogue, Grade } from "./catalogue";
import { waveOf } from "./field";

export const speeds = [1, 2, 4];
const msPerTick = 100;
/** For the last shots and deaths to fade. */
const ticksAfterEnd = 8;

export type Trial = NonNullable<Schemas["SiegeForecast"]["trial"]>;

/** What the siege's parts of the screen share. None of it is sent anywhere. */
export class Siege {
  /** The tower that the card describes in place of the one on its hex, and the kind whose upgrades it shows. */
  readonly viewed = signal<{ hex: Hex; grade: Grade; opens?: string } | undefined>(undefined);
  /** With the draft and the turn that it is true of. */
  readonly forecast = signal<{ trial: Trial; of: readonly unknown[] } | undefined>(undefined);
  readonly speed = signal(speeds.find((one) => one === readStored("siege-speed")) ?? 1);
  /** How far the wave has played, with a fraction. It changes in every frame. */
  tick = 0;
  /** The same in whole ticks, for what is not drawn on the canvas. */
  readonly wholeTick = signal(0);

  constructor(readonly catalogue: Catalogue) {}

  setSpeed(speed: number): void {
    this.speed.value = speed;
    writeStored("siege-speed", speed);
  }

  async play(report: Report, isStopped: () => boolean): Promise<void> {
    const end = (waveOf(report)?.ticks ?? 0) + ticksAfterEnd;
    let last = performance.now();
    this.tick = 0;
    while (this.tick < end) {
      this.wholeTick.value = Math.floor(this.tick);
      const now = await new Promise(requestAnimationFrame);
      if (isStopped()) return;
      // A hidden page gets no frames, and the wave waits for it.
      this.tick += (Math.max(0, Math.min(now - last, 250)) / msPerTick) * this.speed.peek();
      last = now;
    }
  }
}
