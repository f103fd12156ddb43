import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { readStored, writeStored } from "../base/storage";
import { site } from "../session/site";
import { t } from "../text/t";
import { Icon, IconButton } from "../ui/Icon";

/** The notice's number. */
const dismissed = signal(readStored<number>("notice"));

/** Punctuation at the end of an address belongs to the sentence. */
const address = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/;

/** What an admin has posted, until the viewer dismisses it. */
export function SiteNotice(): JSX.Element | null {
  const { notice, notice_number } = site.value ?? {};
  if (!notice || notice_number === dismissed.value) return null;

  function dismiss(): void {
    dismissed.value = notice_number;
    writeStored("notice", notice_number);
  }

  const link = (href: string): JSX.Element => (
    <a href={href} target="_blank" rel="noreferrer">
      {href}
    </a>
  );
  return (
    <aside class="site-notice" aria-label={t("siteNotice.label")}>
      <Icon name="flag" />
      <p class="grow" role="status">
        {notice.split(address).map((part, at) => (at % 2 ? link(part) : part))}
      </p>
      <IconButton icon="close" label={t("siteNotice.dismiss")} onClick={dismiss} />
    </aside>
  );
}
