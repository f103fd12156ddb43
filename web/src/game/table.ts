import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { GameApi } from "../api/games";
import type { Game, Schemas } from "../api/types";
import { Atlas } from "../board/atlas";
import { type ColourOf, colourByNeighbours, colourBySeat, distinctSeats } from "../board/colours";
import { Viewport } from "../board/viewport";
import { Announcements } from "./announcements";
import { Desk } from "./desk";
import { Journal } from "./journal";
import type { LiveGame } from "./live";
import { playerAt } from "./naming";
import { blankNotes, Notebook } from "./notebook";
import { Adviser } from "./orders/adviser";
import { Draft } from "./orders/draft";
import { Saver } from "./orders/saver";
import { readStash } from "./orders/stash";
import { Review } from "./past/review";
import { Position, type World } from "./position";

/** One game as one viewer has it open. Commands change it, and the screen draws it. */
export interface Table {
  api: GameApi;
  live: LiveGame;
  game: Signal<Game>;
  world: World;
  lanes: Schemas["Lane"][];
  colourOf: ColourOf;
  /** The start of the open turn. */
  position: ReadonlySignal<Position>;
  /** What the map shows, which may be an earlier turn. */
  shown: ReadonlySignal<Position>;
  /** Whether the viewer can give orders. */
  playing: ReadonlySignal<boolean>;
  draft: Draft;
  saver: Saver;
  adviser: Adviser;
  review: Review;
  notebook: Notebook;
  journal: Journal;
  announcements: Announcements;
  desk: Desk;
  viewport: Viewport;
}

export function isOver({ status }: Game): boolean {
  return status === "finished" || status === "cancelled";
}

function isPlaying(game: Game): boolean {
  const player = playerAt(game, game.my_seat);
  return !!player && !player.out && !player.resigned && !isOver(game);
}

/** Names one seat's view of one course of a game. A rollback begins another course. */
export function sittingOf({ id, my_seat, rollbacks }: Game): string {
  return `${id} ${my_seat} ${rollbacks}`;
}

export function draftKey(game: Game): string {
  return `draft ${sittingOf(game)}`;
}

export async function loadPosition(api: GameApi, world: World, game: Game): Promise<Position> {
  const survey = isPlaying(game) ? api.survey(game.turn) : undefined;
  return new Position(world, ...(await Promise.all([api.view(game.turn), survey])));
}

/** From the first turn, so that colours never change during a game. */
async function chooseColours(api: GameApi, world: World, game: Game): Promise<ColourOf> {
  if (game.seats <= distinctSeats) return colourBySeat;
  return colourByNeighbours(world.atlas.grid, (await api.view(1)).owners, game.seats, world.seat);
}

export async function openTable(live: LiveGame): Promise<Table> {
  const { api } = live;
  const game = live.game.peek();
  const [map, odds, notes] = await Promise.all([
    api.map(),
    isPlaying(game) ? api.odds() : { win: [], survivors: [], enough: [] },
    game.my_seat === null ? blankNotes : api.notes(),
  ]);
  const world = { atlas: new Atlas(map), rules: game.rules, seat: game.my_seat };
  const [position, colourOf] = await Promise.all([
    loadPosition(api, world, game),
    chooseColours(api, world, game),
  ]);

  const draft = new Draft(position, isPlaying(game) ? readStash(draftKey(game)) : undefined);
  const saver = new Saver(api, draft);
  await saver.openTurn(position);

  const review = new Review(api, draft.position);
  return {
    api,
    live,
    game: live.game,
    world,
    lanes: map.lanes,
    colourOf,
    position: draft.position,
    shown: computed(() => {
      const playback = review.playback.value;
      if (playback && playback.phase !== "settle") return playback.before;
      return review.past.value ?? draft.position.value;
    }),
    playing: computed(() => isPlaying(live.game.value)),
    draft,
    saver,
    adviser: new Adviser(api, draft, odds),
    review,
    notebook: new Notebook(api, `notes ${game.id} ${game.my_seat}`, notes),
    journal: new Journal(),
    announcements: new Announcements(api),
    desk: new Desk(),
    viewport: new Viewport(world.atlas.grid.bounds),
  };
}
