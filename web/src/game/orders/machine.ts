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

/** A list as the player handed it in. */
export interface Handed<List> {
  plan: List;
  ready: boolean;
}

/** The list that the server holds. */
export interface Saved<List> extends Handed<List> {
  revision: number;
  /** Whether a list, even an empty one, was handed in. */
  handedIn: boolean;
}

/** Orders of a turn that ended before they were confirmed. */
export interface Leftover<List> {
  turn: number;
  plan: List;
}

/** What the player must be told, since the page did not see to it. */
export interface News {
  what: "changed_elsewhere" | "played" | "earlier_list_played";
  turn: number;
}

export interface State<List> {
  turn: number;
  draft: List;
  undoable: readonly List[];
  redoable: readonly List[];
  /** The server's last word. */
  saved: Saved<List>;
  /** Confirmed, the oldest first. Any of them may have arrived, and the last is the one to send. */
  unsent: readonly Handed<List>[];
  /** Set when another list was saved elsewhere: `base` is the one that the draft began from. */
  conflict?: { base: List };
  leftover?: Leftover<List>;
  news?: News;
  /** The latest turn that the server has spoken of, and the highest revision in it. */
  heard: { turn: number; revision: number };
  /** How often events may have been missed, and up to which of those times `saved` was fetched. */
  gaps: number;
  gapsChecked: number;
  /** A request got no reply. Nothing is sent until the connection is back, or the player asks. */
  unanswered: boolean;
}

export type Request<List> =
  | { type: "fetch"; turn: number; gaps: number }
  | { type: "save"; turn: number; handed: Handed<List>; replaces: number };

type Fetch = Extract<Request<never>, { type: "fetch" }>;
type Save<List> = Extract<Request<List>, { type: "save" }>;

export type Event<List> =
  // What the player does.
  | { type: "edit"; plan: List }
  | { type: "undo" | "redo" | "drop_leftover" }
  | { type: "confirm"; ready: boolean }
  | { type: "settle"; plan: List }
  // What the socket says. With no revision, it has just connected or a turn has opened.
  | { type: "heard"; turn: number; revision?: number }
  // How a request ends.
  | { type: "fetched"; request: Fetch; saved: Saved<List> }
  | { type: "accepted"; request: Save<List>; revision: number }
  | { type: "stale" | "too_late" | "refused" | "unanswered"; request: Request<List> }
  // `played` is what the server held at the old turn's end. It is needed if `hasPending`.
  | { type: "opened"; request: Fetch; saved: Saved<List>; played?: Saved<List> };

/** What a page stores, to go on from after a reload. */
export interface Stash<List> {
  turn: number;
  plan: List;
  base: List;
  revision: number;
  unsent?: readonly Handed<List>[];
  leftover?: Leftover<List>;
}

const undoDepth = 100;
/** To forget an older one costs at worst a needless question. */
const mostUnsent = 5;

export class OrderMachine<List> {
  constructor(private readonly lists: Lists<List>) {}

  /** The server's list is still to be fetched. */
  start(turn: number, stash?: Stash<List>): State<List> {
    const { empty } = this.lists;
    const { plan = empty, base = empty, revision = 0, unsent = [], leftover } = stash ?? {};
    return {
      turn: stash?.turn ?? turn,
      draft: plan,
      undoable: [],
      redoable: [],
      saved: { plan: base, ready: false, revision, handedIn: false },
      unsent,
      leftover,
      heard: { turn, revision: 0 },
      gaps: 1,
      gapsChecked: 0,
      unanswered: false,
    };
  }

  /** Nothing if a reload would lose nothing. */
  stashOf(state: State<List>): Stash<List> | undefined {
    const { turn, draft, saved, conflict, unsent, leftover } = state;
    if (!this.hasPending(state) && !leftover) return undefined;
    const { plan: base, revision } = conflict ? { plan: conflict.base, revision: -1 } : saved;
    return { turn, plan: draft, base, revision, unsent, leftover };
  }

  isChanged({ draft, saved }: State<List>): boolean {
    return !this.lists.same(draft, saved.plan);
  }

  hasPending(state: State<List>): boolean {
    return state.unsent.length > 0 || this.isChanged(state);
  }

  /** Whether the server holds just the draft, for all that it has said. */
  isInStep(state: State<List>): boolean {
    return !this.hasPending(state) && !isOutdated(state);
  }

  /** The request to make now. Make one at a time, and report how each ends. */
  next(state: State<List>): Request<List> | undefined {
    const { turn, saved, gaps } = state;
    if (state.unanswered || state.heard.turn > turn) return undefined;
    if (isOutdated(state)) return { type: "fetch", turn, gaps };
    const handed = state.unsent.at(-1);
    return handed && { type: "save", turn, handed, replaces: saved.revision };
  }

  /** The event for a turn's list, fetched as the page comes to that turn or is loaded in it. */
  opening(
    state: State<List>,
    request: Fetch,
    saved: Saved<List>,
    played?: Saved<List>,
  ): Event<List> {
    const goesOn = request.turn === state.turn && this.hasPending(state);
    return goesOn
      ? { type: "fetched", request, saved }
      : { type: "opened", request, saved, played };
  }

  reduce(state: State<List>, event: Event<List>): State<List> {
    const isOfEarlierTurn = "request" in event && event.request.turn < state.turn;
    return isOfEarlierTurn ? state : this.takeReadyBack(this.endConflict(this.apply(state, event)));
  }

  private apply(state: State<List>, event: Event<List>): State<List> {
    switch (event.type) {
      case "edit":
        return this.edited(state, event.plan);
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
        return { ...this.edited(state, event.plan), conflict: undefined };
      case "heard":
        return hear(state, event.turn, event.revision);
      case "fetched":
        return { ...this.learn(state, event.saved), gapsChecked: event.request.gaps };
      case "accepted":
        return accepted(state, event.request.handed, event.revision);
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

  private edited(state: State<List>, plan: List): State<List> {
    if (this.lists.same(plan, state.draft)) return state;
    const undoable = [...state.undoable.slice(1 - undoDepth), state.draft];
    return { ...state, draft: plan, undoable, redoable: [] };
  }

  /** Takes in the server's list, which may be one of ours whose reply was lost, or another tab's. */
  private learn(state: State<List>, saved: Saved<List>): State<List> {
    const { same } = this.lists;
    if (saved.revision === state.saved.revision) return { ...state, saved };
    const arrived = state.unsent.findLastIndex(({ plan }) => same(plan, saved.plan));
    if (arrived >= 0) {
      const isWhole = state.unsent[arrived]?.ready === saved.ready;
      return { ...state, saved, unsent: state.unsent.slice(arrived + Number(isWhole)) };
    }
    // After two saves or more, ours may have arrived and been withdrawn, and must not come back.
    const mayBeWithdrawn = state.unsent.length > 0 && saved.revision !== state.saved.revision + 1;
    if (same(saved.plan, state.saved.plan) && !mayBeWithdrawn) return { ...state, saved };
    return { ...state, saved, unsent: [], conflict: state.conflict ?? { base: state.saved.plan } };
  }

  /** There is nothing to choose if the draft is the server's list, or has no changes of its own. */
  private endConflict(state: State<List>): State<List> {
    if (!state.conflict) return state;
    if (!this.isChanged(state)) return { ...state, conflict: undefined };
    if (!this.lists.same(state.draft, state.conflict.base)) return state;
    // Undo must not lead to a list from before the other tab's.
    return {
      ...state,
      conflict: undefined,
      draft: state.saved.plan,
      undoable: [],
      redoable: [],
      news: { what: "changed_elsewhere", turn: state.turn },
    };
  }

  /** A turn must not end early on a player who has gone on to edit. */
  private takeReadyBack(state: State<List>): State<List> {
    const { plan, ready } = state.unsent.at(-1) ?? state.saved;
    const isDue = ready && !state.conflict && !this.lists.same(plan, state.draft);
    return isDue ? queued(state, plan, false) : state;
  }

  private opened(
    state: State<List>,
    { request, saved, played }: Extract<Event<List>, { type: "opened" }>,
  ): State<List> {
    const { heard, gaps } = hear(state, request.turn, saved.revision);
    return {
      ...this.start(request.turn),
      ...{ draft: saved.plan, saved, heard, gaps, gapsChecked: request.gaps },
      ...{ leftover: state.leftover, news: state.news },
      ...(played && this.hasPending(state) && this.aftermath(state, played.plan)),
    };
  }

  /** What became of the changes that were pending when a turn ended. */
  private aftermath({ turn, draft, leftover }: State<List>, played: List): Partial<State<List>> {
    const { empty, same, beyond, either } = this.lists;
    if (same(draft, played)) return { news: { what: "played", turn } };
    const missed = beyond(draft, played);
    return {
      ...(!same(played, empty) && { news: { what: "earlier_list_played", turn } }),
      ...(!same(missed, empty) && {
        leftover: { turn, plan: either(leftover?.plan ?? empty, missed) },
      }),
    };
  }
}

function isOutdated<List>({ turn, saved, heard, gaps, gapsChecked }: State<List>): boolean {
  return gaps > gapsChecked || (heard.turn === turn && heard.revision > saved.revision);
}

function queued<List>(state: State<List>, plan: List, ready: boolean): State<List> {
  return { ...state, unsent: [...state.unsent, { plan, ready }].slice(-mostUnsent) };
}

function undone<List>(state: State<List>): State<List> {
  const { draft, undoable, redoable } = state;
  const last = undoable.at(-1);
  if (last === undefined) return state;
  return { ...state, draft: last, undoable: undoable.slice(0, -1), redoable: [...redoable, draft] };
}

function reversed<List>(state: State<List>): State<List> {
  return { ...state, undoable: state.redoable, redoable: state.undoable };
}

function hear<List>(state: State<List>, turn: number, revision?: number): State<List> {
  if (turn < state.heard.turn) return state;
  const known = turn === state.heard.turn ? state.heard.revision : 0;
  const heard = { turn, revision: Math.max(known, revision ?? 0) };
  if (revision !== undefined) return { ...state, heard };
  return { ...state, heard, gaps: state.gaps + 1, unanswered: false };
}

function accepted<List>(state: State<List>, handed: Handed<List>, revision: number): State<List> {
  return {
    ...state,
    saved: { ...handed, revision, handedIn: true },
    unsent: state.unsent.slice(state.unsent.indexOf(handed) + 1),
  };
}

/** A list that was confirmed before a refused one is still to be sent. */
function refused<List>(state: State<List>, request: Request<List>): State<List> {
  if (request.type === "fetch") return { ...state, unanswered: true };
  const unsent = state.unsent.filter(({ plan }) => plan !== request.handed.plan);
  // Else a refusal to take Ready back would be asked for again and again.
  const isReadyKept = state.saved.plan === request.handed.plan;
  return { ...state, unsent, unanswered: isReadyKept && state.saved.ready };
}
