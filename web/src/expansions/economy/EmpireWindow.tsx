import type { ComponentType, JSX } from "preact";
import { unlessPlaying } from "../../game/commands/guards";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { nameOfPlace } from "../nameOfPlace";
import { WindowNotices } from "../WindowNotices";
import { BuildPage } from "./BuildPage";
import type { WithEmpire } from "./commands";
import { type Page, pages } from "./empire";
import { forecastOf, settlementOn, storesIn } from "./holdings";
import { MarketPage } from "./MarketPage";
import { PeoplePage, SettlementCard } from "./PeoplePage";
import { StoreFigures, warningsOf } from "./StoresBar";
import { UnitsPage } from "./UnitsPage";

import "./window.css";

type Props = WithParts<PartName> & WithEmpire;

const contents: Record<Page, { label: string; Body: ComponentType<Props> }> = {
  people: { label: t("economy.page.people"), Body: PeoplePage },
  build: { label: t("economy.page.build"), Body: BuildPage },
  units: { label: t("economy.page.units"), Body: UnitsPage },
  market: { label: t("economy.page.market"), Body: MarketPage },
};

export function EmpireWindow(props: Props): JSX.Element | null {
  const { parts, empire, commands } = props;
  const [open, position] = [empire.open.value, parts.position.value];
  const stores = storesIn(position);
  if (open === undefined || !stores || unlessPlaying(parts)) return null;
  const found = typeof open === "number" ? settlementOn(position, open) : undefined;
  const settlement = found?.holder === stores.seat ? found : undefined;
  const page = typeof open === "number" ? "people" : open;
  const { Body } = contents[page];
  return (
    <Dialog
      title={settlement ? nameOfPlace(parts.setup.hexMap, settlement.hex) : t("economy.empire")}
      class="wide empire-window"
      onClose={() => empire.show(undefined)}
    >
      <StoreFigures stores={stores} next={forecastOf(parts)} />
      <nav class="tabs" aria-label={t("economy.empire")}>
        {pages.map((one) => (
          <CommandButton
            key={one}
            parts={parts}
            command={commands.empire}
            args={[one]}
            title={undefined}
            aria-current={one === page && !settlement ? "page" : undefined}
          >
            {contents[one].label}
          </CommandButton>
        ))}
      </nav>
      <div class="empire-page">
        {settlement ? <SettlementCard {...props} settlement={settlement} /> : <Body {...props} />}
      </div>
      <WindowNotices parts={parts} warning={warningsOf(forecastOf(parts), position.turn)} />
    </Dialog>
  );
}
