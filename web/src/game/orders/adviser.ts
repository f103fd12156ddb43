import { computed, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Preview, Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Position } from "../position";
import type { Draft } from "./draft";
import type { Plan } from "./plan";

interface Judged {
  position: Position;
  plan: Plan;
}

/** What the engine thinks of the draft. */
export class Adviser {
  private readonly latest = signal<(Judged & { preview: Preview }) | undefined>(undefined);
  private asking?: Judged & { answer: Promise<Preview> };

  /** Of this turn, but perhaps an edit behind. */
  readonly preview = computed(() =>
    this.latest.value?.position === this.draft.position.value
      ? this.latest.value.preview
      : undefined,
  );
  readonly isFresh = computed(
    () => !!this.preview.value && this.latest.value?.plan === this.draft.plan.value,
  );
  readonly warnings = computed(() => {
    const { grid } = this.draft.position.value.world.atlas;
    return new Map(this.preview.value?.warnings.map((warning) => [grid.at(warning.hex), warning]));
  });

  constructor(
    private readonly api: GameApi,
    private readonly draft: Draft,
    private readonly odds: Schemas["OddsTable"],
  ) {}

  /** The preview of the draft as it is now. */
  consult(): Promise<Preview> {
    const [position, plan] = [this.draft.position.peek(), this.draft.plan.peek()];
    if (this.asking?.position === position && this.asking.plan === plan) return this.asking.answer;

    const answer = this.api.preview(position.turn, this.draft.orders(plan));
    this.asking = { position, plan, answer };
    answer.then(
      (preview) => {
        if (this.asking?.answer === answer) this.latest.value = { position, plan, preview };
      },
      () => {
        if (this.asking?.answer === answer) this.asking = undefined;
      },
    );
    return answer;
  }

  /** From the engine's table: what armies sent to another's hex can expect after its toll. */
  prospect(hex: Hex, armies: number): { win: number; survivors: number } {
    const position = this.draft.position.value;
    const [fighters, defenders] = [Math.max(0, armies - position.toll(hex)), position.armies(hex)];
    return {
      win: this.odds.win[fighters]?.[defenders] ?? 0,
      survivors: this.odds.survivors[fighters]?.[defenders] ?? 0,
    };
  }

  /** How many to send to another's hex, toll included, to be fairly sure of it. */
  enough(hex: Hex): number {
    const position = this.draft.position.value;
    const fighters = Math.max(1, this.odds.enough[position.armies(hex)] ?? 1);
    return Math.min(position.world.rules.cap, position.toll(hex) + fighters);
  }
}
