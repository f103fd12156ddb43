import { signal } from "@preact/signals";
import type { Sighting } from "../../api/types";
import type { Hex } from "../../board/grid";

export const windows = ["menu", "help", "rules", "settings", "share", "ending", "console"] as const;

export type WindowName = (typeof windows)[number];
export type Overlay = "threats" | "weak";

/** What a scout saw, laid over the map. */
interface Snapshot {
  turn: number;
  hex: Hex;
  sightings: Sighting[];
}

/** A `source` is armies about to move, a `target` is where they go, and `look` is only looked at. */
export interface Selection {
  hex: Hex;
  role: "source" | "target" | "look";
}

/** What the player has selected and opened. None of it is sent anywhere. */
export class UiState {
  readonly tool = signal("move");
  readonly tab = signal("orders");
  readonly overlay = signal<Overlay | undefined>(undefined);
  readonly window = signal<WindowName | undefined>(undefined);
  /** On a phone, whether the panel is pulled up. */
  readonly panelOpen = signal(false);

  readonly selection = signal<Selection | undefined>(undefined);
  /** On a phone, whether a hex that gets orders has its whole card. */
  readonly wantsHexDetails = signal(false);
  /** How many of a source's armies will move. */
  readonly sending = signal(0);
  /** The hex that the keyboard is on. */
  readonly cursor = signal<Hex | undefined>(undefined);
  readonly hover = signal<Hex | undefined>(undefined);
  /** The hexes of a drag along a front, so far. */
  readonly stroke = signal<readonly Hex[]>([]);
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  /** Hexes that the guide points at. */
  readonly guideHexes = signal<readonly Hex[]>([]);
  /** What it says, for a window that hides it. */
  readonly guideText = signal("");

  /** The first turn that was resolved since the player's last visit, if any was. */
  readonly firstUnseenTurn = signal<number | undefined>(undefined);

  chooseTool(name: string): void {
    this.tool.value = name;
    this.select(undefined);
  }

  select(selection: Selection | undefined): void {
    this.selection.value = selection;
  }

  showHexDetails(wanted: boolean): void {
    this.wantsHexDetails.value = wanted;
  }

  setSending(armies: number): void {
    this.sending.value = armies;
  }

  moveCursor(hex: Hex | undefined): void {
    this.cursor.value = hex;
  }

  hoverOver(hex: Hex | undefined): void {
    this.hover.value = hex;
  }

  setStroke(hexes: readonly Hex[]): void {
    this.stroke.value = hexes;
  }

  showTab(name: string): void {
    this.tab.value = name;
  }

  setPanelOpen(isOpen: boolean): void {
    this.panelOpen.value = isOpen;
  }

  showWindow(name: WindowName | undefined): void {
    this.window.value = name;
  }

  toggleOverlay(name: Overlay): void {
    this.overlay.value = this.overlay.value === name ? undefined : name;
  }

  showSnapshot(snapshot: Snapshot | undefined): void {
    this.snapshot.value = snapshot;
  }

  setGuideHexes(hexes: readonly Hex[]): void {
    this.guideHexes.value = hexes;
  }

  setGuideText(text: string): void {
    this.guideText.value = text;
  }

  setFirstUnseenTurn(turn: number | undefined): void {
    this.firstUnseenTurn.value = turn;
  }
}
