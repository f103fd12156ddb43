import { computed } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Game, Rules } from "../../api/types";
import { HexMap } from "../../board/hexMap";
import {
  type ColourOf,
  colourByNeighbours,
  colourBySeat,
  distinctSeats,
} from "../../board/seatColours";
import { Viewport } from "../../board/viewport";
import { expansionEntries } from "../../expansions/list";
import { hasWar } from "../../site/expansionOffers";
import { fetchCode } from "../../ui/fetchCode";
import { CommandRunner } from "../commands/command";
import { type Expansion, inPlaceOfWar } from "../commands/expansion";
import type { GameParts } from "../commands/parts";
import { draftKey, isPlaying } from "../model/game";
import type { GameSetup } from "../model/position";
import { Draft } from "../orders/draft";
import { Previewer } from "../orders/previewer";
import { Saver } from "../orders/saver";
import { readStoredDraft } from "../orders/storedDraft";
import { Announcements } from "../state/announcements";
import { EventLog } from "../state/eventLog";
import type { LiveGame } from "../state/liveGame";
import { blankNotes, NoteStore } from "../state/noteStore";
import { PastTurns } from "../state/pastTurns";
import { noPlans, PlanStore } from "../state/planStore";
import { TruceStore } from "../state/truceStore";
import { UiState } from "../state/uiState";
import { loadPosition } from "../sync/loadPosition";

/** From the first turn, so that colours never change during a game. */
async function chooseColours(api: GameApi, setup: GameSetup, game: Game): Promise<ColourOf> {
  if (game.seats <= distinctSeats) return colourBySeat;
  return colourByNeighbours(setup.hexMap.grid, (await api.view(1)).owners, game.seats, setup.seat);
}

function loadExpansions(rules: Rules): Promise<Expansion[]> {
  const wanted = expansionEntries.filter(({ name }) => name in rules);
  return Promise.all(
    wanted.map(async ({ loadInGame }) => (await fetchCode(loadInGame)).openExpansion(rules)),
  );
}

export async function loadGame(live: LiveGame): Promise<GameParts> {
  const { api } = live;
  const game = live.game.peek();
  const [map, odds, notes, plans, expansions] = await Promise.all([
    api.map(),
    isPlaying(game) ? api.odds() : { win: [], survivors: [], enough: [] },
    game.my_seat === null ? blankNotes : api.notes(),
    isPlaying(game) ? api.plans() : noPlans,
    loadExpansions(game.rules),
  ]);
  const hexMap = new HexMap(hasWar(game.rules) ? { ...map, roads: [] } : map);
  const setup = { hexMap, rules: game.rules, seat: game.my_seat };
  const [position, colourOf] = await Promise.all([
    loadPosition(api, setup, game),
    chooseColours(api, setup, game),
  ]);

  const draft = new Draft(position, isPlaying(game) ? readStoredDraft(draftKey(game)) : undefined);
  const saver = new Saver(api, draft);
  await saver.openTurn(position);

  const pastTurns = new PastTurns(
    api,
    draft.position,
    (report) => expansions.some((one) => one.reveals?.(report)),
    inPlaceOfWar({ expansions })?.playOut,
  );
  const parts: GameParts = {
    api,
    live,
    game: live.game,
    setup,
    colourOf,
    position: draft.position,
    shown: computed(() => {
      const playback = pastTurns.playback.value;
      if (playback && playback.phase !== "settle") return playback.before;
      return pastTurns.past.value ?? draft.position.value;
    }),
    playing: computed(() => isPlaying(live.game.value)),
    draft,
    saver,
    previewer: new Previewer(api, draft, odds, expansions.length > 0),
    pastTurns,
    noteStore: new NoteStore(api, `notes ${game.id} ${game.my_seat}`, notes),
    planStore: new PlanStore(api, plans),
    truceStore: new TruceStore(api, setup.seat),
    eventLog: new EventLog(),
    announcements: new Announcements(api),
    ui: new UiState(),
    viewport: new Viewport(setup.hexMap.grid.bounds),
    runner: new CommandRunner(() => parts),
    expansions,
  };
  return parts;
}
