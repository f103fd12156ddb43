import { signal } from "@preact/signals";
import type { Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Parts } from "../../game/commands/parts";
import type { Position } from "../../game/model/position";
import type { OtherOrder } from "../../game/orders/orderSet";
import type { Card, Content, Play } from "./content";
import { isInReach, stepToward } from "./shapes";

export const cardTool = "card";

export function isPlay(order: OtherOrder): order is Play {
  return order.type === "play";
}

export function seenIn({ view }: Position): Schemas["CardsSeen"] {
  return view.cards ?? { hand: [], pile: [], used: [], ranks: [], in_play: [], traps: [] };
}

export function draftedPlay({ draft }: Parts<"draft">): Play | undefined {
  return draft.totals.value.otherOrders(isPlay)[0];
}

/** Where the picked card would go if the player let go now. */
export interface Aim {
  card: Card;
  hex: Hex;
  toward?: Hex;
  isInReach: boolean;
}

/** One open game's cards, and what the player is doing with them. */
export class Table {
  /** A hand may hold two of a kind, so a card is known by its place there. */
  private readonly lastPick = signal<{ index: number; turn: number } | undefined>(undefined);
  /** Where a ray starts, while it waits for its direction. */
  readonly rayStart = signal<Hex | undefined>(undefined);

  constructor(readonly content: Content) {}

  pick({ position, ui }: Parts<"position" | "ui">, index: number): void {
    this.lastPick.value = { index, turn: position.value.turn };
    this.rayStart.value = undefined;
    ui.chooseTool(cardTool);
  }

  private lastIndex({ position }: Parts<"position">): number | undefined {
    const pick = this.lastPick.value;
    return pick?.turn === position.value.turn ? pick.index : undefined;
  }

  pickedIndex(parts: Parts<"position" | "ui">): number | undefined {
    return parts.ui.tool.value === cardTool ? this.lastIndex(parts) : undefined;
  }

  picked(parts: Parts<"position" | "ui">): Card | undefined {
    return this.content.find(
      seenIn(parts.position.value).hand[this.pickedIndex(parts) ?? -1] ?? "",
    );
  }

  /** Of the card that the draft plays; -1 if there is none. */
  playedIndex(parts: Parts<"draft" | "position">): number {
    const [{ hand }, id] = [seenIn(parts.position.value), draftedPlay(parts)?.card];
    const last = this.lastIndex(parts) ?? -1;
    return id !== undefined && hand[last] === id ? last : hand.indexOf(id ?? "");
  }

  /** `stroke` is a drag's two ends. Without one, the mouse or the keyboard's cursor aims. */
  aim(parts: Parts<"position" | "setup" | "ui">, stroke = parts.ui.stroke.value): Aim | undefined {
    const card = this.picked(parts);
    if (!card) return undefined;
    const end =
      stroke.at(-1) ?? parts.ui.cursor.value ?? parts.ui.hover.value ?? this.rayStart.value;
    if (end === undefined) return undefined;
    const hex = card.shape === "ray" ? (this.rayStart.value ?? stroke[0] ?? end) : end;
    const toward = stepToward(parts.setup.hexMap.grid, hex, end);
    return { card, hex, toward, isInReach: isInReach(parts.position.value, card, hex) };
  }
}
