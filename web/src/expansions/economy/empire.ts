import { signal } from "@preact/signals";
import type { Hex } from "../../board/grid";
import type { Parts } from "../../game/commands/parts";
import type { Content } from "./content";
import { ownUnits, type Unit } from "./holdings";

export const unitTool = "unit";

export const pages = ["people", "build", "units", "market"] as const;
export type Page = (typeof pages)[number];

/** One open game's economy, and what the player is looking at. */
export class Empire {
  /** A page of the empire's window, or the hex of a settlement whose card is open. */
  readonly open = signal<Page | Hex | undefined>(undefined);
  private readonly lastPick = signal<number | undefined>(undefined);

  constructor(readonly content: Content) {}

  show(what: Page | Hex | undefined): void {
    this.open.value = what;
  }

  pick({ ui }: Parts<"ui">, { id }: Unit): void {
    this.show(undefined);
    this.lastPick.value = id;
    ui.chooseTool(unitTool);
  }

  picked(parts: Parts<"position" | "ui">): Unit | undefined {
    if (parts.ui.tool.value !== unitTool) return undefined;
    return ownUnits(parts).find(({ id }) => id === this.lastPick.value);
  }
}
