import { computed, type Signal, signal } from "@preact/signals";
import type { Order } from "../../api/types";
import type { Position } from "../model/position";
import { type OrderEvent, OrderMachine, type OrderState, type StoredDraft } from "./machine";
import { fromOrders, type OrderSet, orderSets, toOrders } from "./orderSet";
import { type Row, Rows } from "./rows";
import { OrderTotals } from "./totals";

export const machine = new OrderMachine(orderSets);

/** The state of a seat's orders as signals, with the sums and rows that the screen shows. */
export class Draft {
  readonly position: Signal<Position>;

  readonly state: Signal<OrderState<OrderSet>>;
  /** The ids of rows. */
  readonly ticked = signal<ReadonlySet<Row["id"]>>(new Set());
  /** The totals that the last edit made. */
  private edited?: OrderTotals;

  readonly orderSet = computed(() => this.state.value.draft);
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
  readonly totals = computed(() => {
    const [position, orderSet] = [this.position.value, this.orderSet.value];
    const isCurrent = this.edited?.orderSet === orderSet && this.edited.position === position;
    return isCurrent && this.edited ? this.edited : new OrderTotals(position, orderSet);
  });
  private readonly savedOrders = computed(() => this.saved.value.orderSet);
  readonly rowMaker = computed(
    () => new Rows(new OrderTotals(this.position.value, this.savedOrders.value)),
  );
  /** The newest first. */
  readonly rows = computed(() => this.rowMaker.value.list(this.totals.value));
  readonly unconfirmed = computed(() => this.rows.value.filter(({ state }) => state !== "saved"));
  readonly confirmed = computed(() => this.rows.value.filter(({ state }) => state === "saved"));

  /** `stored` is what an earlier visit left unconfirmed or unsent. */
  constructor(position: Position, stored?: StoredDraft<OrderSet>) {
    this.position = signal(position);
    this.state = signal(machine.start(position.turn, stored));
  }

  dispatch(event: OrderEvent<OrderSet>): void {
    this.state.value = machine.reduce(this.state.peek(), event);
  }

  tick(ids: ReadonlySet<Row["id"]>): void {
    this.ticked.value = ids;
  }

  /** The list as the API takes it. */
  orders(orderSet = this.orderSet.value): Order[] {
    return toOrders(this.position.peek().setup.hexMap.grid, orderSet);
  }

  fromOrders(orders: readonly Order[]): OrderSet {
    return fromOrders(this.position.peek().setup.hexMap.grid, orders, this.orderSet.peek());
  }

  /**
   * One change, and one step to undo; nothing changes if it throws. Gives how many other orders it
   * had to trim, because they counted on what was removed.
   */
  edit(change: (totals: OrderTotals) => void): number {
    const totals = new OrderTotals(this.position.peek(), this.totals.peek());
    change(totals);
    const trimmed = totals.trim();
    this.edited = totals;
    this.replace(totals.orderSet);
    return trimmed;
  }

  replace(orderSet: OrderSet): void {
    this.dispatch({ type: "edit", orderSet });
  }
}
