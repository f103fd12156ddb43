import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { online } from "../../api/events";
import { readStored, writeStored } from "../../base/storage";
import { guestRisk, isGuestInSlowGame } from "../../session/guestRisk";
import { SiteNotice } from "../../site/SiteNotice";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { useDerived } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { keepLegal } from "../commands/advice";
import { panel } from "../commands/looking";
import type { Parts, WithParts } from "../commands/parts";
import { caughtUp, skip } from "../commands/reviewing";
import { confirm, keep, leftover } from "../commands/saving";
import { Banner } from "../widgets/Banner";
import { CommandButton } from "../widgets/CommandButton";
import { deadlineIsNear } from "./status";

const SocialBanners = lazy(async () => (await import("./SocialBanners")).SocialBanners);
const QuestBanner = lazy(async () => (await import("../../commanders/inGameParts")).QuestBanner);
const TruceBanners = lazy(async () => (await import("./TruceBanners")).TruceBanners);

function ConflictBanner({ parts }: WithParts<"draft" | "runner">): JSX.Element | null {
  if (!parts.draft.conflict.value) return null;
  return (
    <Banner tone="warn" text={t("banner.conflict.text")}>
      <CommandButton parts={parts} command={keep} args={["theirs"]}>
        {t("banner.conflict.theirs")}
      </CommandButton>
      <CommandButton parts={parts} command={keep} args={["mine"]}>
        {t("banner.conflict.mine")}
      </CommandButton>
      <CommandButton parts={parts} command={keep} args={["both"]} class="primary">
        {t("banner.conflict.both")}
      </CommandButton>
    </Banner>
  );
}

function LeftoverBanner({ parts }: WithParts<"draft" | "runner">): JSX.Element | null {
  const missed = parts.draft.leftover.value;
  if (!missed) return null;
  return (
    <Banner tone="warn" text={t("banner.leftover.text", { turn: missed.turn })}>
      <CommandButton parts={parts} command={leftover} args={["discard"]}>
        {t("banner.leftover.discard")}
      </CommandButton>
      <CommandButton parts={parts} command={leftover} args={["use"]} class="primary">
        {t("banner.leftover.use")}
      </CommandButton>
    </Banner>
  );
}

function DeadlineBanner({ parts }: WithParts<"draft" | "game" | "runner">): JSX.Element | null {
  const late = useDerived(
    () => deadlineIsNear(parts) && parts.draft.isChanged.value && online.value,
  );
  if (!late) return null;
  return (
    <Banner tone="bad" text={t("banner.deadline.text")}>
      <CommandButton parts={parts} command={confirm} class="primary">
        {t("banner.deadline.confirm")}
      </CommandButton>
    </Banner>
  );
}

function IllegalOrdersBanner({ parts }: WithParts<"previewer" | "runner">): JSX.Element | null {
  const problem = parts.previewer.preview.value?.problems[0];
  if (!problem) return null;
  return (
    <Banner tone="bad" text={problem.message}>
      <CommandButton parts={parts} command={keepLegal}>
        {t("banner.illegal.keep")}
      </CommandButton>
    </Banner>
  );
}

function ReturningBanner({
  parts,
}: WithParts<"game" | "pastTurns" | "runner" | "ui">): JSX.Element | null {
  const { ui, pastTurns } = parts;
  const from = ui.firstUnseenTurn.value;
  if (from === undefined || ui.tab.value === "report") return null;
  const turns = pastTurns.lastTurn - from + 1;
  if (turns < 1) return null;
  const misses = Math.min(turns, parts.game.value.mine?.misses ?? 0);
  const text = joinSentences([
    t("banner.returning.passed", { turns }),
    misses > 0 && t("banner.returning.missed", { misses }),
  ]);
  return (
    <Banner text={text}>
      <CommandButton parts={parts} command={caughtUp}>
        {t("banner.returning.dismiss")}
      </CommandButton>
      <CommandButton parts={parts} command={panel} args={["report"]} class="primary">
        {t("banner.returning.open")}
      </CommandButton>
    </Banner>
  );
}

/**
 * It waits until orders are submitted, so as not to cover the map; and against the computer alone
 * until turn 5, so as not to greet a newcomer.
 */
function SetPassword({ parts }: WithParts<"draft" | "game">): JSX.Element | null {
  const game = parts.game.value;
  const key = `password-later ${game.id}`;
  const [isPutOff, putOff] = useState(() => readStored<boolean>(key, "tab") ?? false);
  const hasCompany = game.players.filter(({ kind }) => kind !== "computer").length > 1;
  if (isPutOff || !isGuestInSlowGame(game) || (!hasCompany && game.turn < 5)) return null;
  if (!parts.draft.saved.value.isSubmitted) return null;
  function later(): void {
    writeStored(key, true, "tab");
    putOff(true);
  }
  return (
    <Banner text={guestRisk}>
      <button type="button" onClick={later}>
        {t("banner.password.later")}
      </button>
      <a class="button primary" href="/account">
        {t("common.setPassword")}
      </a>
    </Banner>
  );
}

function PlaybackBanner({ parts }: WithParts<"pastTurns" | "runner">): JSX.Element | null {
  const { playback, replaying, playAlone } = parts.pastTurns;
  if (!playback.value || replaying.value || playAlone) return null;
  return (
    <Banner text={t("banner.playback.text", { turn: playback.value.report.turn })}>
      <CommandButton parts={parts} command={skip}>
        {t("banner.playback.skip")}
      </CommandButton>
    </Banner>
  );
}

/** In most turns there is none, and their code is not fetched. */
function mayHaveSocialBanners({ announcements, game }: Parts<"announcements" | "game">): boolean {
  const { my_seat, pause, players } = game.value;
  if (my_seat === null || pause || announcements.unread.value.length > 0) return true;
  return players.some((one) => one.draw || one.pause_seconds || one.stand_in || one.away_until);
}

export function Banners({
  parts,
}: WithParts<
  | "announcements"
  | "draft"
  | "game"
  | "pastTurns"
  | "playing"
  | "position"
  | "previewer"
  | "truceStore"
  | "runner"
  | "setup"
  | "ui"
>): JSX.Element {
  const { playing, setup, game } = parts;
  const blind = setup.seat === null && setup.rules.fog && !game.value.result;
  return (
    <>
      {!online.value && <Banner tone="bad" text={t("banner.offline")} />}
      {playing.value && (
        <>
          {game.value.quest && game.value.turn === 1 && <QuestBanner game={game.value} />}
          <ConflictBanner parts={parts} />
          <LeftoverBanner parts={parts} />
          <DeadlineBanner parts={parts} />
          <IllegalOrdersBanner parts={parts} />
          {!!parts.truceStore.all.value?.length && <TruceBanners parts={parts} />}
        </>
      )}
      {blind && <Banner text={t("banner.fog")} />}
      <SiteNotice />
      {mayHaveSocialBanners(parts) && <SocialBanners parts={parts} />}
      <ReturningBanner parts={parts} />
      <SetPassword parts={parts} />
      <PlaybackBanner parts={parts} />
    </>
  );
}
