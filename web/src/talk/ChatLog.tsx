import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { me } from "../account/session";
import type { Game } from "../api/types";
import { Failure } from "../ui/forms";
import { IconButton } from "../ui/Icon";
import { localTime } from "../ui/times";
import { inWords } from "../ui/words";
import { type Message, markRead } from "./api";
import type { Feed } from "./feed";
import { PersonDialog } from "./PersonDialog";

/** What the game screen adds to a plain log. */
export interface Trimmings {
  token(seat: number): ComponentChildren;
  body(message: Message): ComponentChildren;
}

interface Props {
  feed: Feed;
  game?: Game;
  empty: string;
  trimmings?: Trimmings;
  onReply?(message: Message): void;
}

function audienceOf({ audience, addressees }: Message, game?: Game): string {
  if (audience === "team") return "to the team";
  const names = addressees.map(({ seat, name, left }) =>
    seat === game?.my_seat && !left ? "you" : name,
  );
  return names.length > 0 ? `to ${inWords(names)}` : "";
}

type LineProps = Pick<Props, "game" | "trimmings"> & { message: Message; onMore(): void };

function Line({ message, game, trimmings, onMore }: LineProps): JSX.Element {
  const { seat, name, mine, removed, sent_at, turn } = message;
  const audience = audienceOf(message, game);
  return (
    <article class={`said ${message.audience}`}>
      <div class="said-head">
        {seat !== null && trimmings?.token(seat)}
        <bdi class="said-by">{name}</bdi>
        {message.left && <span class="badge quiet">has left</span>}
        {audience && <span class="said-to">{audience}</span>}
        <time dateTime={sent_at} title={turn ? `Turn ${turn}` : undefined}>
          {localTime(sent_at)}
        </time>
      </div>
      <p dir="auto">
        {removed ? (
          <i class="muted">An admin removed this message.</i>
        ) : (
          (trimmings?.body(message) ?? message.text)
        )}
      </p>
      {me.value && !mine && !removed && (
        <IconButton icon="more" label={`More about this message from ${name}`} onClick={onMore} />
      )}
    </article>
  );
}

/** The end of the log. Whenever it is in sight, all above it is marked as read. */
function ReadMark({ game, through }: { game: string; through: string }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let [inSight, marked] = [false, false];
    const mark = (): void => {
      if (!inSight || marked || document.hidden) return;
      marked = true;
      markRead(game, through).catch(() => {
        marked = false;
      });
    };
    const observer = new IntersectionObserver((entries) => {
      inSight = !!entries.at(-1)?.isIntersecting;
      mark();
    });
    if (element.current) observer.observe(element.current);
    document.addEventListener("visibilitychange", mark);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", mark);
    };
  }, [game, through]);
  return <div ref={element} class="chat-end" />;
}

export function ChatLog({ feed, game, empty, trimmings, onReply }: Props): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<Message>();
  const messages = feed.messages.value;
  const last = messages?.at(-1);
  const hasUnread = feed.only === "all" && messages?.some(({ unread }) => unread);
  useEffect(() => feed.follow(), [feed]);

  // The log is laid out from its end, where it stays by itself: there `scrollTop` is 0.
  useLayoutEffect(() => {
    const [box, line] = [log.current, log.current?.querySelector(".chat-new")];
    if (box && line)
      box.scrollTop += line.getBoundingClientRect().top - box.getBoundingClientRect().top;
  }, [feed, !messages]);
  useLayoutEffect(() => {
    if (last?.mine && log.current) log.current.scrollTop = 0;
  }, [last?.id]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {feed.next.value && (
            <button type="button" class="plain chat-earlier" onClick={() => feed.showEarlier()}>
              Show earlier messages
            </button>
          )}
          {!messages && !feed.error.value && <p class="empty">Loading…</p>}
          {messages?.length === 0 && <p class="empty">{empty}</p>}
          {messages?.map((message) => (
            <Fragment key={message.id}>
              {message.id === feed.firstUnread && <p class="chat-new">New</p>}
              <Line
                message={message}
                game={game}
                trimmings={trimmings}
                onMore={() => choose(message)}
              />
            </Fragment>
          ))}
          {game && last && hasUnread && <ReadMark game={game.id} through={last.id} />}
        </div>
      </div>
      <Failure error={feed.error.value} />
      {chosen && (
        <PersonDialog
          person={chosen}
          game={game?.id}
          message={chosen}
          onReply={onReply && (() => onReply(chosen))}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}
