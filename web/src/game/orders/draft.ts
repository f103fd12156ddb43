import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Order } from "../../api/types";
import type { Position } from "../position";
import { Ledger } from "./ledger";
import { emptyPlan, fromOrders, type Plan, samePlan, toOrders } from "./plan";
import { Rows } from "./rows";

/** The list that the server holds. */
export interface Saved {
  plan: Plan;
  ready: boolean;
  revision: number;
  /** Whether a list, even an empty one, was handed in. */
  handedIn: boolean;
}

export const nothingSaved: Saved = { plan: emptyPlan, ready: false, revision: 0, handedIn: false };

const undoDepth = 100;

/** The whole list that the player wants for the open turn, beside the one that is saved. */
export class Draft {
  readonly position: Signal<Position>;
  readonly saved = signal(nothingSaved);
  /** The ids of rows. */
  readonly ticked = signal<ReadonlySet<number>>(new Set());
  private readonly versions = signal({ plans: [emptyPlan], at: 0 });
  /** The ledger that the last edit made. */
  private edited?: Ledger;

  readonly plan = computed(() => this.versions.value.plans[this.versions.value.at] ?? emptyPlan);
  /** For reading. Changes go through `edit`. */
  readonly ledger = computed(() => {
    const [position, plan] = [this.position.value, this.plan.value];
    const isCurrent = this.edited?.plan === plan && this.edited.position === position;
    return isCurrent && this.edited ? this.edited : new Ledger(position, plan);
  });
  private readonly savedPlan = computed(() => this.saved.value.plan);
  readonly rowMaker = computed(
    () => new Rows(new Ledger(this.position.value, this.savedPlan.value)),
  );
  /** The newest first. */
  readonly rows = computed(() => this.rowMaker.value.list(this.ledger.value));
  readonly unconfirmed = computed(() => this.rows.value.filter(({ state }) => state !== "saved"));
  readonly confirmed = computed(() => this.rows.value.filter(({ state }) => state === "saved"));
  readonly isChanged = computed(() => !samePlan(this.plan.value, this.saved.value.plan));
  readonly canUndo = computed(() => this.versions.value.at > 0);
  readonly canRedo = computed(() => this.versions.value.at < this.versions.value.plans.length - 1);

  constructor(position: Position) {
    this.position = signal(position);
  }

  /** The list as the API takes it. */
  orders(plan = this.plan.value): Order[] {
    return toOrders(this.position.peek().world.atlas.grid, plan);
  }

  planFrom(orders: readonly Order[]): Plan {
    return fromOrders(this.position.peek().world.atlas.grid, orders, this.plan.peek());
  }

  /**
   * One change, and one step to undo; nothing changes if it throws. Gives how many other orders it
   * had to trim, because they counted on what was removed.
   */
  edit(change: (ledger: Ledger) => void): number {
    const ledger = new Ledger(this.position.peek(), this.ledger.peek());
    change(ledger);
    const trimmed = ledger.trim();
    this.edited = ledger;
    this.replace(ledger.plan);
    return trimmed;
  }

  replace(plan: Plan): void {
    if (samePlan(plan, this.plan.peek())) return;
    const { plans, at } = this.versions.peek();
    const kept = [...plans.slice(Math.max(0, at - undoDepth), at + 1), plan];
    this.versions.value = { plans: kept, at: kept.length - 1 };
  }

  /** -1 undoes, and 1 redoes. */
  step(way: -1 | 1): void {
    const { plans, at } = this.versions.peek();
    if (plans[at + way]) this.versions.value = { plans, at: at + way };
  }

  /** Starts afresh, with nothing to undo. */
  open(position: Position, saved: Saved, plan = saved.plan): void {
    batch(() => {
      this.position.value = position;
      this.saved.value = saved;
      this.ticked.value = new Set();
      this.versions.value = { plans: [plan], at: 0 };
    });
  }
}
