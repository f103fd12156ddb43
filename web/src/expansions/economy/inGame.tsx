import type { Rules } from "../../api/types";
import type { Expansion } from "../../game/commands/expansion";
import { t } from "../../text/t";
import { allCommands, commandsFor } from "./commands";
import { loadContent } from "./content";
import { EconomyReport } from "./EconomyReport";
import { EmpireWindow } from "./EmpireWindow";
import { Empire } from "./empire";
import { courseFor } from "./lessons";
import { MapCards } from "./MapCards";
import { isEconomyOrder } from "./ownOrders";
import { hoverPainter, piecePainters, playbackPainter } from "./paintMap";
import { StoresBar } from "./StoresBar";
import { toolFor } from "./unitCommands";
import { describeOrder } from "./words";
import "./map.css";

export async function openExpansion(rules: Rules): Promise<Expansion> {
  const empire = new Empire(await loadContent(rules.economy?.version));
  const commands = commandsFor(empire);
  const own = { empire, commands };

  return {
    title: t("economy.title"),
    commands: allCommands(commands),
    tools: [toolFor(empire)],
    course: courseFor(empire),

    describe: (order, { position }) =>
      isEconomyOrder(order) ? describeOrder(position.value, order) : undefined,

    paint: (parts) => piecePainters(empire, parts),
    paintLive: (parts) => playbackPainter(parts) ?? hoverPainter(empire, parts),

    Banner: ({ parts }) => <StoresBar parts={parts} {...own} />,
    Overlay: ({ parts }) => <EmpireWindow parts={parts} {...own} />,
    MapCard: ({ parts }) => <MapCards parts={parts} {...own} />,
    Report: EconomyReport,
  };
}
