import { computed, type Signal, signal } from "@preact/signals";
import type { Order } from "../../api/types";
import type { Position } from "../position";
import { Ledger } from "./ledger";
import { type Event, OrderMachine, type Stash, type State } from "./machine";
import { fromOrders, type Plan, plans, toOrders } from "./plan";
import { Rows } from "./rows";

export const machine = new OrderMachine(plans);

/** The state of a seat's orders as signals, with the sums and rows that the screen shows. */
export class Draft {
  readonly position: Signal<Position>;
  /** For reading. Changes go through `dispatch`. */
  readonly state: Signal<State<Plan>>;
  /** The ids of rows. */
  readonly ticked = signal<ReadonlySet<number>>(new Set());
  /** The ledger that the last edit made. */
  private edited?: Ledger;

  readonly plan = computed(() => this.state.value.draft);
  readonly saved = computed(() => this.state.value.saved);
  readonly conflict = computed(() => this.state.value.conflict);
  readonly leftover = computed(() => this.state.value.leftover);
  readonly isChanged = computed(() => machine.isChanged(this.state.value));
  readonly isSending = computed(() => this.state.value.unsent.length > 0);
  readonly isInStep = computed(() => machine.isInStep(this.state.value));
  readonly isUnanswered = computed(() => this.state.value.unanswered);
  readonly canUndo = computed(() => this.state.value.undoable.length > 0);
  readonly canRedo = computed(() => this.state.value.redoable.length > 0);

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

  /** `stash` is what an earlier visit left unconfirmed or unsent. */
  constructor(position: Position, stash?: Stash<Plan>) {
    this.position = signal(position);
    this.state = signal(machine.start(position.turn, stash));
  }

  dispatch(event: Event<Plan>): void {
    this.state.value = machine.reduce(this.state.peek(), event);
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
    this.dispatch({ type: "edit", plan });
  }
}
