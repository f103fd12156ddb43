import type { ComponentChildren, JSX } from "preact";
import { http } from "../../api/http";
import { t } from "../../text/t";
import { Choice } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { follow } from "../commands/advice";
import type { WithParts } from "../commands/parts";
import { tool } from "../commands/picking";
import { aim, boldness, release, unpush } from "../commands/planning";
import { currentTool, toolsOf } from "../commands/tools";
import { onMiss } from "../commands/voting";
import { pushName } from "../model/naming";
import { CommandButton } from "../widgets/CommandButton";

const levels = [
  ["careful", t("plans.careful")],
  ["steady", t("plans.steady")],
  ["bold", t("plans.bold")],
] as const;

function Plan(props: {
  name: string;
  onRemove(): void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      {props.children ?? <span>{props.name}</span>}
      <IconButton
        icon="close"
        label={t("plans.remove", { plan: props.name })}
        onClick={props.onRemove}
      />
    </li>
  );
}

function PlanList({ parts }: WithParts<"game" | "planStore" | "runner" | "setup">): JSX.Element {
  const { pushes, hold } = parts.planStore.plans.value;
  return (
    <ul aria-label={t("plans.list")}>
      {pushes.map((push, index) => {
        const name = pushName(parts.game.value, parts.setup.hexMap, push);
        return (
          <Plan key={index} name={name} onRemove={() => parts.runner.run(unpush, index + 1)}>
            <CommandButton parts={parts} command={aim} args={[index + 1]} class="plain">
              <Icon name="move" />
              <bdi>{name}</bdi>
            </CommandButton>
          </Plan>
        );
      })}
      {hold.length > 0 && (
        <Plan
          name={t("plans.held", { count: hold.length })}
          onRemove={() => parts.runner.run(release)}
        />
      )}
    </ul>
  );
}

/** A player who chose to defend, or to do nothing, might else count on the plans. */
function MissWarning({ parts }: WithParts<"game" | "runner">): JSX.Element | null {
  const usual = useLoaded(() => http.GET("/me/absence"), []).value?.on_miss;
  const choice = parts.game.value.mine?.on_miss ?? usual;
  if (choice !== "defend" && choice !== "nothing") return null;
  return (
    <small>
      {t("plans.notOnMiss")}{" "}
      <CommandButton parts={parts} command={onMiss} args={["plans"]} class="place">
        {t("plans.followOnMiss")}
      </CommandButton>
    </small>
  );
}

export function PlanCard({
  parts,
}: WithParts<"expansions" | "game" | "planStore" | "runner" | "setup" | "ui">): JSX.Element {
  const { runner, planStore } = parts;
  const held = currentTool(parts);
  const tools = toolsOf(parts).flatMap(({ name, label, plans }) =>
    plans ? [[name, label] as const] : [],
  );
  return (
    <section class="plan-card" aria-label={t("plans.title")}>
      <header>
        <small>{held.hint}</small>
        <IconButton
          icon="close"
          label={t("plans.close")}
          onClick={() => runner.run(tool, "move")}
        />
      </header>
      <div class="choices">
        <Choice
          label={t("plans.tool")}
          options={tools}
          value={held.name}
          onChange={(name) => runner.run(tool, name)}
        />
        <Choice
          label={t("plans.boldness")}
          options={levels}
          value={planStore.plans.value.boldness}
          onChange={(level) => runner.run(boldness, level)}
        />
      </div>
      {planStore.hasAny && (
        <>
          <div class="drawn">
            <PlanList parts={parts} />
            <CommandButton parts={parts} command={follow} class="emphasised">
              {t("plans.follow")}
            </CommandButton>
          </div>
          <MissWarning parts={parts} />
        </>
      )}
    </section>
  );
}
