import type { JSX } from "preact";
import type { Forecast } from "../../api/types";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { ShortList } from "../../ui/ShortList";
import { makeSafe } from "../commands/advice";
import type { WithParts } from "../commands/parts";
import type { OwnBlock } from "../model/position";
import { CommandButton } from "../widgets/CommandButton";
import { HexLink } from "../widgets/HexLink";

/** A block's worst case in words, if it has one. */
function danger({ starves, armies, supply, worst_case: worst }: Forecast): string | undefined {
  if (starves) return t("blocks.starves", { supply, armies });
  if (!worst) return undefined;
  return t("blocks.worstCase", {
    hexes: worst.hexes_lost,
    perish: worst.perish,
    isAll: worst.perish === armies,
  });
}

interface Line {
  block: OwnBlock;
  forecast?: Forecast;
}

function BlockLine({
  parts,
  block,
  forecast,
}: WithParts<"draft" | "previewer" | "runner" | "setup"> & Line): JSX.Element {
  const left = parts.draft.totals.value.reinforcementsLeft(block);
  const { armies, supply } = forecast ?? {
    ...block,
    armies: block.armies + block.reinforcements - left,
  };
  const joins = !forecast && parts.previewer.preview.value;
  const words = forecast && danger(forecast);
  const atRisk = forecast && !forecast.safe;

  return (
    <>
      <div class="block-line">
        <HexLink parts={parts} hex={block.capital} />
        <small title={t("blocks.armiesAfter", { armies })}>
          {joins ? t("blocks.joins") : t("blocks.margin", { supply, margin: supply - armies })}
        </small>
        <span class={left > 0 ? "reinforcements" : "reinforcements spent"}>
          {rich("blocks.reinforcementsLeft", {
            left,
            spoken: (words) => <span class="screen-reader-only">{words}</span>,
          })}
        </span>
      </div>
      {words && (
        <div class={atRisk ? "forecast caution" : "forecast"}>
          <p>{words}</p>
          {atRisk && (
            <CommandButton parts={parts} command={makeSafe} args={[block.capital]}>
              {t("blocks.makeSafe")}
            </CommandButton>
          )}
        </div>
      )}
    </>
  );
}

/** Each block's reinforcements and supply forecast. In a long list, those at risk come first. */
export function Blocks({
  parts,
}: WithParts<"draft" | "position" | "previewer" | "runner" | "setup">): JSX.Element {
  const position = parts.position.value;
  const { grid } = parts.setup.hexMap;
  const forecasts = new Map(
    parts.previewer.preview.value?.blocks.map((one) => [position.blockOf(grid.at(one.hex)), one]),
  );
  const lines = position.blocks.map((block): Line => ({ block, forecast: forecasts.get(block) }));
  const folds = lines.length > 5;
  const isSafe = ({ forecast }: Line): number => Number(forecast?.safe ?? true);
  if (folds) lines.sort((a, b) => isSafe(a) - isSafe(b));

  return (
    <>
      <h2>{t("blocks.title")}</h2>
      <ShortList items={lines} first={folds ? 4 : 5} class="blocks">
        {(line) => <BlockLine parts={parts} {...line} />}
      </ShortList>
    </>
  );
}
