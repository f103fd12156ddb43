import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { localTime } from "../base/times";
import { me } from "../session/session";
import { joinSentences } from "../text/format";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { loadNotices, markRead, notices, type PageNotice, unread } from "./inbox";

function NoticeRow({ read, notice }: PageNotice): JSX.Element {
  return (
    <li class={read ? undefined : "new-notice"}>
      <a href={notice.link}>
        <strong>
          {!read && <span class="screen-reader-only">{t("notices.new")} </span>}
          {notice.title}
        </strong>
        <time dateTime={notice.at}>{localTime(notice.at)}</time>
        <span>
          {joinSentences([
            notice.text,
            notice.deadline && t("notices.deadline", { time: localTime(notice.deadline) }),
          ])}
        </span>
      </a>
    </li>
  );
}

function NoticeList({ onClose }: { onClose(): void }): JSX.Element {
  const list = notices.value;
  // Some may have been answered on another device, of which no event tells.
  useEffect(() => void loadNotices(), []);
  return (
    <Dialog title={t("notices.title")} class="notices" onClose={onClose}>
      {/* biome-ignore lint/a11y: it only hears its links' clicks, which keys make too. */}
      <div class="stack" onClick={({ target }) => (target as Element).closest("a") && onClose()}>
        {!list && <p class="muted">{t("common.loading")}</p>}
        {list?.length === 0 && <p class="muted">{t("notices.empty")}</p>}
        {list && list.length > 0 && (
          <ul>
            {list.map((one) => (
              <NoticeRow key={one.number} {...one} />
            ))}
          </ul>
        )}
        <a class="button" href="/account/notifications">
          {t("notices.chooseChannels")}
        </a>
      </div>
    </Dialog>
  );
}

export function Bell(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!me.value) return null;
  const count = unread.value.length;

  // Not on opening, so that what is new stands out while it is read.
  function close(): void {
    setOpen(false);
    const newest = unread.value[0];
    if (newest) void markRead({ through: newest.number });
  }

  return (
    <>
      <button
        type="button"
        class="bell plain square"
        aria-label={count > 0 ? t("notices.bellWithNew", { count }) : t("notices.title")}
        title={t("notices.title")}
        onClick={() => setOpen(true)}
      >
        <Icon name="bell" />
        {count > 0 && <span class="bell-count">{count > 9 ? "9+" : count}</span>}
      </button>
      {open && <NoticeList onClose={close} />}
    </>
  );
}
