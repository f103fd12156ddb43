import type { ComponentType, JSX } from "preact";
import { UnreadBadge } from "../../talk/UnreadBadge";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { follow } from "../commands/advice";
import { panel } from "../commands/looking";
import type { PartName, Parts, WithParts } from "../commands/parts";
import { type ClassicTab, type Tab, tabsOf } from "../commands/tabs";
import { currentTool } from "../commands/tools";
import { isUpright, showsHexStrip } from "./docking";
import { HexStrip } from "./HexCard";
import { OrdersTab } from "./OrdersTab";
import { PlanCard } from "./PlanButtons";
import { SubmitButtons, Toolbar } from "./Toolbar";

const bodies: Record<ClassicTab, ComponentType<WithParts<PartName>>> = {
  orders: OrdersTab,
  report: lazy(async () => (await import("./ReportTab")).ReportTab),
  players: lazy(async () => (await import("./PlayersTab")).PlayersTab),
  talk: lazy(async () => (await import("./TalkTab")).TalkTab),
  intel: lazy(async () => (await import("./IntelTab")).IntelTab),
  notes: lazy(async () => (await import("./NotesTab")).NotesTab),
};

function bodyOf(
  { expansions }: Parts<"expansions">,
  { name }: Tab,
): ComponentType<WithParts<PartName>> {
  return expansions.find(({ tab }) => tab?.name === name)?.tab?.Body ?? bodies[name as ClassicTab];
}

function DockedHex({ parts }: WithParts<PartName>): JSX.Element | null {
  const hex = parts.ui.selection.value?.hex;
  return hex !== undefined && showsHexStrip(parts) ? <HexStrip parts={parts} hex={hex} /> : null;
}

function DockedPlans({ parts }: WithParts<PartName>): JSX.Element | null {
  const isDrawing = isUpright.value && currentTool(parts).plans && !parts.runner.whyNot(follow);
  return isDrawing ? <PlanCard parts={parts} /> : null;
}

/** On the right of a wide screen, and at the bottom of a narrow one. */
export function Panel({ parts }: WithParts<PartName>): JSX.Element | null {
  const { ui, playing } = parts;
  const tabs = tabsOf(parts);
  const named = (name: string): Tab | undefined => tabs.find((tab) => tab.name === name);
  const current = named(ui.tab.value) ?? named("players");
  if (!current) return null;
  const Body = bodyOf(parts, current);
  const open = ui.panelOpen.value;

  return (
    <aside class={open ? "panel open" : "panel"} aria-label={t("panel.label")}>
      {playing.value && <Toolbar parts={parts} />}
      <nav class="panel-tabs" aria-label={t("panel.tabs")}>
        {tabs.map((tab) => (
          <button
            key={tab.name}
            type="button"
            aria-current={tab === current}
            onClick={() => parts.runner.run(panel, tab.name)}
          >
            {tab.label}
            {tab.name === "talk" && <UnreadBadge game={parts.api.id} />}
          </button>
        ))}
        {!open && <DockedHex parts={parts} />}
        <button
          type="button"
          class="panel-handle"
          aria-label={open ? t("panel.lower") : t("panel.raise")}
          onClick={() => {
            ui.setPanelOpen(!open);
          }}
        >
          <Icon name={open ? "down" : "up"} />
        </button>
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section key={current.name} class="panel-body" aria-label={current.label} tabIndex={0}>
        <Body parts={parts} />
      </section>
      {playing.value && <SubmitButtons parts={parts} />}
      {!open && <DockedPlans parts={parts} />}
    </aside>
  );
}
