import type { ComponentType, JSX } from "preact";
import { UnreadBadge } from "../../talk/UnreadBadge";
import { Icon } from "../../ui/Icon";
import { capitalised } from "../../ui/words";
import { perform } from "../commands/command";
import { panel } from "../commands/looking";
import { type Tab, tabsOf } from "../desk";
import { later } from "./later";
import { OrdersTab } from "./OrdersTab";
import type { AtTable } from "./parts";
import { HandIn, Toolbar } from "./Toolbar";

const bodies: Record<Tab, ComponentType<AtTable>> = {
  orders: OrdersTab,
  report: later(async () => (await import("./ReportTab")).ReportTab),
  players: later(async () => (await import("./PlayersTab")).PlayersTab),
  talk: later(async () => (await import("../../talk/TalkTab")).TalkTab),
  intel: later(async () => (await import("./IntelTab")).IntelTab),
  notes: later(async () => (await import("./NotesTab")).NotesTab),
};

/** On the right of a wide screen, and a sheet at the bottom of a narrow one. */
export function Panel({ table }: AtTable): JSX.Element {
  const { desk, playing } = table;
  const tabs = tabsOf(table);
  const current = tabs.includes(desk.tab.value) ? desk.tab.value : "players";
  const Body = bodies[current];
  const open = desk.sheetOpen.value;

  return (
    <aside class={open ? "panel open" : "panel"} aria-label="Panel">
      {playing.value && <Toolbar table={table} />}
      <nav class="panel-tabs" aria-label="Parts of the panel">
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === current}
            onClick={() => perform(table, panel, tab)}
          >
            {capitalised(tab)}
            {tab === "talk" && <UnreadBadge game={table.api.id} />}
          </button>
        ))}
        <button
          type="button"
          class="sheet-handle"
          aria-label={open ? "Lower the panel" : "Raise the panel"}
          onClick={() => {
            desk.sheetOpen.value = !open;
          }}
        >
          <Icon name={open ? "down" : "up"} />
        </button>
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section key={current} class="panel-body" aria-label={capitalised(current)} tabIndex={0}>
        <Body table={table} />
      </section>
      {playing.value && <HandIn table={table} />}
    </aside>
  );
}
