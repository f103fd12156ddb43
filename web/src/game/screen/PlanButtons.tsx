import type { JSX } from "preact";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { follow } from "../commands/advice";
import type { WithParts } from "../commands/parts";
import { tool } from "../commands/picking";
import { currentTool } from "../commands/tools";
import { CommandButton } from "../widgets/CommandButton";
import { isUpright } from "./docking";

export const PlanCard = lazy(async () => (await import("./PlanCard")).PlanCard);

/** The way to plans, or their card while they are being drawn. It gives way to a hex's card. */
export function PlanButtons({
  parts,
}: WithParts<"expansions" | "game" | "planStore" | "runner" | "setup" | "ui">): JSX.Element | null {
  if (parts.runner.whyNot(follow) || parts.ui.selection.value) return null;
  if (currentTool(parts).plans) return isUpright.value ? null : <PlanCard parts={parts} />;
  return (
    <div class="plan-buttons">
      <CommandButton parts={parts} command={tool} args={["push"]} title={t("tools.push.hint")}>
        <Icon name="flag" />
        {t("plans.title")}
      </CommandButton>
      {parts.planStore.hasAny && (
        <CommandButton parts={parts} command={follow} class="emphasised">
          {t("plans.follow")}
        </CommandButton>
      )}
    </div>
  );
}
