import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";
import { capitalised } from "../../ui/words";
import { expand, suggest } from "../commands/advice";
import { cancel, redo, undo } from "../commands/list";
import { tool } from "../commands/picking";
import { confirm, ready } from "../commands/saving";
import { toolHints, toolsFor } from "../desk";
import { toolKeys } from "../input";
import { type AtTable, Do } from "./parts";

export function Toolbar({ table }: AtTable): JSX.Element {
  const held = table.desk.tool.value;
  return (
    <div class="toolbar">
      <div class="tools">
        {toolsFor(table.world.rules).map((name) => (
          <Do
            key={name}
            table={table}
            command={tool}
            args={[name]}
            aria-pressed={name === held}
            title={`${toolHints[name]} (${toolKeys[name]})`}
          >
            <Icon name={name} />
            {capitalised(name)}
          </Do>
        ))}
      </div>
      <div class="helpers">
        <Do table={table} command={suggest}>
          <Icon name="suggest" />
          Suggest
        </Do>
        <Do table={table} command={expand}>
          <Icon name="expand" />
          Expand
        </Do>
        <Do table={table} command={undo} class="minor">
          <Icon name="undo" />
          <span>Undo</span>
        </Do>
        <Do table={table} command={redo} class="minor">
          <Icon name="redo" />
          <span>Redo</span>
        </Do>
      </div>
    </div>
  );
}

export function HandIn({ table }: AtTable): JSX.Element {
  const { draft } = table;
  const changed = draft.isChanged.value;
  const isReady = draft.saved.value.ready && !changed;
  const unticked =
    draft.ticked.value.size === 0 ? "Tick the orders that you want to cancel." : undefined;
  return (
    <div class="hand-in">
      <Do table={table} command={cancel} barred={unticked}>
        Cancel order
      </Do>
      <Do table={table} command={confirm} class={changed ? "urged" : undefined}>
        Confirm
      </Do>
      <Do table={table} command={ready} class="primary" aria-pressed={isReady}>
        {isReady && <Icon name="check" />}
        Ready
      </Do>
    </div>
  );
}
