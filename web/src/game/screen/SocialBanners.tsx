import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../../api/types";
import { localTime } from "../../base/times";
import { me } from "../../session/session";
import { SignInLink } from "../../site/MembersOnly";
import { duration, formatList, joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { draw, resume } from "../commands/managing";
import type { WithParts } from "../commands/parts";
import { claim, comeBack, votePause, voteResume } from "../commands/voting";
import { isOver } from "../model/game";
import { playerAt } from "../model/naming";
import { drawOutlook } from "../model/outcome";
import { Banner } from "../widgets/Banner";
import { CommandButton } from "../widgets/CommandButton";

/** The subject of a sentence about some players, and their number for its verb. */
function subjectOf(players: Player[]): { names: string; count: number } {
  const count = players.length;
  const names =
    count > 3 ? t("common.players", { count }) : formatList(players.map(({ name }) => name));
  return { names, count };
}

function DrawOffer({ parts }: WithParts<"game" | "runner">): JSX.Element | null {
  const game = parts.game.value;
  const voters = game.players.filter(
    (player) => player.draw && player.kind !== "computer" && !player.stand_in,
  );
  if (voters.length === 0) return null;
  const agreed = playerAt(game, game.my_seat)?.draw;
  return (
    <Banner text={agreed ? drawOutlook(game) : t("banner.draw.offered", subjectOf(voters))}>
      <CommandButton parts={parts} command={draw}>
        {agreed ? t("banner.takeBack") : t("banner.draw.agree")}
      </CommandButton>
    </Banner>
  );
}

function PauseVote({ parts }: WithParts<"game" | "runner">): JSX.Element | null {
  const game = parts.game.value;
  const voters = game.players.filter((player) => player.pause_seconds);
  if (voters.length === 0 || game.pause) return null;
  const seconds = Math.min(...voters.map((player) => player.pause_seconds ?? Infinity));
  const agreed = voters.some(({ seat }) => seat === game.my_seat);
  return (
    <Banner
      text={t("banner.pause.voted", { ...subjectOf(voters), agreed, duration: duration(seconds) })}
    >
      <CommandButton
        parts={parts}
        command={votePause}
        args={[agreed ? undefined : Math.ceil(seconds / 60)]}
      >
        {agreed ? t("banner.takeBack") : t("banner.pause.agree")}
      </CommandButton>
    </Banner>
  );
}

function whyPaused({ cause, until }: NonNullable<Game["pause"]>): string {
  const end = until ? localTime(until) : "";
  return {
    request: t("banner.paused.byRequest"),
    fault: t("banner.paused.byFault"),
    vote: t("banner.paused.byVote", { time: end }),
    deserted: t("banner.paused.deserted", { time: end }),
  }[cause];
}

function PausedBanner({ parts }: WithParts<"game" | "runner">): JSX.Element | null {
  const { pause, may_manage, players, my_seat } = parts.game.value;
  if (!pause) return null;
  const eager = players.filter((player) => player.resume);
  const votes = eager.length > 0 && t("banner.resume.voted", subjectOf(eager));
  const voted = eager.some(({ seat }) => seat === my_seat);
  const vote = !parts.runner.whyNot(voteResume) && (
    <CommandButton parts={parts} command={voteResume}>
      {voted ? t("banner.takeBack") : t("banner.resume.vote")}
    </CommandButton>
  );
  const managed = may_manage && pause.cause !== "deserted" && (
    <CommandButton parts={parts} command={resume}>
      {t("banner.resume.now")}
    </CommandButton>
  );
  return <Banner text={joinSentences([whyPaused(pause), votes])}>{vote || managed}</Banner>;
}

function OwnStandIn({ parts }: WithParts<"game" | "runner" | "setup">): JSX.Element | null {
  const own = playerAt(parts.game.value, parts.setup.seat);
  if (own?.away_until) {
    return <Banner text={t("banner.away", { time: localTime(own.away_until) })} />;
  }
  if (!own?.stand_in) return null;
  const misses = parts.game.value.mine?.misses ?? 0;
  const text = misses >= 3 ? t("banner.standIn.afterMisses") : t("banner.standIn.text");
  return (
    <Banner tone="warn" text={text}>
      <CommandButton parts={parts} command={comeBack} class="primary">
        {t("banner.standIn.return")}
      </CommandButton>
    </Banner>
  );
}

/** A reminder's link may be opened in a browser that is not signed in. */
function SignInFirst({ parts }: WithParts<"game">): JSX.Element | null {
  const [isPutOff, putOff] = useState(false);
  const game = parts.game.value;
  const hasPeople = game.players.some(({ kind }) => kind !== "computer");
  if (me.value || isPutOff || isOver(game) || !hasPeople) return null;
  return (
    <Banner text={t("banner.signIn.text")}>
      <button type="button" onClick={() => putOff(true)}>
        {t("banner.signIn.watch")}
      </button>
      <SignInLink class="button primary">{t("common.signIn")}</SignInLink>
    </Banner>
  );
}

function FreeSeats({ parts }: WithParts<"game" | "runner">): JSX.Element | null {
  const game = parts.game.value;
  const free = game.players.filter((player) => player.stand_in && !player.out && !player.resigned);
  if (free.length === 0 || isOver(game) || game.arranged?.clan) return null;
  return (
    <Banner text={t("banner.substitute.wanted", subjectOf(free))}>
      {free.slice(0, 6).map(({ seat }) => (
        <CommandButton
          key={seat}
          parts={parts}
          command={claim}
          args={[seat]}
          class={me.value ? "primary" : undefined}
        >
          {t("banner.substitute.take", { seat })}
        </CommandButton>
      ))}
    </Banner>
  );
}

function AnnouncementBanner({
  parts: { announcements },
}: WithParts<"announcements">): JSX.Element | null {
  const unread = announcements.unread.value;
  const latest = unread.at(-1);
  if (!latest) return null;
  const more = unread.length > 1 && t("banner.announcement.more", { count: unread.length - 1 });
  return (
    <Banner tone="warn" text={joinSentences([latest.text, more])}>
      <button type="button" onClick={() => announcements.markRead()}>
        {t("banner.announcement.dismiss")}
      </button>
    </Banner>
  );
}

/** What the other players, and admins, have done or ask for. */
export function SocialBanners({
  parts,
}: WithParts<"announcements" | "game" | "playing" | "runner" | "setup">): JSX.Element {
  return (
    <>
      <SignInFirst parts={parts} />
      <AnnouncementBanner parts={parts} />
      {parts.playing.value && (
        <>
          <OwnStandIn parts={parts} />
          <DrawOffer parts={parts} />
          <PauseVote parts={parts} />
        </>
      )}
      {parts.setup.seat === null && <FreeSeats parts={parts} />}
      <PausedBanner parts={parts} />
    </>
  );
}
