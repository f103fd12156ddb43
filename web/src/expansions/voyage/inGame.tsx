import type { Rules } from "../../api/types";
import type { Expansion } from "../../game/commands/expansion";
import { t } from "../../text/t";
import { Book } from "./book";
import { allCommands, commandsFor, toolsFor } from "./commands";
import { HelmCard } from "./HelmCard";
import { courseFor } from "./lessons";
import { hoverPainter, seaPainters } from "./paintMap";
import { playbackPainter } from "./paintPlayback";
import { programWordsOf } from "./programWords";
import { ShipBanner, ShipButton } from "./ShipBanner";
import { isShipOrder, shipAfloat } from "./ship";
import { VoyageReport } from "./VoyageReport";
import { Voyage } from "./voyage";
import { Windows } from "./Windows";
import { describeOrder } from "./words";
import "./map.css";

export async function openExpansion(rules: Rules): Promise<Expansion> {
  const book = await Book.load(rules.voyage?.version);
  const voyage = new Voyage(book);
  const own = { voyage, commands: commandsFor(voyage) };

  return {
    title: t("voyage.title"),
    commands: allCommands(own.commands),
    tools: toolsFor(own),
    course: courseFor(voyage),
    programWords: programWordsOf,

    commandOn(hex, parts) {
      const ship = shipAfloat(parts);
      return ship && parts.setup.hexMap.grid.at(ship.hex) === hex ? own.commands.helm : undefined;
    },
    describe: (order, { position }) =>
      isShipOrder(order) ? describeOrder(book, position.value, order) : undefined,

    paint: (parts) => seaPainters(book, parts),
    paintLive: (parts) => playbackPainter(book, parts) ?? hoverPainter(book, parts),

    Banner: ({ parts }) => <ShipBanner parts={parts} {...own} />,
    Overlay: ({ parts }) => <Windows parts={parts} {...own} />,
    MapCard: ({ parts }) => <HelmCard parts={parts} {...own} />,
    MapButton: ({ parts }) => <ShipButton parts={parts} {...own} />,
    Report: (props) => <VoyageReport {...props} book={book} />,
  };
}
