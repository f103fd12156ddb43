import { computed, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Preview, Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Position } from "../model/position";
import type { Draft } from "./draft";
import type { OrderSet } from "./orderSet";

interface Previewed {
  position: Position;
  orderSet: OrderSet;
}

/** What the engine thinks of the draft. */
export class Previewer {
  private readonly latest = signal<(Previewed & { preview: Preview }) | undefined>(undefined);
  private asking?: Previewed & { answer: Promise<Preview> };

  /** Of this turn, but perhaps an edit behind. */
  readonly preview = computed(() =>
    this.latest.value?.position === this.draft.position.value
      ? this.latest.value.preview
      : undefined,
  );
  readonly isFresh = computed(
    () => !!this.preview.value && this.latest.value?.orderSet === this.draft.orderSet.value,
  );
  readonly warnings = computed(() => {
    const { grid } = this.draft.position.value.setup.hexMap;
    return new Map(this.preview.value?.warnings.map((warning) => [grid.at(warning.hex), warning]));
  });

  /** By hex, the seat whose truce an attack on it would break. */
  readonly breaches = computed(() => {
    const { grid } = this.draft.position.value.setup.hexMap;
    return new Map(this.preview.value?.breaches?.map(({ hex, seat }) => [grid.at(hex), seat]));
  });
  readonly askedAgain = signal(0);
  private readonly trial = signal<Preview | undefined>(undefined);
  private trying?: OrderSet;
  private readonly attacks = computed(() => {
    const { grid } = this.draft.position.value.setup.hexMap;
    return new Map(
      (this.trial.value ?? this.preview.value)?.attacks.map((attack) => [
        grid.at(attack.hex),
        attack,
      ]),
    );
  });

  constructor(
    private readonly api: GameApi,
    private readonly draft: Draft,
    private readonly odds: Schemas["OddsTable"],
    /** Whether an expansion's effects may change those odds, which only the preview then knows. */
    private readonly hasEffects = false,
  ) {}

  /** For when something beside the draft has changed the answer. */
  askAgain(): void {
    this.asking = undefined;
    this.askedAgain.value = this.askedAgain.peek() + 1;
  }

  /** The preview of the draft as it is now. */
  fetchPreview(): Promise<Preview> {
    const [position, orderSet] = [this.draft.position.peek(), this.draft.orderSet.peek()];
    if (this.asking?.position === position && this.asking.orderSet === orderSet)
      return this.asking.answer;

    const answer = this.api.preview(position.turn, this.draft.orders(orderSet));
    this.asking = { position, orderSet, answer };
    answer.then(
      (preview) => {
        if (this.asking?.answer !== answer) return;
        this.latest.value = { position, orderSet, preview };
        position.openCrossings(preview.crossings);
      },
      () => {
        if (this.asking?.answer === answer) this.asking = undefined;
      },
    );
    return answer;
  }

  /** Shows the odds of another list in place of the draft's, until it is called with none. */
  tryOut(orderSet: OrderSet | undefined): void {
    this.trying = orderSet;
    const show = (preview?: Preview): void => {
      if (this.trying === orderSet) this.trial.value = preview;
    };
    if (!orderSet) show();
    else
      this.api
        .preview(this.draft.position.peek().turn, this.draft.orders(orderSet))
        .then(show, () => show());
  }

  /** Changes whenever `prospect` may. */
  get prospects(): unknown {
    return this.hasEffects && this.attacks.value;
  }

  /** From the engine's odds: what armies sent to another's hex can expect after its toll. */
  prospect(hex: Hex, armies: number): { win: number; survivors: number } {
    const attack = this.hasEffects ? this.attacks.value.get(hex) : undefined;
    if (attack?.armies === armies)
      return { win: attack.odds.attacker, survivors: attack.survivors };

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
    return Math.min(position.setup.rules.cap, position.toll(hex) + fighters);
  }
}
