import type { ReadonlySignal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Game } from "../../api/types";
import type { ReadonlySignals } from "../../base/readonlySignals";
import type { ColourOf } from "../../board/seatColours";
import type { Viewport } from "../../board/viewport";
import type { GameSetup, Position } from "../model/position";
import type { Draft } from "../orders/draft";
import type { Previewer } from "../orders/previewer";
import type { Saver } from "../orders/saver";
import type { Announcements } from "../state/announcements";
import type { EventLog } from "../state/eventLog";
import type { LiveGame } from "../state/liveGame";
import type { NoteStore } from "../state/noteStore";
import type { PastTurns } from "../state/pastTurns";
import type { PlanStore } from "../state/planStore";
import type { TruceStore } from "../state/truceStore";
import type { UiState } from "../state/uiState";
import type { CommandRunner } from "./command";
import type { Expansion } from "./expansion";

/** All of one game as one viewer has it open. Take only the `Parts` that you use. */
export interface GameParts {
  api: GameApi;
  live: ReadonlySignals<LiveGame>;
  game: ReadonlySignal<Game>;
  setup: GameSetup;
  colourOf: ColourOf;
  /** The start of the open turn. */
  position: ReadonlySignal<Position>;
  /** What the map shows, which may be an earlier turn. */
  shown: ReadonlySignal<Position>;
  /** Whether the viewer can give orders. */
  playing: ReadonlySignal<boolean>;
  draft: ReadonlySignals<Draft>;
  saver: Saver;
  previewer: Previewer;
  pastTurns: ReadonlySignals<PastTurns>;
  noteStore: ReadonlySignals<NoteStore>;
  planStore: ReadonlySignals<PlanStore>;
  truceStore: ReadonlySignals<TruceStore>;
  eventLog: EventLog;
  announcements: ReadonlySignals<Announcements>;
  ui: ReadonlySignals<UiState>;
  viewport: Viewport;
  runner: CommandRunner;
  /** Those that the game's rules turn on. */
  expansions: readonly Expansion[];
}

export type PartName = keyof GameParts;

export type Parts<Names extends PartName> = Pick<GameParts, Names>;

/** The props of a component. */
export interface WithParts<Names extends PartName> {
  parts: Parts<Names>;
}

export interface WindowProps<Names extends PartName> extends WithParts<Names> {
  onClose(): void;
}
