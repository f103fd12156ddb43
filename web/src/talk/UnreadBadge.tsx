import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { me } from "../session/session";
import { t } from "../text/t";
import { Icon } from "../ui/Icon";
import { coalesced, followTalkEvents } from "./events";

const counts = signal<Schemas["Unread"][]>([]);
let badges = 0;
let stopFollowing: (() => void) | undefined;

const recount = coalesced(async () => {
  try {
    counts.value = me.peek() ? (await http.GET("/me/unread")).games : [];
  } catch {
    // The counts stand until the next event, or the next socket.
  }
});

/** All the badges on a page share one request. */
function followCounts(): () => void {
  if (badges++ === 0) {
    stopFollowing = followTalkEvents(
      ({ what, game }) => (game || what === "ignored") && recount(),
      recount,
    );
  }
  return () => {
    if (--badges === 0) stopFollowing?.();
  };
}

/** How many of a game's messages the viewer has not read; nothing if none. */
export function UnreadBadge({ game }: { game: string }): JSX.Element | null {
  useEffect(followCounts, []);
  const unread = counts.value.find((one) => one.game === game);
  if (!unread) return null;
  const direct = unread.direct > 0;
  const words = t("talk.unread", unread);
  return (
    <span class={direct ? "unread direct" : "unread"} role="img" aria-label={words} title={words}>
      <Icon name="talk" />
      {unread.count > 99 ? "99+" : unread.count}
    </span>
  );
}
