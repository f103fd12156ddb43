import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../api/types";
import { localTime } from "../base/times";
import { me } from "../session/session";
import { formatList } from "../text/format";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { IconButton } from "../ui/Icon";
import { Tag } from "../ui/Tag";
import { type Message, markRead } from "./api";
import type { Feed } from "./feed";
import { PersonDialog } from "./PersonDialog";

/** What the game screen adds to a plain log. */
export interface LogExtras {
  token(seat: number): ComponentChildren;
  body(message: Message): ComponentChildren;
}

interface Props {
  feed: Feed;
  game?: Game;
  empty: string;
  extras?: LogExtras;
  onReply?(message: Message): void;
}

function addresseesOf({ audience, addressees }: Message, game?: Game): string {
  if (audience === "team") return t("talk.toTeam");
  const names = addressees.map(({ seat, name, left }) =>
    seat === game?.my_seat && !left ? t("talk.addresseeYou") : name,
  );
  return names.length > 0 ? t("talk.toNamed", { list: formatList(names) }) : "";
}

type LineProps = Pick<Props, "game" | "extras"> & { message: Message; onMore(): void };

function Line({ message, game, extras, onMore }: LineProps): JSX.Element {
  const { seat, name, mine, removed, sent_at, turn } = message;
  const audience = addresseesOf(message, game);
  return (
    <article class={`message ${message.audience}`}>
      <div class="message-head">
        {seat !== null && extras?.token(seat)}
        <bdi class="message-sender">{name}</bdi>
        <Tag of={message} />
        {message.left && <span class="badge quiet">{t("talk.hasLeft")}</span>}
        {audience && <span class="message-to">{audience}</span>}
        <time dateTime={sent_at} title={turn ? t("common.turn", { turn }) : undefined}>
          {localTime(sent_at)}
        </time>
      </div>
      <p dir="auto">
        {removed ? (
          <i class="muted">{t("talk.removed")}</i>
        ) : (
          (extras?.body(message) ?? message.text)
        )}
      </p>
      {me.value && !mine && !removed && (
        <IconButton icon="more" label={t("talk.more", { name })} onClick={onMore} />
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

export function ChatLog({ feed, game, empty, extras, onReply }: Props): JSX.Element {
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
      <div ref={log} class="chat-log" role="log" aria-label={t("talk.log")} tabIndex={0}>
        <div>
          {feed.next.value && (
            <button type="button" class="plain chat-earlier" onClick={() => feed.showEarlier()}>
              {t("talk.earlier")}
            </button>
          )}
          {!messages && !feed.error.value && <p class="empty">{t("common.loading")}</p>}
          {messages?.length === 0 && <p class="empty">{empty}</p>}
          {messages?.map((message) => (
            <Fragment key={message.id}>
              {message.id === feed.firstUnread && <p class="chat-new">{t("talk.firstUnread")}</p>}
              <Line message={message} game={game} extras={extras} onMore={() => choose(message)} />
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
