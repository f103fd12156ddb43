import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { listen, online } from "../api/events";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { endSubscription, renewWorker } from "./push";

export type PageNotice = Schemas["PageNotice"];

/** The newest first; undefined until they are loaded. */
export const notices = signal<PageNotice[] | undefined>(undefined);
export const unread = computed(() => notices.value?.filter(({ read }) => !read) ?? []);

let loads = 0;

function isOnShow({ notice }: PageNotice): boolean {
  return !document.hidden && notice.game !== null && location.pathname === notice.link;
}

/** Those that are left unread by a failure are marked the next time. */
export async function markRead(body: Schemas["NoticesRead"]): Promise<void> {
  await http.POST("/me/notices/read", { body }).catch(() => {});
}

/** Whoever looks at a game sees its news there. */
function readWhatIsOnShow(): void {
  const newest = unread.peek().find(isOnShow);
  if (newest?.notice.game) void markRead({ game: newest.notice.game, through: newest.number });
}

export async function loadNotices(): Promise<void> {
  const load = ++loads;
  if (!me.peek()) return;
  const reply = await http.GET("/me/notices").catch(() => undefined);
  if (!reply || load !== loads) return;

  const known = notices.peek();
  notices.value = reply.notices;
  const fresh = unread.peek().find((one) => one.number > (known?.[0]?.number ?? 0));
  if (known && fresh && !isOnShow(fresh)) toast(fresh.notice.title);
  readWhatIsOnShow();
}

/** Keeps `notices` up to date on every screen. It draws nothing. */
export function Inbox(): null {
  const { path } = useLocation();
  const user = me.value?.id;

  useEffect(() => {
    notices.value = undefined;
    // The next person at this browser is not to get the last one's pushes.
    if (!user) void endSubscription();
    else void renewWorker();
  }, [user]);
  // What was done on the last screen may have answered a notice.
  useEffect(() => void loadNotices(), [user, path, online.value]);
  useEffect(() => {
    // The socket's first event covers whatever came while it was opening.
    let heard = false;
    const stop = listen(({ type }) => {
      if (type === "notice" || !heard) void loadNotices();
      heard = true;
    });
    document.addEventListener("visibilitychange", readWhatIsOnShow);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", readWhatIsOnShow);
    };
  }, [user]);
  return null;
}
