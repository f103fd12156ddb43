// What a page knows of one seat's orders: the draft, the server's list, and what is between them.
// It is pure, and never looks inside a list.

/** All that the machine needs to do with lists of orders. */
export interface Lists<List> {
  empty: List;
  same(a: List, b: List): boolean;
  /** What the first has, and the second has not. */
  beyond(a: List, b: List): List;
  /** What either has, each order once. */
  either(a: List, b: List): List;
}

/** A list as the player submitted it. */
export interface Submission<List> {
  orderSet: List;
  ready: boolean;
}

/** The list that the server holds. */
export interface SavedList<List> extends Submission<List> {
  revision: number;
  /** Whether a list, even an empty one, was submitted. */
  isSubmitted: boolean;
}

/** Orders of a turn that ended before they were confirmed. */
export interface Leftover<List> {
  turn: number;
  orderSet: List;
}

/** What the player must be told, since the page did not see to it. */
export interface OrderNotice {
  what: "changed_elsewhere" | "played" | "earlier_list_played";
  turn: number;
}

export interface OrderState<List> {
  turn: number;
  draft: List;
  undoable: readonly List[];
  redoable: readonly List[];
  /** The server's last word. */
  saved: SavedList<List>;
  /** Confirmed, the oldest first. Any of them may have arrived, and the last is the one to send. */
  unsent: readonly Submission<List>[];
  /** Set when another list was saved elsewhere: `base` is the one that the draft began from. */
  conflict?: { base: List };
  leftover?: Leftover<List>;
  notice?: OrderNotice;
  /** The latest turn that the server has spoken of, and the highest revision in it. */
  heard: { turn: number; revision: number };
  /** How often events may have been missed, and up to which of those times `saved` was fetched. */
  gaps: number;
  gapsChecked: number;
  /** A request got no reply. Nothing is sent until the connection is back, or the player asks. */
  unanswered: boolean;
}

export type OrderRequest<List> =
  | { type: "fetch"; turn: number; gaps: number }
  | { type: "save"; turn: number; submission: Submission<List>; replaces: number };

type Fetch = Extract<OrderRequest<never>, { type: "fetch" }>;
type Save<List> = Extract<OrderRequest<List>, { type: "save" }>;

export type OrderEvent<List> =
  // What the player does.
  | { type: "edit"; orderSet: List }
  | { type: "undo" | "redo" | "drop_leftover" }
  | { type: "confirm"; ready: boolean }
  | { type: "settle"; orderSet: List }
  // What the socket says. With no revision, it has just connected or a turn has opened.
  | { type: "heard"; turn: number; revision?: number }
  // How a request ends.
  | { type: "fetched"; request: Fetch; saved: SavedList<List> }
  | { type: "accepted"; request: Save<List>; revision: number }
  | { type: "stale" | "too_late" | "refused" | "unanswered"; request: OrderRequest<List> }
  // `played` is what the server held at the old turn's end. It is needed if `hasPending`.
  | { type: "opened"; request: Fetch; saved: SavedList<List>; played?: SavedList<List> };

/** What a page stores, to go on from after a reload. */
export interface StoredDraft<List> {
  turn: number;
  orderSet: List;
  base: List;
  revision: number;
  unsent?: readonly Submission<List>[];
  leftover?: Leftover<List>;
}

const undoDepth = 100;
/** To forget an older one costs at worst a needless question. */
const mostUnsent = 5;

export class OrderMachine<List> {
  constructor(private readonly lists: Lists<List>) {}

  /** The server's list is still to be fetched. */
  start(turn: number, stored?: StoredDraft<List>): OrderState<List> {
    const { empty } = this.lists;
    const { orderSet = empty, base = empty, revision = 0, unsent = [], leftover } = stored ?? {};
    return {
      turn: stored?.turn ?? turn,
      draft: orderSet,
      undoable: [],
      redoable: [],
      saved: { orderSet: base, ready: false, revision, isSubmitted: false },
      unsent,
      leftover,
      heard: { turn, revision: 0 },
      gaps: 1,
      gapsChecked: 0,
      unanswered: false,
    };
  }

  /** Nothing if a reload would lose nothing. */
  toStored(state: OrderState<List>): StoredDraft<List> | undefined {
    const { turn, draft, saved, conflict, unsent, leftover } = state;
    if (!this.hasPending(state) && !leftover) return undefined;
    const { orderSet: base, revision } = conflict
      ? { orderSet: conflict.base, revision: -1 }
      : saved;
    return { turn, orderSet: draft, base, revision, unsent, leftover };
  }

  isChanged({ draft, saved }: OrderState<List>): boolean {
    return !this.lists.same(draft, saved.orderSet);
  }

  hasPending(state: OrderState<List>): boolean {
    return state.unsent.length > 0 || this.isChanged(state);
  }

  /** Whether the server holds just the draft, for all that it has said. */
  isInStep(state: OrderState<List>): boolean {
    return !this.hasPending(state) && !isOutdated(state);
  }

  /** The request to make now. Make one at a time, and report how each ends. */
  next(state: OrderState<List>): OrderRequest<List> | undefined {
    const { turn, saved, gaps } = state;
    if (state.unanswered || state.heard.turn > turn) return undefined;
    if (isOutdated(state)) return { type: "fetch", turn, gaps };
    const submission = state.unsent.at(-1);
    return submission && { type: "save", turn, submission, replaces: saved.revision };
  }

  /** The event for a turn's list, fetched as the page comes to that turn or is loaded in it. */
  opening(
    state: OrderState<List>,
    request: Fetch,
    saved: SavedList<List>,
    played?: SavedList<List>,
  ): OrderEvent<List> {
    const goesOn = request.turn === state.turn && this.hasPending(state);
    return goesOn
      ? { type: "fetched", request, saved }
      : { type: "opened", request, saved, played };
  }

  reduce(state: OrderState<List>, event: OrderEvent<List>): OrderState<List> {
    const isOfEarlierTurn = "request" in event && event.request.turn < state.turn;
    return isOfEarlierTurn ? state : this.takeReadyBack(this.endConflict(this.apply(state, event)));
  }

  private apply(state: OrderState<List>, event: OrderEvent<List>): OrderState<List> {
    switch (event.type) {
      case "edit":
        return this.edited(state, event.orderSet);
      case "undo":
        return undone(state);
      case "redo":
        return reversed(undone(reversed(state)));
      case "drop_leftover":
        return { ...state, leftover: undefined };
      case "confirm":
        if (state.conflict) return state;
        return { ...queued(state, state.draft, event.ready), unanswered: false };
      case "settle":
        return { ...this.edited(state, event.orderSet), conflict: undefined };
      case "heard":
        return hear(state, event.turn, event.revision);
      case "fetched":
        return { ...this.learn(state, event.saved), gapsChecked: event.request.gaps };
      case "accepted":
        return accepted(state, event.request.submission, event.revision);
      case "stale":
        return { ...state, gaps: state.gaps + 1 };
      case "too_late":
        return hear(state, state.turn + 1, 0);
      case "refused":
        return refused(state, event.request);
      case "unanswered":
        return { ...state, unanswered: true };
      case "opened":
        return this.opened(state, event);
    }
  }

  private edited(state: OrderState<List>, orderSet: List): OrderState<List> {
    if (this.lists.same(orderSet, state.draft)) return state;
    const undoable = [...state.undoable.slice(1 - undoDepth), state.draft];
    return { ...state, draft: orderSet, undoable, redoable: [] };
  }

  /** Takes in the server's list, which may be one of ours whose reply was lost, or another tab's. */
  private learn(state: OrderState<List>, saved: SavedList<List>): OrderState<List> {
    const { same } = this.lists;
    if (saved.revision === state.saved.revision) return { ...state, saved };
    const arrived = state.unsent.findLastIndex(({ orderSet }) => same(orderSet, saved.orderSet));
    if (arrived >= 0) {
      const isWhole = state.unsent[arrived]?.ready === saved.ready;
      return { ...state, saved, unsent: state.unsent.slice(arrived + Number(isWhole)) };
    }
    // After two saves or more, ours may have arrived and been withdrawn, and must not come back.
    const mayBeWithdrawn = state.unsent.length > 0 && saved.revision !== state.saved.revision + 1;
    if (same(saved.orderSet, state.saved.orderSet) && !mayBeWithdrawn) return { ...state, saved };
    return {
      ...state,
      saved,
      unsent: [],
      conflict: state.conflict ?? { base: state.saved.orderSet },
    };
  }

  /** There is nothing to choose if the draft is the server's list, or has no changes of its own. */
  private endConflict(state: OrderState<List>): OrderState<List> {
    if (!state.conflict) return state;
    if (!this.isChanged(state)) return { ...state, conflict: undefined };
    if (!this.lists.same(state.draft, state.conflict.base)) return state;
    // Undo must not lead to a list from before the other tab's.
    return {
      ...state,
      conflict: undefined,
      draft: state.saved.orderSet,
      undoable: [],
      redoable: [],
      notice: { what: "changed_elsewhere", turn: state.turn },
    };
  }

  /** A turn must not end early on a player who has gone on to edit. */
  private takeReadyBack(state: OrderState<List>): OrderState<List> {
    const { orderSet, ready } = state.unsent.at(-1) ?? state.saved;
    const isDue = ready && !state.conflict && !this.lists.same(orderSet, state.draft);
    return isDue ? queued(state, orderSet, false) : state;
  }

  private opened(
    state: OrderState<List>,
    { request, saved, played }: Extract<OrderEvent<List>, { type: "opened" }>,
  ): OrderState<List> {
    const { heard, gaps } = hear(state, request.turn, saved.revision);
    return {
      ...this.start(request.turn),
      ...{ draft: saved.orderSet, saved, heard, gaps, gapsChecked: request.gaps },
      ...{ leftover: state.leftover, notice: state.notice },
      ...(played && this.hasPending(state) && this.aftermath(state, played.orderSet)),
    };
  }

  /** What became of the changes that were pending when a turn ended. */
  private aftermath(
    { turn, draft, leftover }: OrderState<List>,
    played: List,
  ): Partial<OrderState<List>> {
    const { empty, same, beyond, either } = this.lists;
    if (same(draft, played)) return { notice: { what: "played", turn } };
    const missed = beyond(draft, played);
    return {
      ...(!same(played, empty) && { notice: { what: "earlier_list_played", turn } }),
      ...(!same(missed, empty) && {
        leftover: { turn, orderSet: either(leftover?.orderSet ?? empty, missed) },
      }),
    };
  }
}

function isOutdated<List>({ turn, saved, heard, gaps, gapsChecked }: OrderState<List>): boolean {
  return gaps > gapsChecked || (heard.turn === turn && heard.revision > saved.revision);
}

function queued<List>(state: OrderState<List>, orderSet: List, ready: boolean): OrderState<List> {
  return { ...state, unsent: [...state.unsent, { orderSet, ready }].slice(-mostUnsent) };
}

function undone<List>(state: OrderState<List>): OrderState<List> {
  const { draft, undoable, redoable } = state;
  const last = undoable.at(-1);
  if (last === undefined) return state;
  return { ...state, draft: last, undoable: undoable.slice(0, -1), redoable: [...redoable, draft] };
}

function reversed<List>(state: OrderState<List>): OrderState<List> {
  return { ...state, undoable: state.redoable, redoable: state.undoable };
}

function hear<List>(state: OrderState<List>, turn: number, revision?: number): OrderState<List> {
  if (turn < state.heard.turn) return state;
  const known = turn === state.heard.turn ? state.heard.revision : 0;
  const heard = { turn, revision: Math.max(known, revision ?? 0) };
  if (revision !== undefined) return { ...state, heard };
  return { ...state, heard, gaps: state.gaps + 1, unanswered: false };
}

function accepted<List>(
  state: OrderState<List>,
  submission: Submission<List>,
  revision: number,
): OrderState<List> {
  return {
    ...state,
    saved: { ...submission, revision, isSubmitted: true },
    unsent: state.unsent.slice(state.unsent.indexOf(submission) + 1),
  };
}

/** A list that was confirmed before a refused one is still to be sent. */
function refused<List>(state: OrderState<List>, request: OrderRequest<List>): OrderState<List> {
  if (request.type === "fetch") return { ...state, unanswered: true };
  const unsent = state.unsent.filter(({ orderSet }) => orderSet !== request.submission.orderSet);
  // Else a refusal to take Ready back would be asked for again and again.
  const isReadyKept = state.saved.orderSet === request.submission.orderSet;
  return { ...state, unsent, unanswered: isReadyKept && state.saved.ready };
}
