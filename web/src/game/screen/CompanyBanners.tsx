import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SignInLink } from "../../account/MembersOnly";
import { me } from "../../account/session";
import type { Game, Player } from "../../api/types";
import { localTime } from "../../ui/times";
import { duration, inWords } from "../../ui/words";
import { claim, comeBack, votePause, voteResume } from "../commands/company";
import { draw, resume } from "../commands/managing";
import { drawOutlook, playerAt } from "../naming";
import { isOver } from "../table";
import { Banner } from "./Banner";
import { type AtTable, Do } from "./parts";

/** Such as "Ann offers" or "Ann and Ben offer". */
function theyDo(players: Player[], verb: string): string {
  const names =
    players.length > 3 ? `${players.length} players` : inWords(players.map(({ name }) => name));
  return `${names} ${verb}${players.length === 1 ? "s" : ""}`;
}

function DrawOffer({ table }: AtTable): JSX.Element | null {
  const game = table.game.value;
  const voters = game.players.filter(
    (player) => player.draw && player.kind !== "computer" && !player.stand_in,
  );
  if (voters.length === 0) return null;
  const agreed = playerAt(game, game.my_seat)?.draw;
  return (
    <Banner text={agreed ? drawOutlook(game) : `${theyDo(voters, "offer")} a draw in this turn.`}>
      <Do table={table} command={draw}>
        {agreed ? "Take it back" : "Agree"}
      </Do>
    </Banner>
  );
}

function PauseVote({ table }: AtTable): JSX.Element | null {
  const game = table.game.value;
  const voters = game.players.filter((player) => player.pause_seconds);
  if (voters.length === 0 || game.pause) return null;
  const seconds = Math.min(...voters.map((player) => player.pause_seconds ?? Infinity));
  const agreed = voters.some(({ seat }) => seat === game.my_seat);
  return (
    <Banner
      text={`${agreed ? "You vote" : theyDo(voters, "vote")} to pause for ${duration(seconds)}. It takes all who are present.`}
    >
      <Do table={table} command={votePause} args={[agreed ? undefined : Math.ceil(seconds / 60)]}>
        {agreed ? "Take it back" : "Agree to pause"}
      </Do>
    </Banner>
  );
}

function whyPaused({ cause, until }: NonNullable<Game["pause"]>): string {
  const end = until ? localTime(until) : "";
  return {
    request: "The game is paused. Orders can still be saved.",
    fault: "The server could not play this turn, and has paused the game. Your orders are safe.",
    vote: `The players have paused the game until ${end}. Orders can still be saved.`,
    deserted: `Every player is absent. The game waits until ${end}, and then ends.`,
  }[cause];
}

function Paused({ table }: AtTable): JSX.Element | null {
  const { pause, may_manage, players, my_seat } = table.game.value;
  if (!pause) return null;
  const eager = players.filter((player) => player.resume);
  const votes = eager.length > 0 ? ` ${theyDo(eager, "vote")} to resume.` : "";
  const voted = eager.some(({ seat }) => seat === my_seat);
  const vote = !voteResume.whyNot?.(table) && (
    <Do table={table} command={voteResume}>
      {voted ? "Take it back" : "Vote to resume"}
    </Do>
  );
  const managed = may_manage && pause.cause !== "deserted" && (
    <Do table={table} command={resume}>
      Resume
    </Do>
  );
  return <Banner text={whyPaused(pause) + votes}>{vote || managed}</Banner>;
}

function OwnStandIn({ table }: AtTable): JSX.Element | null {
  const own = playerAt(table.game.value, table.world.seat);
  if (own?.away_until) {
    return (
      <Banner
        text={`You are away until ${localTime(own.away_until)}. The computer plays any turn that you do not.`}
      />
    );
  }
  if (!own?.stand_in) return null;
  const misses = table.game.value.mine?.misses ?? 0;
  const why =
    misses >= 3
      ? "You missed several turns, so the computer stands in"
      : "The computer stands in for you";
  return (
    <Banner tone="warn" text={`${why}, and a substitute may take your seat.`}>
      <Do table={table} command={comeBack} class="primary">
        Take my seat back
      </Do>
    </Banner>
  );
}

/** A reminder's link may be opened in a browser that is not signed in. */
function SignInFirst({ table }: AtTable): JSX.Element | null {
  const [isPutOff, putOff] = useState(false);
  const game = table.game.value;
  const hasPeople = game.players.some(({ kind }) => kind !== "computer");
  if (me.value || isPutOff || isOver(game) || !hasPeople) return null;
  return (
    <Banner text="You are not signed in. If you play in this game, sign in to give orders.">
      <button type="button" onClick={() => putOff(true)}>
        Just watch
      </button>
      <SignInLink class="button primary">Sign in</SignInLink>
    </Banner>
  );
}

function FreeSeats({ table }: AtTable): JSX.Element | null {
  const game = table.game.value;
  const free = game.players.filter((player) => player.stand_in && !player.out && !player.resigned);
  if (free.length === 0 || isOver(game)) return null;
  return (
    <Banner text={`${theyDo(free, "need")} a substitute. Your rating can only gain.`}>
      {free.slice(0, 6).map(({ seat }) => (
        <Do
          key={seat}
          table={table}
          command={claim}
          args={[seat]}
          class={me.value ? "primary" : undefined}
        >
          Take seat {seat}
        </Do>
      ))}
    </Banner>
  );
}

function Announced({ table: { announcements } }: AtTable): JSX.Element | null {
  const unread = announcements.unread.value;
  const latest = unread.at(-1);
  if (!latest) return null;
  const more = unread.length > 1 ? ` Players lists ${unread.length - 1} more.` : "";
  return (
    <Banner tone="warn" text={latest.text + more}>
      <button type="button" onClick={() => announcements.markRead()}>
        Understood
      </button>
    </Banner>
  );
}

/** What the other players, and admins, have done or ask for. */
export function CompanyBanners({ table }: AtTable): JSX.Element {
  return (
    <>
      <SignInFirst table={table} />
      <Announced table={table} />
      {table.playing.value && (
        <>
          <OwnStandIn table={table} />
          <DrawOffer table={table} />
          <PauseVote table={table} />
        </>
      )}
      {table.world.seat === null && <FreeSeats table={table} />}
      <Paused table={table} />
    </>
  );
}
