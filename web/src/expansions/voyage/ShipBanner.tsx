import type { JSX } from "preact";
import { unlessPlaying } from "../../game/commands/guards";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Drawing } from "./Amounts";
import type { WithVoyage } from "./commands";
import { Face } from "./Face";
import { drafted, forecastOf, newsIn, rounded, type Ship, seenIn } from "./ship";
import { sailTool } from "./voyage";
import { isRunningOut } from "./words";

type Props = WithParts<PartName> & WithVoyage;

function warningFor(parts: Props["parts"], ship: Ship): string | undefined {
  const [forecast, { turn }] = [forecastOf(parts), parts.position.value];
  if (ship.returns_on) return t("voyage.sunk", { turn: ship.returns_on });
  if (forecast?.leaks) return t("voyage.banner.leaks");
  if (!forecast || !isRunningOut(forecast, turn) || parts.ui.tool.value === sailTool)
    return undefined;
  return t("voyage.course.runsOut", { turns: (forecast.runs_out_on ?? turn) - turn });
}

/** One thing at most, to keep the map clear: what is unread or unanswered, or else a danger. */
export function ShipBanner({ parts, voyage, commands }: Props): JSX.Element | null {
  const position = parts.position.value;
  const { ship, advice } = seenIn(position);
  if (!ship || unlessPlaying(parts) || parts.pastTurns.playback.value) return null;
  const isUnread = voyage.readOn.value < position.turn;
  const isAnswered = drafted(parts, "choose") !== undefined;
  const news = isUnread ? newsIn(position)[0] : undefined;
  const event = news?.event ?? (isUnread || !isAnswered ? ship.dialogue?.event : undefined);
  if (event) {
    const officer = advice[0]?.officer;
    return (
      <CommandButton parts={parts} command={commands.story} class="ship-banner">
        {officer && !news ? (
          <Face crew={officer} faith={rounded(ship.crews[officer].faith)} />
        ) : (
          <Drawing of="ship" />
        )}
        <b>{voyage.book.say(event, "title")}</b>
        <span>{news || isAnswered ? t("voyage.banner.read") : t("voyage.banner.answer")}</span>
      </CommandButton>
    );
  }
  const warning = warningFor(parts, ship);
  if (!warning) return null;
  return (
    <CommandButton parts={parts} command={commands.ship} class="ship-banner warns">
      <Drawing of="ship" />
      {warning}
    </CommandButton>
  );
}

/** Takes up the ship, or opens its window while it cannot be steered. */
export function ShipButton({ parts, commands }: Props): JSX.Element | null {
  if (!seenIn(parts.shown.value).ship) return null;
  const button = {
    parts,
    class: "ship-button",
    "aria-label": t("voyage.yourShip"),
    children: <Drawing of="ship" />,
  };
  return (
    <div class="cluster">
      {parts.runner.whyNot(commands.helm) ? (
        <CommandButton {...button} command={commands.ship} />
      ) : (
        <CommandButton {...button} command={commands.helm} />
      )}
    </div>
  );
}
