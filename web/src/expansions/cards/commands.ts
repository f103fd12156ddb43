import { Refusal } from "../../api/refusal";
import type { Grid, Hex } from "../../board/grid";
import { type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, optional, type Param } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import { type Drag, keepEnds, type Tool } from "../../game/commands/tools";
import { placeName, seatName } from "../../game/model/naming";
import type { OrderTotals } from "../../game/orders/totals";
import { formatList, joinSentences } from "../../text/format";
import { t } from "../../text/t";
import type { Card, Play } from "./content";
import { findNamed, nameOf } from "./names";
import { isInReach, stepToward } from "./shapes";
import { cardTool, draftedPlay, isPlay, seenIn, type Table } from "./table";
import { textOf } from "./words";

export function orderFor(grid: Grid, card: Card, hex: Hex, toward?: Hex): Play {
  const order = { type: "play", card: card.id, hex: grid.coord(hex) } as const;
  return toward === undefined ? order : { ...order, toward: grid.coord(toward) };
}

export function replacePlay(totals: OrderTotals, order?: Play): void {
  totals.replaceOthers(totals.otherOrders(isPlay), order ? [order] : []);
}

/** Its id or its name, which may be several words. */
function cardParam({ content }: Table): Param<string> {
  return {
    name: "CARD",
    choices: () => content.cards.map(({ id }) => id),
    read(words) {
      const hexAt = words.findIndex((word) => /^\d/.test(word));
      const name = words.splice(0, hexAt < 0 ? words.length : hexAt).join(" ");
      const card = findNamed(content.cards, name);
      if (!card) throw new Refusal(t("cards.command.unknown", { name }));
      return card.id;
    },
  };
}

function indexInHand({ position }: Parts<"position">, id: string): number {
  const index = seenIn(position.value).hand.indexOf(id);
  if (index < 0) throw new Refusal(t("cards.command.notInHand", { name: nameOf(id) }));
  return index;
}

function requireReach({ position }: Parts<"position">, card: Card, hex: Hex): void {
  if (isInReach(position.value, card, hex)) return;
  throw new Refusal(t("cards.command.outOfReach", { name: nameOf(card.id), reach: card.reach }));
}

export function nextStepFor(card: Card, hasStart: boolean): string {
  if (card.shape !== "ray") return t("cards.hint.place");
  return hasStart ? t("cards.hint.rayDirection") : t("cards.hint.rayStart");
}

export interface CardCommands {
  card: Command<[card?: string]>;
  play: Command<[card: string, hex: Hex, toward?: Hex]>;
  unplay: Command;
  hand: Command;
}

export function commandsFor(table: Table): CardCommands {
  return {
    card: defineCommand<[card?: string], "position" | "ui">({
      name: "card",
      help: t("cards.command.card"),
      keys: ["k"],
      params: [optional(cardParam(table))],
      whyNot: unlessPlaying,
      run(parts, id) {
        const { hand } = seenIn(parts.position.value);
        const next = ((table.pickedIndex(parts) ?? -1) + 1) % hand.length;
        table.pick(parts, id === undefined ? next : indexInHand(parts, id));
        const card = table.picked(parts);
        return card && joinSentences([describeCard(card), nextStepFor(card, false)]);
      },
    }),

    play: defineCommand<
      [card: string, hex: Hex, toward?: Hex],
      "draft" | "position" | "setup" | "ui"
    >({
      name: "play",
      help: t("cards.command.play"),
      params: [cardParam(table), hexParam(), optional(hexParam("TOWARD"))],
      whyNot: unlessPlaying,
      run(parts, id, hex, wanted = hex) {
        const [{ hexMap }, card, name] = [parts.setup, table.content.card(id), nameOf(id)];
        indexInHand(parts, id);
        requireReach(parts, card, hex);
        const toward = stepToward(hexMap.grid, hex, wanted);
        if ((card.shape === "ray") !== (toward !== undefined))
          throw new Refusal(t("cards.command.badToward", { name, shape: card.shape }));
        parts.draft.edit((totals) => replacePlay(totals, orderFor(hexMap.grid, card, hex, toward)));
        if (parts.ui.tool.value === cardTool) parts.ui.chooseTool("move");
        return t("cards.command.played", { name, place: placeName(hexMap, hex) });
      },
    }),

    unplay: defineCommand<[], "draft" | "ui">({
      name: "unplay",
      help: t("cards.command.unplay"),
      whyNot: (parts) =>
        unlessPlaying(parts) ?? (draftedPlay(parts) ? undefined : t("cards.command.nonePlayed")),
      run({ draft, ui }) {
        draft.edit((totals) => replacePlay(totals));
        ui.chooseTool("move");
        return t("cards.command.takenBack");
      },
    }),

    hand: defineCommand<[], "game" | "setup" | "shown">({
      name: "hand",
      help: t("cards.command.hand"),
      run({ game, setup: { hexMap }, shown }) {
        const { hand, in_play, traps } = seenIn(shown.value);
        const onMap = in_play.map(({ card, seat, hex, turns_left }) =>
          t("cards.command.inPlay", {
            name: nameOf(card),
            seat: seatName(game.value, seat),
            place: placeName(hexMap, hexMap.grid.at(hex)),
            turns: turns_left,
          }),
        );
        const layers = formatList(traps.map(({ seat }) => seatName(game.value, seat)));
        const lines = [
          ...hand.map((id) => describeCard(table.content.card(id))),
          ...onMap,
          ...(traps.length > 0 ? [t("cards.command.traps", { names: layers })] : []),
        ];
        return lines.join("\n") || t("cards.command.nothing");
      },
    }),
  };
}

function describeCard(card: Card): string {
  const { reach, shape } = card;
  return t("cards.command.describe", { name: nameOf(card.id), reach, shape, text: textOf(card) });
}

/** The map takes the picked card by a click or a drag. A ray that was not dragged needs two clicks. */
export function toolFor(table: Table, { play }: CardCommands): Tool & { drag: Drag } {
  const command: Drag["command"] = {
    run(parts, stroke) {
      const aim = stroke.length > 0 ? table.aim(parts, stroke) : undefined;
      if (!aim) return undefined;
      const { card, hex, toward } = aim;
      if (card.shape !== "ray" || toward !== undefined)
        return play.run(parts, card.id, hex, toward);
      requireReach(parts, card, hex);
      table.rayStart.value = hex;
      return nextStepFor(card, true);
    },
  };
  return {
    name: cardTool,
    label: t("cards.title"),
    hint: t("cards.hint.place"),
    icon: "add",
    isTemporary: true,
    command: { run: (parts, hex) => command.run(parts, [hex]) },
    drag: { extend: keepEnds, command },
  };
}
