import { batch, computed, effect, untracked } from "@preact/signals";
import { settings } from "../account/session";
import { online, watch } from "../api/events";
import { hasCode } from "../api/http";
import type { ServerEvent } from "../api/types";
import { followBeacons } from "../talk/beacons";
import { announce, toast } from "../ui/toasts";
import { inBackground } from "./live";
import { outcomeReason, outcomeTitle, placeName, seatName } from "./naming";
import { machine } from "./orders/draft";
import type { News } from "./orders/machine";
import type { Plan } from "./orders/plan";
import { keepStashed } from "./orders/stash";
import { checkSeed, noteSeedHash } from "./past/seeds";
import { concerning, sidesOf, summarise } from "./past/summary";
import { draftKey, isOver, loadPosition, sittingOf, type Table } from "./table";

const notices: Partial<Record<ServerEvent["type"], string>> = {
  paused: "The game is paused.",
  resumed: "The game goes on.",
  forced: "The turn was ended by hand.",
  cancelled: "The game was cancelled.",
  rolled_back: "The game was taken back to an earlier turn.",
};

const orderNews: Record<News["what"], (turn: number) => string> = {
  changed_elsewhere: () => "Your orders were changed from another tab or device.",
  played: (turn) => `Your orders for turn ${turn} were played.`,
  earlier_list_played: (turn) =>
    `Your last changes to turn ${turn} were not confirmed, so the list saved before them was played.`,
};

/** For the page's own requests about a turn, which may end while they are on their way. */
function unlessTurnEnded(work: Promise<unknown>): void {
  inBackground(
    work.catch((error) => {
      if (!hasCode(error, "turn_closed")) throw error;
    }),
  );
}

function recount({ game, world, journal, review }: Table): void {
  const report = review.latest.peek();
  if (!report) return;
  journal.add(`Turn ${report.turn}: ${summarise(game.peek(), report)}`);
  for (const battle of concerning(report, world.seat).battles.slice(0, 20)) {
    const places = battle.hexes.map((place) => placeName(world.atlas, world.atlas.grid.at(place)));
    const sides = sidesOf(battle).map(
      ({ seat, armies, left }) => `${seatName(game.peek(), seat)} has ${left} of ${armies} left`,
    );
    journal.add(`Battle at ${places.join(" and ")}: ${sides.join(", ")}.`);
  }
  if (checkSeed(game.peek(), report) === "differs") {
    const alarm = `The dice of turn ${report.turn} do not match the hash published before it.`;
    journal.add(alarm);
    toast(alarm, true);
  }
}

/** Brings the table to the game's turn, however many it has missed. */
async function turnPage(table: Table): Promise<void> {
  const { api, world, review, desk, journal } = table;
  const [game, before] = [table.game.peek(), table.position.peek()];
  if (isOver(game)) review.forget();
  const [position, report] = await Promise.all([
    loadPosition(api, world, game),
    game.turn > 1 ? review.report(game.turn - 1) : undefined,
  ]);
  const passed = position.turn - before.turn;
  // This comes first, or the new turn would count as seen.
  desk.digestFrom.value =
    passed > 1 || document.hidden ? firstUnseen(table, before.turn) : undefined;
  await table.saver.openTurn(position);

  batch(() => {
    review.latest.value = report;
    desk.selection.value = desk.snapshot.value = undefined;
    if (review.turn.peek() !== undefined || review.replaying.peek()) return;
    review.skip();
    if (report && passed === 1) void review.playOut(report, before);
  });
  if (passed > 0) recount(table);

  const news = game.result
    ? `${outcomeTitle(game)}. ${outcomeReason(game)}`
    : `Turn ${position.turn} has begun.`;
  if (game.status !== "cancelled") journal.add(news);
  announce(report ? `${news} ${summarise(game, report)}` : news);
  if (game.result) desk.window.value = "ending";
}

function firstUnseen({ desk, world }: Table, turn: number): number | undefined {
  return world.seat === null ? undefined : (desk.digestFrom.peek() ?? turn);
}

/** Follows the server: new turns, lists saved elsewhere, and the end. */
function followServer(table: Table): (() => void)[] {
  const { api, draft, notebook, journal } = table;
  let wasOver = isOver(table.game.peek());
  let turning = false;
  const sitting = sittingOf(table.game.peek());

  /** A table whose sitting has ended is about to be replaced, and stays as it is. */
  function isBehind(): boolean {
    const game = table.game.peek();
    const movedOn = game.turn !== table.position.peek().turn || isOver(game) !== wasOver;
    return movedOn && sittingOf(game) === sitting;
  }

  async function keepUp(): Promise<void> {
    if (turning) return;
    turning = true;
    try {
      while (isBehind()) {
        const game = table.game.peek();
        try {
          await turnPage(table);
          wasOver = isOver(game);
        } catch (error) {
          // The turn may have ended while it was being fetched.
          await table.live.refresh();
          const now = table.game.peek();
          if (now.turn === game.turn && now.status === game.status) throw error;
        }
      }
    } finally {
      turning = false;
    }
  }

  function hear(event: ServerEvent): void {
    if (event.type === "turn" || event.type === "orders") {
      const revision = event.type === "orders" ? event.revision : undefined;
      draft.dispatch({ type: "heard", turn: event.turn, revision });
    }
    const mayHaveNotes = event.type === "notes" || event.type === "turn";
    if (mayHaveNotes && table.world.seat !== null) inBackground(notebook.sync());
    if (event.type === "announcement" || event.type === "turn") {
      inBackground(table.announcements.fetch());
    }
    const notice = notices[event.type];
    if (notice) {
      journal.add(notice);
      toast(notice);
    }
  }

  return [
    watch(api.id, hear),
    // No event marks the beginning or the end of quiet hours.
    effect(() => {
      if (!table.game.value.quiet || isOver(table.game.value)) return;
      const timer = setTimeout(() => inBackground(table.live.refresh()), 60_000);
      return () => clearTimeout(timer);
    }),
    effect(() => {
      noteSeedHash(table.game.value);
      untracked(() => inBackground(keepUp()));
    }),
  ];
}

/** Follows the draft: stores it, sends it, has it previewed, and confirms it if so set. */
function followDraft({ draft, saver, adviser, playing, game, journal }: Table): (() => void)[] {
  const news = computed(() => draft.state.value.news);
  let confirmedByItself: Plan | undefined;
  return [
    keepStashed(draftKey(game.peek()), game.peek(), draft, saver),
    effect(() => {
      if (playing.value && machine.next(draft.state.value)) unlessTurnEnded(saver.work());
    }),
    news.subscribe((latest) => {
      if (!latest) return;
      const text = orderNews[latest.what](latest.turn);
      journal.add(text);
      toast(text, latest.what === "earlier_list_played");
    }),
    effect(() => {
      void [draft.plan.value, draft.position.value];
      if (!playing.value || !online.value) return;
      const timer = setTimeout(() => unlessTurnEnded(adviser.consult()), 120);
      return () => clearTimeout(timer);
    }),
    effect(() => {
      if (!settings.value.auto_confirm || !draft.isChanged.value || !playing.value) return;
      const isLegal = adviser.isFresh.value && adviser.preview.value?.problems.length === 0;
      if (!isLegal || draft.conflict.value || confirmedByItself === draft.plan.peek()) return;
      confirmedByItself = draft.plan.peek();
      draft.dispatch({ type: "confirm", ready: false });
    }),
    draft.isChanged.subscribe((isChanged) => {
      if (!isChanged) confirmedByItself = undefined;
    }),
  ];
}

/** Tells the server which turn the player has seen, for the digest of the next visit. */
function followVisit(table: Table): (() => void)[] {
  const { api, position, review, notebook, desk, world } = table;
  const { turn } = position.peek();
  const seen = Math.max(1, notebook.notes.peek().seen_turn);
  if (world.seat !== null && seen < turn) desk.digestFrom.value = seen;
  if (turn > 1) {
    inBackground(
      review.report(turn - 1).then((report) => {
        review.latest.value ??= report;
        recount(table);
      }),
    );
  }

  // The turns of a digest stay unseen until it is put away, so that a reload brings it back.
  const seenUpTo = computed(() => desk.digestFrom.value ?? position.value.turn);
  const mark = (): void => {
    if (world.seat !== null && !document.hidden) inBackground(api.markSeen(seenUpTo.peek()));
  };
  document.addEventListener("visibilitychange", mark);
  return [seenUpTo.subscribe(mark), () => document.removeEventListener("visibilitychange", mark)];
}

/** Keeps a table up to date until the returned function is called. */
export function follow(table: Table): () => void {
  const stops = [
    ...followVisit(table),
    ...followServer(table),
    ...followDraft(table),
    followBeacons(table),
  ];
  return () => {
    for (const stop of stops) stop();
    table.review.skip();
  };
}
