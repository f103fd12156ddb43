import { batch } from "@preact/signals";
import { distrustConnection } from "../../api/events";
import type { GameApi } from "../../api/games";
import { hasCode, isWorthRetrying, Refusal } from "../../api/http";
import type { Position } from "../position";
import { type Draft, machine } from "./draft";
import type { Request, Saved } from "./machine";
import { emptyPlan, type Plan, samePlan } from "./plan";

const nothingSaved: Saved<Plan> = { plan: emptyPlan, ready: false, revision: 0, handedIn: false };

export const savedElsewhere = "Other orders were saved from another tab or device.";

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
    const { turn, draft: plan } = this.draft.state.peek();
    this.draft.dispatch({ type: "confirm", ready });
    await this.work();

    const after = this.draft.state.peek();
    if (after.turn !== turn || (samePlan(plan, after.saved.plan) && !after.unsent.length)) return;
    if (after.unanswered) {
      throw new Refusal("No answer yet. Your orders are kept here, and will be sent again.");
    }
    if (after.heard.turn > turn && after.unsent.length > 0) {
      throw new Refusal(`Turn ${turn} is over.`, "turn_closed");
    }
    if (after.conflict) throw new Refusal(`${savedElsewhere} Look at them first.`);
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
      draft.ticked.value = new Set();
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

  private next(): Request<Plan> | undefined {
    return this.draft.position.peek().survey && machine.next(this.draft.state.peek());
  }

  private async ask(request: Request<Plan>): Promise<void> {
    const { draft, api } = this;
    if (request.type === "fetch") {
      return draft.dispatch({ type: "fetched", request, saved: await this.fetch(request.turn) });
    }
    const { plan, ready } = request.handed;
    const body = { orders: draft.orders(plan), ready };
    const { revision } = await api.save(request.turn, body, request.replaces);
    draft.dispatch({ type: "accepted", request, revision });
  }

  /** Gives the error back if it is one for the player. */
  private noteFailure(request: Request<Plan>, error: unknown): unknown {
    if (isWorthRetrying(error)) {
      distrustConnection();
      return this.draft.dispatch({ type: "unanswered", request });
    }
    if (hasCode(error, "stale_revision")) return this.draft.dispatch({ type: "stale", request });
    if (hasCode(error, "turn_closed")) return this.draft.dispatch({ type: "too_late", request });
    this.draft.dispatch({ type: "refused", request });
    return error;
  }

  private async fetch(turn: number): Promise<Saved<Plan>> {
    const { orders, ready, revision, saved, covered } = await this.api.orders(turn);
    // What the computer played for a missed turn is not the player's list.
    return { plan: this.draft.planFrom(covered ? [] : orders), ready, revision, handedIn: saved };
  }
}
