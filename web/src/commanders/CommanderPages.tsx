import type { ComponentType, JSX } from "preact";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import { loadContent } from "../expansions/cards/content";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { mayPlay } from "../session/site";
import { MembersOnly } from "../site/MembersOnly";
import { Page } from "../site/Page";
import { goldOf, useRoster } from "../site/useRoster";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useEventCount, useLoaded } from "../ui/hooks";
import { LinkTabs } from "../ui/LinkTabs";
import { CommanderForm } from "./CommanderForm";
import { LedgerPage } from "./LedgerPage";
import { Gold, type PageProps } from "./parts";
import { QuestsPage } from "./QuestsPage";
import { RosterPage } from "./RosterPage";
import { ShopPage } from "./ShopPage";
import { SupportPage } from "./SupportPage";
import { TradesPage } from "./TradesPage";

type Tab = [path: string, title: string, body: ComponentType<PageProps>];

const usualTabs: [Tab, ...Tab[]] = [
  ["/quests", t("quests.title"), QuestsPage],
  ["/me/commanders", t("commanders.title"), RosterPage],
  ["/shop", t("shop.title"), ShopPage],
  ["/shop/trades", t("trades.title"), TradesPage],
  ["/me/ledger", t("ledger.title"), LedgerPage],
];
const supportTab: Tab = ["/shop/support", t("support.title"), SupportPage];

/** The routes /quests, /shop and /me/…. Whoever has no commander is first asked to make one. */
export function CommanderPages(): JSX.Element {
  const { path } = useLocation();
  const notices = useEventCount(({ type }) => type === "notice");
  const { roster, commander, error, reload } = useRoster(undefined, [notices, path]);
  const fixed = useLoaded(() => Promise.all([http.GET("/shop"), loadContent()]), []);
  const [shop, content] = fixed.value ?? [];
  const tabs = shop?.payments ? [...usualTabs, supportTab] : usualTabs;
  const [current, title, Body] = tabs.find(([own]) => own === path) ?? usualTabs[0];

  if (!mayPlay.value) return <MembersOnly title={title} />;
  if (!roster || !shop || !content) {
    return (
      <Page width="wide">
        <Failure error={error ?? fixed.error} />
      </Page>
    );
  }
  if (!commander) {
    return (
      <Page title={t("commanders.first.title")} width="roomy">
        <p>{t("commanders.first.intro")}</p>
        <section class="card">
          <CommanderForm roster={roster} shop={shop} content={content} onDone={reload} />
        </section>
      </Page>
    );
  }

  const purse = (
    <div class="purse">
      <CommanderLabel commander={commander} />
      <Gold amount={goldOf(commander)} />
    </div>
  );
  return (
    <Page title={title} width="wide" beside={purse}>
      <LinkTabs
        class="tabs commander-tabs"
        label={t("commanders.pages")}
        of={tabs}
        current={current}
      />
      {roster.debt > 0 && <p class="notice warn">{t("commanders.debt", { debt: roster.debt })}</p>}
      <Failure error={error} />
      <Body key={commander.id} {...{ roster, commander, shop, content, reload }} />
    </Page>
  );
}
