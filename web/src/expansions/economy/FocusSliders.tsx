import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Schemas } from "../../api/types";
import type { WithParts } from "../../game/commands/parts";
import { percent } from "../../text/format";
import { t } from "../../text/t";
import { withSign } from "../Picture";
import { Amount } from "./Drawing";
import {
  type Focus,
  focusOf,
  forecastOf,
  type Settlement,
  type Task,
  tasks,
  withShare,
} from "./holdings";
import { isSamePlace } from "./ownOrders";
import { focus } from "./settlementCommands";

const rows: Record<
  Task,
  { label: string; gives: string; member: Exclude<keyof Schemas["Yield"], "hex"> }
> = {
  grow: { label: t("economy.task.grow"), gives: "people", member: "growth" },
  farm: { label: t("economy.task.farm"), gives: "food", member: "food" },
  mine: { label: t("economy.task.mine"), gives: "minerals", member: "minerals" },
  build: { label: t("economy.task.build"), gives: "work", member: "work" },
};

type Props = WithParts<"draft" | "position" | "previewer" | "runner" | "setup"> & {
  /** Without one, they set the common focus, and show what all settlements give. */
  settlement?: Settlement;
};

/** Four sliders that always add up to ten tenths, each with what it gives in this turn. */
export function FocusSliders({ parts, settlement }: Props): JSX.Element | null {
  // Sliding back and forth returns the others to where they were.
  const start = useRef<{ task: Task; focus: Focus } | undefined>(undefined);
  const current = focusOf(parts, settlement) ?? focusOf(parts);
  if (!current) return null;
  const yields = forecastOf(parts)?.settlements.filter(
    ({ hex }) => !settlement || isSamePlace(hex, settlement.hex),
  );

  const slide = async (task: Task, tenths: number): Promise<void> => {
    if (start.current?.task !== task) start.current = { task, focus: current };
    const { grow, farm, mine, build } = withShare(start.current.focus, task, tenths);
    const hex = settlement && parts.setup.hexMap.grid.at(settlement.hex);
    await parts.runner.run(focus, grow, farm, mine, build, hex);
    // The usual preview waits for a pause in the editing, and tells of any failure.
    await parts.previewer.fetchPreview().catch(() => undefined);
  };

  return (
    <div class="focus-sliders">
      {tasks.map((task) => {
        const { label, gives, member } = rows[task];
        const sum = yields?.reduce((total, one) => total + one[member], 0);
        return (
          <label key={task} data-task={task}>
            <span>{label}</span>
            <input
              type="range"
              min={0}
              max={10}
              value={current[task]}
              aria-label={label}
              aria-valuetext={percent(current[task] / 10)}
              onInput={({ currentTarget }) => slide(task, currentTarget.valueAsNumber)}
              onBlur={() => {
                if (start.current?.task === task) start.current = undefined;
              }}
            />
            <small>{percent(current[task] / 10)}</small>
            <strong class={sum !== undefined && sum < 0 ? "falls" : undefined}>
              <Amount of={gives}>{sum === undefined ? "…" : withSign(sum)}</Amount>
            </strong>
          </label>
        );
      })}
    </div>
  );
}
