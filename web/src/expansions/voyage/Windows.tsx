import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { WindowNotices } from "../WindowNotices";
import type { WithVoyage } from "./commands";
import { unlessAfloat } from "./orderCommands";
import { CrewPage, HoldPage, LogPage, SignalsPage } from "./pages";
import { Scenery } from "./Scenery";
import { type PageProps, ShipPage } from "./ShipPage";
import { Outcome, Scene } from "./Story";
import { newsIn, type Ship, seenIn } from "./ship";
import { type Page, pages } from "./voyage";
import "./window.css";

type Props = WithParts<PartName> & WithVoyage;

const contents: Record<Page, { label: string; Body: ComponentType<PageProps> }> = {
  ship: { label: t("voyage.page.ship"), Body: ShipPage },
  crew: { label: t("voyage.page.crew"), Body: CrewPage },
  hold: { label: t("voyage.page.hold"), Body: HoldPage },
  signals: { label: t("voyage.page.signals"), Body: SignalsPage },
  log: { label: t("voyage.page.log"), Body: LogPage },
};

function ShipWindow(props: Props & { page: Page; ship: Ship }): JSX.Element {
  const { parts, voyage, commands, page, ship } = props;
  const { Body } = contents[page];
  return (
    <Dialog
      title={t("voyage.yourShip")}
      class="wide ship-window"
      onClose={() => voyage.show(undefined)}
    >
      <nav class="tabs" aria-label={t("voyage.yourShip")}>
        {pages.map((one) => (
          <CommandButton
            key={one}
            parts={parts}
            command={commands.ship}
            args={[one]}
            title={undefined}
            aria-current={one === page ? "page" : undefined}
          >
            {contents[one].label}
          </CommandButton>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={page} class="ship-body" aria-label={contents[page].label} tabIndex={0}>
        {ship.returns_on && <p class="notice bad">{t("voyage.sunk", { turn: ship.returns_on })}</p>}
        <Body {...props} isPresent={!unlessAfloat(parts)} />
      </section>
      <WindowNotices parts={parts} />
    </Dialog>
  );
}

/** What came of the last turn, one event at a time, and then the open dialogue. */
function StoryWindow(props: Props & { ship: Ship; skipsNews: boolean }): JSX.Element {
  const { parts, voyage, ship, skipsNews } = props;
  const [{ book }, news, open] = [voyage, newsIn(parts.position.value), ship.dialogue];
  const [read, setRead] = useState(skipsNews && open ? news.length : 0);
  const entry = news[read];
  const event = book.event(entry?.event ?? open?.event ?? "");
  const hasMore = read + 1 < news.length + (open ? 1 : 0);
  const close = (): void => voyage.show(undefined);
  return (
    <Dialog
      key={read}
      title={event ? book.say(event.id, "title") : t("voyage.yourShip")}
      class="story-window"
      onClose={close}
    >
      {event && <Scenery where={event.where} colour={parts.colourOf(ship.seat)} />}
      {entry && <Outcome book={book} entry={entry} />}
      {!entry && open && <Scene {...props} open={open} />}
      {!event && <p>{t("voyage.story.none")}</p>}
      <WindowNotices parts={parts} />
      <div class="row end">
        {!entry && open && <small class="grow">{t("voyage.story.when")}</small>}
        <button type="button" class="primary" onClick={hasMore ? () => setRead(read + 1) : close}>
          {hasMore ? t("voyage.story.goOn") : t("voyage.done")}
        </button>
      </div>
    </Dialog>
  );
}

export function Windows(props: Props): JSX.Element | null {
  const { parts, voyage } = props;
  const [open, position] = [voyage.open.value, parts.position.value];
  const isStory = open === "news" || open === "scene";
  const { ship } = seenIn(isStory ? position : parts.shown.value);
  if (!open || !ship) return null;
  if (!isStory) return <ShipWindow {...props} page={open} ship={ship} />;
  return (
    <StoryWindow
      key={position.turn}
      {...props}
      ship={ship}
      skipsNews={open === "scene" && voyage.readOn.value === position.turn}
    />
  );
}
