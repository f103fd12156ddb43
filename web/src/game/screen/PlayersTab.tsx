import type { JSX } from "preact";
import { localTime } from "../../base/times";
import { distinctSeats } from "../../board/seatColours";
import { hasWar } from "../../site/expansionOffers";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { lazy } from "../../ui/lazy";
import { ShortList } from "../../ui/ShortList";
import { open } from "../commands/looking";
import type { WithParts } from "../commands/parts";
import { isTeammate } from "../model/naming";
import { outcomeReason, outcomeTitle } from "../model/outcome";
import { CommandButton } from "../widgets/CommandButton";
import { Standings } from "./Standings";
import { TruceList } from "./TruceList";

const Charts = lazy(async () => (await import("./Charts")).Charts);

const Commanders = lazy(async () => (await import("../../commanders/inGameParts")).Commanders);

function Goal({
  parts,
}: WithParts<"game" | "playing" | "position" | "pastTurns" | "runner">): JSX.Element | null {
  const game = parts.game.value;

  if (game.result && !parts.pastTurns.wouldSpoil(game.turn)) {
    return (
      <p>
        {rich("players.outcome", {
          title: outcomeTitle(game),
          reason: outcomeReason(game, parts.position.value.view),
        })}{" "}
        <CommandButton parts={parts} command={open} args={["ending"]} class="place">
          {t("players.seeEnding")}
        </CommandButton>
      </p>
    );
  }
  if (!hasWar(game.rules)) return null;
  if (!parts.playing.value)
    return (
      <p>{t("players.goal", { hexes: game.hexes_to_win, percent: game.rules.conquest_percent })}</p>
    );

  const held = parts.position.value.view.blocks
    .filter(({ owner }) => owner === game.my_seat || isTeammate(game, owner))
    .reduce((sum, { size }) => sum + size, 0);
  const inTeam = game.players.some(({ seat }) => isTeammate(game, seat));
  return (
    <label class="goal">
      <span>{rich("players.progress", { inTeam, held, hexes: game.hexes_to_win })}</span>
      <progress max={game.hexes_to_win} value={held} />
    </label>
  );
}

function AnnouncementList({ parts }: WithParts<"announcements">): JSX.Element | null {
  const all = parts.announcements.all.value;
  if (all.length === 0) return null;
  return (
    <>
      <h2>{t("players.announcements")}</h2>
      <ShortList items={[...all].reverse()} first={3}>
        {({ at, turn, text }) => (
          <p>
            <small>{t("players.announcedAt", { turn, time: localTime(at) })}</small> {text}
          </p>
        )}
      </ShortList>
    </>
  );
}

export function PlayersTab({
  parts,
}: WithParts<
  | "announcements"
  | "api"
  | "colourOf"
  | "expansions"
  | "game"
  | "pastTurns"
  | "playing"
  | "position"
  | "runner"
  | "setup"
  | "truceStore"
>): JSX.Element {
  const { anonymous, players, result, stakes } = parts.game.value;
  const isCrowded = parts.game.value.seats > distinctSeats;
  const hidden = parts.setup.rules.fog && !result;
  const isWar = hasWar(parts.setup.rules);
  return (
    <>
      <Goal parts={parts} />
      {isCrowded && <TruceList parts={parts} />}
      <Standings parts={parts} />
      {(stakes || players.some(({ commander }) => commander)) && (
        <Commanders game={parts.game.value} />
      )}
      {isWar && !isCrowded && <TruceList parts={parts} />}
      {hidden && <p class="hint">{t("players.fog")}</p>}
      {anonymous && !result && <p class="hint">{t("players.anonymous")}</p>}
      <AnnouncementList parts={parts} />
      {isWar && parts.pastTurns.lastTurn > 0 && !(hidden && parts.setup.seat === null) && (
        <Charts parts={parts} />
      )}
    </>
  );
}
