import type { JSX } from "preact";
import { withKey } from "../../text/format";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { expand, suggest } from "../commands/advice";
import { inPlaceOfWar } from "../commands/expansion";
import { cancel, redo, undo } from "../commands/list";
import type { PartName, WithParts } from "../commands/parts";
import { tool } from "../commands/picking";
import { confirm, ready } from "../commands/saving";
import { toolsOf } from "../commands/tools";
import { CommandButton } from "../widgets/CommandButton";

export function Toolbar({ parts }: WithParts<PartName>): JSX.Element {
  const held = parts.ui.tool.value;
  const replaced = inPlaceOfWar(parts);
  return (
    <div class="toolbar">
      <div class="tools">
        {replaced && <replaced.Tools parts={parts} />}
        {toolsOf(parts)
          .filter(({ plans }) => !plans)
          .map(({ name, label, hint, key, icon }) => (
            <CommandButton
              key={name}
              parts={parts}
              command={tool}
              args={[name]}
              aria-pressed={name === held}
              title={withKey(hint, key)}
            >
              <Icon name={icon} />
              {label}
            </CommandButton>
          ))}
      </div>
      <div class="helpers">
        {parts.game.value.suggest && (
          <CommandButton parts={parts} command={suggest}>
            <Icon name="suggest" />
            {t("toolbar.suggest")}
          </CommandButton>
        )}
        {!replaced && (
          <CommandButton parts={parts} command={expand}>
            <Icon name="expand" />
            {t("toolbar.expand")}
          </CommandButton>
        )}
        <CommandButton parts={parts} command={undo} class="minor">
          <Icon name="undo" />
          <span>{t("common.undo")}</span>
        </CommandButton>
        <CommandButton parts={parts} command={redo} class="minor">
          <Icon name="redo" />
          <span>{t("common.redo")}</span>
        </CommandButton>
      </div>
    </div>
  );
}

export function SubmitButtons({ parts }: WithParts<"draft" | "runner">): JSX.Element {
  const { draft } = parts;
  const changed = draft.isChanged.value;
  const isReady = draft.saved.value.ready && !changed;
  const unticked = draft.ticked.value.size === 0 ? t("commands.cancel.noneTicked") : undefined;
  return (
    <div class="submit-buttons">
      <CommandButton parts={parts} command={cancel} disabledReason={unticked}>
        {t("toolbar.cancel")}
      </CommandButton>
      <CommandButton parts={parts} command={confirm} class={changed ? "emphasised" : undefined}>
        {t("toolbar.confirm")}
      </CommandButton>
      <CommandButton parts={parts} command={ready} class="primary" aria-pressed={isReady}>
        {isReady && <Icon name="check" />}
        {t("toolbar.ready")}
      </CommandButton>
    </div>
  );
}
