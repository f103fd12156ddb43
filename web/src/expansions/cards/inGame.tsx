import type { Rules } from "../../api/types";
import type { Expansion } from "../../game/commands/expansion";
import { placeName } from "../../game/model/naming";
import { t } from "../../text/t";
import { CardReport } from "./CardReport";
import { CardsButton } from "./CardsWindow";
import { commandsFor, toolFor } from "./commands";
import { loadContent } from "./content";
import { Hand, PickedCard } from "./Hand";
import { courseFor } from "./lessons";
import { nameOf } from "./names";
import { aimPainter, cardPainters, revealPainter } from "./paintMap";
import { isPlay, Table } from "./table";
import { textOf } from "./words";

export async function openExpansion(rules: Rules): Promise<Expansion> {
  const content = await loadContent(rules.cards?.version);
  const table = new Table(content);
  const commands = commandsFor(table);
  const tool = toolFor(table, commands);
  const hand = { table, commands, place: tool.drag.command };

  return {
    title: t("cards.title"),
    commands: Object.values(commands),
    tools: [tool],
    course: courseFor(table),

    describe(order, { setup: { hexMap } }) {
      if (!isPlay(order)) return undefined;
      const [hex, card] = [hexMap.grid.at(order.hex), content.find(order.card)];
      const title = t("cards.order", { name: nameOf(order.card), place: placeName(hexMap, hex) });
      return { title, details: card && textOf(card), hex };
    },

    paint: (parts) => cardPainters(table, parts),
    paintLive: (parts) => revealPainter(table, parts) ?? aimPainter(table, parts),
    reveals: (report) => report.cards?.events.some(({ card }) => card) ?? false,

    Overlay: ({ parts }) => <Hand parts={parts} {...hand} />,
    MapCard: ({ parts }) => <PickedCard parts={parts} {...hand} />,
    MapButton: ({ parts }) => <CardsButton parts={parts} table={table} />,
    Report: (props) => <CardReport {...props} content={content} />,
  };
}
