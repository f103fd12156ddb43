import type { Rules } from "../../api/types";
import type { Expansion } from "../../game/commands/expansion";
import { t } from "../../text/t";
import { Bar, Tools } from "./Bar";
import { ComingWaves } from "./ComingWaves";
import { Catalogue } from "./catalogue";
import { buildTool, commandsFor, describeHex, spellTools } from "./commands";
import { isSiegeOrder, seenIn, waveOf } from "./field";
import { HexCard } from "./HexCard";
import { courseFor } from "./lessons";
import { fieldPainters, rangePainter } from "./paintField";
import { wavePainter } from "./paintWave";
import { HelpPoints } from "./SiegeRules";
import { Siege } from "./siege";
import { Ending, WaveReport } from "./WaveReport";
import { describeOrder, summarise } from "./words";
import "./siege.css";

export async function openExpansion(rules: Rules): Promise<Expansion> {
  const catalogue = await Catalogue.load(rules.siege?.version);
  const siege = new Siege(catalogue);
  const own = { siege, commands: commandsFor(siege) };

  return {
    title: t("siege.title"),
    commands: Object.values(own.commands),
    tools: spellTools(own),
    course: courseFor(siege),
    describe: (order, parts) =>
      isSiegeOrder(order) ? describeOrder(catalogue, parts, order) : undefined,

    paint: (parts) => fieldPainters(siege, parts),
    paintLive(parts) {
      const wave = waveOf(parts.pastTurns.playback.value?.report);
      return wave ? wavePainter(siege, parts.setup.hexMap, wave) : rangePainter(siege, parts);
    },

    Banner: ({ parts }) => <Bar parts={parts} {...own} />,
    MapCard: ({ parts }) => <HexCard parts={parts} {...own} />,
    Report: ({ parts, report }) => (
      <WaveReport parts={parts} catalogue={catalogue} wave={waveOf(report)} />
    ),

    inPlaceOfWar: {
      tool: buildTool,
      Tools: ({ parts }) => <Tools parts={parts} {...own} />,
      Outlook: ({ parts }) => <ComingWaves parts={parts} catalogue={catalogue} />,
      Ending: ({ parts }) => <Ending parts={parts} catalogue={catalogue} />,
      HelpPoints,
      figures: {
        titles: [t("siege.figures.gold"), t("siege.figures.mana"), t("siege.figures.towers")],
        of(view, seat) {
          const { seats, towers } = seenIn(view);
          const { gold = 0, mana = 0 } = seats.find((one) => one.seat === seat) ?? {};
          return [gold, mana, towers.filter((tower) => tower.seat === seat).length];
        },
      },
      progress: (wave) => t("siege.progress", { wave, waves: rules.siege?.waves ?? 0 }),
      describeHex: (parts, hex) => describeHex(catalogue, parts, hex),
      summarise,
      playOut: (report, isStopped) => siege.play(report, isStopped),
    },
  };
}
