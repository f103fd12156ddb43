import { batch, signal } from "@preact/signals";
import { distrustConnection } from "../../api/events";
import type { GameApi } from "../../api/games";
import { hasCode, NoReply, Refusal } from "../../api/http";
import type { Position } from "../position";
import { type Draft, nothingSaved, type Saved } from "./draft";
import { beyond, type Plan, samePlan } from "./plan";
import type { Stashed } from "./stash";

/** Orders of a turn that ended before they were confirmed. */
export interface Leftover {
  turn: number;
  plan: Plan;
}

/** Keeps the draft and the server's list in step. Its jobs run one at a time, in order. */
export class Saver {
  readonly sending = signal(false);
  /** A save that got no reply, and so may or may not have been made. */
  readonly unanswered = signal<{ plan: Plan; ready: boolean } | undefined>(undefined);
  /** A list saved elsewhere while this page had changes of its own. */
  readonly conflict = signal<Saved | undefined>(undefined);
  readonly leftover = signal<Leftover | undefined>(undefined);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: GameApi,
    private readonly draft: Draft,
    private readonly tell: (news: string) => void,
  ) {}

  save(plan: Plan, ready: boolean): Promise<void> {
    const { turn } = this.draft.position.peek();
    return this.enqueue(() => this.put(turn, plan, ready));
  }

  /** Finds out what the server holds: another device may have saved, or a reply been lost. */
  catchUp(revision?: number): Promise<void> {
    return this.enqueue(async () => {
      if (revision === this.draft.saved.peek().revision) return;
      const attempt = await this.reconcile();
      if (!attempt) return;
      const ready = attempt.ready && samePlan(attempt.plan, this.draft.plan.peek());
      await this.put(this.draft.position.peek().turn, attempt.plan, ready);
    });
  }

  /** Moves to another turn. `stashed` is what an earlier visit left unconfirmed. */
  openTurn(position: Position, stashed?: Stashed): Promise<void> {
    return this.enqueue(async () => {
      const { draft } = this;
      const saved = position.survey ? await this.fetch(position.turn) : nothingSaved;
      if (stashed?.turn === position.turn) return this.resume(position, saved, stashed);

      const turn = stashed?.turn ?? draft.position.peek().turn;
      const pending = stashed || draft.isChanged.peek() || this.unanswered.peek();
      const played = pending && turn < position.turn ? (await this.fetch(turn)).plan : undefined;
      const missed = played && beyond(stashed?.plan ?? draft.plan.peek(), played);
      batch(() => {
        this.leftover.value = missed?.size ? { turn, plan: missed } : undefined;
        this.unanswered.value = this.conflict.value = undefined;
        draft.open(position, saved);
      });
      if (missed?.size === 0) this.tell(`Your orders for turn ${turn} were played.`);
    });
  }

  /** Ends a conflict. The other list counts as the saved one, and `plan` is what is now wanted. */
  settle(plan: Plan): void {
    batch(() => {
      this.draft.saved.value = this.conflict.peek() ?? this.draft.saved.peek();
      this.conflict.value = undefined;
      this.draft.replace(plan);
    });
  }

  private resume(position: Position, saved: Saved, { plan, base, revision }: Stashed): void {
    if (samePlan(base, saved.plan) || samePlan(plan, saved.plan)) {
      this.draft.open(position, saved, plan);
      return;
    }
    batch(() => {
      this.draft.open(position, { ...nothingSaved, plan: base, revision }, plan);
      this.conflict.value = saved;
    });
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async fetch(turn: number): Promise<Saved> {
    const { orders, ready, revision, saved, covered } = await this.api.orders(turn);
    // What the computer played for a missed turn is not the player's list.
    return { plan: this.draft.planFrom(covered ? [] : orders), ready, revision, handedIn: saved };
  }

  private async put(turn: number, plan: Plan, ready: boolean): Promise<void> {
    const { draft } = this;
    if (turn !== draft.position.peek().turn) throw new Refusal(`Turn ${turn} is over.`);
    this.sending.value = true;
    try {
      const body = { orders: draft.orders(plan), ready };
      const { revision } = await this.api.save(turn, body, draft.saved.peek().revision);
      this.unanswered.value = undefined;
      draft.saved.value = { plan, ready, revision, handedIn: true };
    } catch (error) {
      if (error instanceof NoReply) {
        this.unanswered.value = { plan, ready };
        distrustConnection();
        throw new Refusal("No answer yet. Your orders are kept here, and will be sent again.");
      }
      if (!hasCode(error, "stale_revision")) {
        if (!hasCode(error, "turn_closed")) this.unanswered.value = undefined;
        throw error;
      }
      const before = draft.saved.peek().revision;
      await this.reconcile();
      const mine = draft.saved.peek().revision !== before && samePlan(plan, draft.plan.peek());
      if (mine) return await this.put(turn, plan, ready);
      throw new Refusal("Other orders were saved from another tab or device. Look at them first.");
    } finally {
      this.sending.value = false;
    }
  }

  /** Gives the unanswered save, if it turns out never to have arrived. */
  private async reconcile(): Promise<{ plan: Plan; ready: boolean } | undefined> {
    const { draft } = this;
    const theirs = await this.fetch(draft.position.peek().turn);
    const attempt = this.unanswered.peek();
    if (theirs.revision === draft.saved.peek().revision) return attempt;

    const known = [attempt?.plan, draft.saved.peek().plan, draft.plan.peek()];
    batch(() => {
      this.unanswered.value = this.conflict.value = undefined;
      if (known.some((plan) => plan && samePlan(plan, theirs.plan))) draft.saved.value = theirs;
      else if (draft.isChanged.peek()) this.conflict.value = theirs;
      else {
        draft.open(draft.position.peek(), theirs);
        this.tell("Your orders were changed from another tab or device.");
      }
    });
    return undefined;
  }
}
