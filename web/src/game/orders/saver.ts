import { batch } from "@preact/signals";
import { markOffline, tab } from "../../api/events";
import type { GameApi } from "../../api/games";
import { hasCode, isWorthRetrying, Refusal } from "../../api/refusal";
import { t } from "../../text/t";
import type { Position } from "../model/position";
import { type Draft, machine } from "./draft";
import type { OrderRequest, SavedList } from "./machine";
import { noOrders, type OrderSet, sameOrders } from "./orderSet";

const nothingSaved: SavedList<OrderSet> = {
  orderSet: noOrders,
  ready: false,
  revision: 0,
  isSubmitted: false,
};

/** Makes the requests that the state of the orders calls for, and reports how each ends. */
export class Saver {
  private working?: Promise<void>;
  /** When the open turn came in sight, unless the page was opened in it. */
  turnShownAt = -Infinity;

  constructor(
    private readonly api: GameApi,
    private readonly draft: Draft,
  ) {}

  /** Confirms the draft. If the server then does not hold it, a Refusal says why. */
  async save(ready: boolean): Promise<void> {
    const { turn, draft: orderSet } = this.draft.state.peek();
    this.draft.dispatch({ type: "confirm", ready });
    await this.work();

    const after = this.draft.state.peek();
    if (after.turn !== turn || (sameOrders(orderSet, after.saved.orderSet) && !after.unsent.length))
      return;
    if (after.unanswered) {
      throw new Refusal(t("orders.unanswered"));
    }
    if (after.heard.turn > turn && after.unsent.length > 0) {
      throw new Refusal(t("orders.turnOver", { turn }), "turn_closed");
    }
    if (after.conflict) throw new Refusal(t("orders.savedElsewhere"));
  }

  /** Ends when no request is called for. It throws the server's refusal, if there was one. */
  work(): Promise<void> {
    this.working ??= Promise.resolve().then(() => this.askUntilDone());
    return this.working;
  }

  /** Moves to a turn, and finds out what became of the orders that were pending before it. */
  async openTurn(position: Position): Promise<void> {
    const { draft } = this;
    const request = { type: "fetch", turn: position.turn, gaps: draft.state.peek().gaps } as const;
    const saved = position.survey ? await this.fetch(position.turn) : nothingSaved;
    const state = draft.state.peek();
    const isNew = state.turn < position.turn;
    const played = isNew && machine.hasPending(state) ? await this.fetch(state.turn) : undefined;
    if (draft.position.peek().turn < position.turn) this.turnShownAt = performance.now();
    batch(() => {
      draft.position.value = position;
      draft.tick(new Set());
      // A seat that is out of the game has no orders to go on with.
      if (!position.survey) draft.dispatch({ type: "opened", request, saved, played });
      else draft.dispatch(machine.opening(draft.state.peek(), request, saved, played));
    });
  }

  private async askUntilDone(): Promise<void> {
    let refusal: unknown;
    for (let request = this.next(); request; request = this.next()) {
      try {
        await this.ask(request);
      } catch (error) {
        refusal = this.noteFailure(request, error) ?? refusal;
      }
    }
    this.working = undefined;
    if (refusal) throw refusal;
  }

  private next(): OrderRequest<OrderSet> | undefined {
    return this.draft.position.peek().survey && machine.next(this.draft.state.peek());
  }

  private async ask(request: OrderRequest<OrderSet>): Promise<void> {
    const { draft, api } = this;
    if (request.type === "fetch") {
      return draft.dispatch({ type: "fetched", request, saved: await this.fetch(request.turn) });
    }
    const { orderSet, ready } = request.submission;
    const body = { orders: draft.orders(orderSet), ready };
    const { revision } = await api.save(request.turn, body, request.replaces, tab);
    draft.dispatch({ type: "accepted", request, revision });
  }

  /** Gives the error back if it is one for the player. */
  private noteFailure(request: OrderRequest<OrderSet>, error: unknown): unknown {
    if (isWorthRetrying(error)) {
      markOffline();
      return this.draft.dispatch({ type: "unanswered", request });
    }
    if (hasCode(error, "stale_revision")) return this.draft.dispatch({ type: "stale", request });
    if (hasCode(error, "turn_closed")) return this.draft.dispatch({ type: "too_late", request });
    this.draft.dispatch({ type: "refused", request });
    return error;
  }

  private async fetch(turn: number): Promise<SavedList<OrderSet>> {
    const { orders, ready, revision, saved, covered } = await this.api.orders(turn);
    // What the computer played for a missed turn is not the player's list.
    return {
      orderSet: this.draft.fromOrders(covered ? [] : orders),
      ready,
      revision,
      isSubmitted: saved,
    };
  }
}
