import type { JSX } from "preact";
import type { Forecast } from "../../api/types";
import { plural } from "../../ui/words";
import { makeSafe } from "../commands/advice";
import type { OwnBlock } from "../position";
import { type AtTable, Do, Place, Some } from "./parts";

/** A block's worst case in words, if it has one. */
function danger({ starves, armies, supply, worst_case: worst }: Forecast): string | undefined {
  if (starves) return `It feeds only ${supply}, so all ${plural(armies, "army")} will perish.`;
  if (!worst) return undefined;
  const victims = `${worst.perish === armies && armies > 1 ? "all " : ""}${plural(worst.perish, "army")}`;
  return `Lose ${plural(worst.hexes_lost, "hex")} and ${victims} ${worst.perish === 1 ? "perishes" : "perish"}.`;
}

interface Line {
  block: OwnBlock;
  forecast?: Forecast;
}

function BlockLine({ table, block, forecast }: AtTable & Line): JSX.Element {
  const left = table.draft.ledger.value.reinforcementsLeft(block);
  const { armies, supply } = forecast ?? {
    ...block,
    armies: block.armies + block.reinforcements - left,
  };
  const joins = !forecast && table.adviser.preview.value;
  const words = forecast && danger(forecast);
  const atRisk = forecast && !forecast.safe;

  return (
    <>
      <div class="block-line">
        <Place table={table} hex={block.capital} />
        <small title={`Once your orders are carried out, it has ${plural(armies, "army")}.`}>
          {joins ? "joins another block" : `supply ${supply}, margin ${supply - armies}`}
        </small>
        <span class={left > 0 ? "reinforcements" : "reinforcements spent"}>
          {left} <span class="unseen">reinforcements </span>left
        </span>
      </div>
      {words && (
        <div class={atRisk ? "forecast caution" : "forecast"}>
          <p>{words}</p>
          {atRisk && (
            <Do table={table} command={makeSafe} args={[block.capital]}>
              Make safe
            </Do>
          )}
        </div>
      )}
    </>
  );
}

/** Each block's reinforcements and supply forecast. In a long list, those at risk come first. */
export function Blocks({ table }: AtTable): JSX.Element {
  const position = table.position.value;
  const { grid } = table.world.atlas;
  const forecasts = new Map(
    table.adviser.preview.value?.blocks.map((one) => [position.blockOf(grid.at(one.hex)), one]),
  );
  const lines = position.blocks.map((block): Line => ({ block, forecast: forecasts.get(block) }));
  const folds = lines.length > 5;
  const isSafe = ({ forecast }: Line): number => Number(forecast?.safe ?? true);
  if (folds) lines.sort((a, b) => isSafe(a) - isSafe(b));

  return (
    <>
      <h2>Blocks and reinforcements</h2>
      <Some items={lines} first={folds ? 4 : 5} class="blocks">
        {(line) => <BlockLine table={table} {...line} />}
      </Some>
    </>
  );
}
