import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Report } from "../../api/types";
import { pause } from "../../base/pause";
import { prefersReducedMotion } from "../../board/viewport";
import { Position } from "../model/position";

/** A turn being played out on the map. */
export interface Playback {
  report: Report;
  phase: keyof typeof phaseMs;
  before: Position;
  /** By `performance.now()`. */
  since: number;
}

/** Plays a whole turn in the phase `reveal`, until it is over or stopped. */
export type PlayAlone = (report: Report, isStopped: () => boolean) => Promise<void>;

export const phaseMs = { reveal: 1500, march: 850, clash: 600, settle: 550 };

/** Whether a turn's playback has that phase. */
export function hasClash({ battles, strikes }: Report): boolean {
  return battles.length > 0 || !!strikes;
}

/** How much of its phase has passed, from 0 to 1. */
export function phaseShare({ phase, since }: Playback): number {
  return Math.min(1, (performance.now() - since) / phaseMs[phase]);
}

/** How far along its way a marcher is, given `phaseShare`. */
export function marchShare(phase: Playback["phase"], time: number): number {
  return phase === "march" ? time * time * (3 - 2 * time) : Number(phase !== "reveal");
}

/** Keeps the last few answers. A failure is not kept. */
function memo<Value>(size: number, load: (turn: number) => Promise<Value>) {
  const known = new Map<number, Promise<Value>>();
  const get = (turn: number): Promise<Value> => {
    const answer = known.get(turn) ?? load(turn);
    known.set(turn, answer);
    answer.catch(() => known.delete(turn));
    for (const key of known.keys()) if (known.size > size) known.delete(key);
    return answer;
  };
  return Object.assign(get, { clear: () => known.clear() });
}

/** The turns that are over: their reports, the timeline, and playing them out. */
export class PastTurns {
  /** The resolved turn that the timeline is on, 0 being the start; undefined is the present. */
  readonly turn = signal<number | undefined>(undefined);
  /** The position after that turn, once it has come. */
  readonly past = signal<Position | undefined>(undefined);
  readonly latest = signal<Report | undefined>(undefined);
  readonly playback = signal<Playback | undefined>(undefined);
  readonly replaying = signal(false);

  readonly report = memo(60, (turn) => this.api.report(turn));
  private readonly start = memo(
    12,
    async (turn) => new Position(this.present.peek().setup, await this.api.view(turn)),
  );
  /** Whatever plays or loads gives up when this changes. */
  private run = 0;

  constructor(
    private readonly api: GameApi,
    private readonly present: ReadonlySignal<Position>,
    /** Whether an expansion has something to show before the armies march. */
    readonly reveals: (report: Report) => boolean,
    /** For a game without war. A stray tap or key does not skip it, since it is what the game is played for. */
    readonly playAlone?: PlayAlone,
  ) {}

  get lastTurn(): number {
    return this.present.value.turn - 1;
  }

  /** Whether saying how the game stands in `turn` would give away a turn that is played alone. */
  wouldSpoil(turn: number): boolean {
    const isLoaded = (this.latest.value?.turn ?? 0) + 1 === turn;
    return !!this.playAlone && (!isLoaded || (!!this.playback.value && !this.replaying.value));
  }

  setLatest(report: Report | undefined): void {
    this.latest.value = report;
  }

  /** For when the fog lifts, or secrets are revealed. */
  forget(): void {
    this.report.clear();
    this.start.clear();
  }

  skip(): void {
    this.run++;
    batch(() => {
      this.playback.value = undefined;
      this.replaying.value = false;
    });
  }

  /** Shows the map as a turn left it. */
  async goTo(turn: number): Promise<void> {
    this.skip();
    const wanted = turn >= this.lastTurn ? undefined : Math.max(0, turn);
    this.turn.value = wanted;
    const past = wanted === undefined ? undefined : await this.start(wanted + 1);
    if (this.turn.peek() === wanted) this.past.value = past;
  }

  /** Plays the turns from `first` on. */
  async replay(first: number): Promise<void> {
    this.skip();
    const { run } = this;
    this.replaying.value = true;
    try {
      for (let turn = first; turn <= this.lastTurn; turn++) {
        const loads = [this.report(turn), this.start(turn), this.start(turn + 1)] as const;
        const [report, before, after] = await Promise.all(loads);
        if (run !== this.run) return;
        const isLast = turn === this.lastTurn;
        const played = batch(() => {
          this.turn.value = isLast ? undefined : turn;
          this.past.value = isLast ? undefined : after;
          return this.playOut(report, before, true);
        });
        await (prefersReducedMotion() && !this.playAlone ? pause(phaseMs.march) : played);
      }
    } finally {
      if (run === this.run) this.replaying.value = false;
    }
  }

  async playOut(report: Report, before: Position, isAskedFor = false): Promise<void> {
    if ((prefersReducedMotion() && !(isAskedFor && this.playAlone)) || document.hidden) return;
    const { run } = this;
    if (this.playAlone) {
      const played = this.playAlone(report, () => run !== this.run);
      this.playback.value = { report, phase: "reveal", before, since: performance.now() };
      await played;
      if (run === this.run) this.playback.value = undefined;
      return;
    }
    for (const phase of ["reveal", "march", "clash", "settle"] as const) {
      if (phase === "reveal" && !this.reveals(report)) continue;
      if (phase === "clash" && !hasClash(report)) continue;
      this.playback.value = { report, phase, before, since: performance.now() };
      await pause(phaseMs[phase]);
      if (run !== this.run) return;
    }
    this.playback.value = undefined;
  }
}
