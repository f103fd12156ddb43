import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { guestRisk, isGuestInSlowGame } from "../../account/guestRisk";
import { online } from "../../api/events";
import { SiteNotice } from "../../ui/SiteNotice";
import { recall, remember } from "../../ui/storage";
import { plural } from "../../ui/words";
import { keepLegal } from "../commands/advice";
import { panel } from "../commands/looking";
import { caughtUp, skip } from "../commands/reviewing";
import { confirm, keep, leftover } from "../commands/saving";
import { deadlineIsNear } from "../status";
import { Banner } from "./Banner";
import { CompanyBanners } from "./CompanyBanners";
import { type AtTable, Do, useAnswer } from "./parts";

function Conflict({ table }: AtTable): JSX.Element | null {
  if (!table.draft.conflict.value) return null;
  return (
    <Banner
      tone="warn"
      text="Other orders were saved from another tab or device. Which do you want?"
    >
      <Do table={table} command={keep} args={["theirs"]}>
        Use those
      </Do>
      <Do table={table} command={keep} args={["mine"]}>
        Keep these
      </Do>
      <Do table={table} command={keep} args={["both"]} class="primary">
        Keep both
      </Do>
    </Banner>
  );
}

function Leftover({ table }: AtTable): JSX.Element | null {
  const missed = table.draft.leftover.value;
  if (!missed) return null;
  return (
    <Banner tone="warn" text={`Turn ${missed.turn} ended before you confirmed your draft.`}>
      <Do table={table} command={leftover} args={["discard"]}>
        Discard it
      </Do>
      <Do table={table} command={leftover} args={["use"]} class="primary">
        Use what is still legal
      </Do>
    </Banner>
  );
}

function Hurry({ table }: AtTable): JSX.Element | null {
  const late = useAnswer(
    () => deadlineIsNear(table) && table.draft.isChanged.value && online.value,
  );
  if (!late) return null;
  return (
    <Banner tone="bad" text="The turn ends soon, and your orders are not confirmed.">
      <Do table={table} command={confirm} class="primary">
        Confirm now
      </Do>
    </Banner>
  );
}

function Illegal({ table }: AtTable): JSX.Element | null {
  const problem = table.adviser.preview.value?.problems[0];
  if (!problem) return null;
  return (
    <Banner tone="bad" text={problem.message}>
      <Do table={table} command={keepLegal}>
        Keep what is legal
      </Do>
    </Banner>
  );
}

function Returning({ table }: AtTable): JSX.Element | null {
  const { desk, review } = table;
  const from = desk.digestFrom.value;
  if (from === undefined || desk.tab.value === "report") return null;
  const turns = review.lastTurn - from + 1;
  if (turns < 1) return null;
  const misses = Math.min(turns, table.game.value.mine?.misses ?? 0);
  const missed = misses > 0 ? ` You missed ${plural(misses, "turn")}.` : "";
  return (
    <Banner text={`${plural(turns, "turn")} went by since your last visit.${missed}`}>
      <Do table={table} command={caughtUp}>
        Dismiss
      </Do>
      <Do table={table} command={panel} args={["report"]} class="primary">
        See what happened
      </Do>
    </Banner>
  );
}

/**
 * It waits until orders are handed in, so as not to cover the map; and against the computer alone
 * until turn 5, so as not to greet a newcomer.
 */
function SetPassword({ table }: AtTable): JSX.Element | null {
  const game = table.game.value;
  const key = `password-later ${game.id}`;
  const [isPutOff, putOff] = useState(() => recall<boolean>(key, "tab") ?? false);
  const hasCompany = game.players.filter(({ kind }) => kind !== "computer").length > 1;
  if (isPutOff || !isGuestInSlowGame(game) || (!hasCompany && game.turn < 5)) return null;
  if (!table.draft.saved.value.handedIn) return null;
  function later(): void {
    remember(key, true, "tab");
    putOff(true);
  }
  return (
    <Banner text={guestRisk}>
      <button type="button" onClick={later}>
        Later
      </button>
      <a class="button primary" href="/account">
        Set a password
      </a>
    </Banner>
  );
}

function PlayingOut({ table }: AtTable): JSX.Element | null {
  const { playback, replaying } = table.review;
  if (!playback.value || replaying.value) return null;
  return (
    <Banner text={`Turn ${playback.value.report.turn} plays out.`}>
      <Do table={table} command={skip}>
        Skip
      </Do>
    </Banner>
  );
}

export function Banners({ table }: AtTable): JSX.Element {
  const { playing, world, game } = table;
  const blind = world.seat === null && world.rules.fog && !game.value.result;
  return (
    <>
      {!online.value && (
        <Banner
          tone="bad"
          text="The connection is lost. Trying again; nothing here is lost meanwhile."
        />
      )}
      {playing.value && (
        <>
          <Conflict table={table} />
          <Leftover table={table} />
          <Hurry table={table} />
          <Illegal table={table} />
        </>
      )}
      {blind && (
        <Banner text="This game has fog, so onlookers see only the terrain until it ends." />
      )}
      <SiteNotice />
      <CompanyBanners table={table} />
      <Returning table={table} />
      <SetPassword table={table} />
      <PlayingOut table={table} />
    </>
  );
}
