import { signal } from "@preact/signals";
import type { Book } from "./book";
import type { Weapon } from "./ship";

export const [sailTool, fireTool] = ["sail", "fire"];

export const pages = ["ship", "crew", "hold", "signals", "log"] as const;
export type Page = (typeof pages)[number];

/** A page of the ship's window; or the dialogue's window, from the last turn's news or from its scene. */
type Shown = Page | "news" | "scene";

/** One open game's voyage, and what the player is looking at. */
export class Voyage {
  readonly open = signal<Shown | undefined>(undefined);
  readonly weapon = signal<Weapon>("cannon");
  /** The last turn in which the player opened the dialogue's window. */
  readonly readOn = signal(0);

  constructor(readonly book: Book) {}

  show(what: Shown | undefined): void {
    this.open.value = what;
  }
}
