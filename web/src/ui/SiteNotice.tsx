import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { site } from "../account/site";
import { Icon, IconButton } from "./Icon";
import { recall, remember } from "./storage";

const dismissed = signal(recall<string>("notice"));

/** What an admin has posted, until the viewer dismisses it. */
export function SiteNotice(): JSX.Element | null {
  const notice = site.value?.notice;
  if (!notice || notice === dismissed.value) return null;

  function dismiss(): void {
    dismissed.value = notice;
    remember("notice", notice);
  }

  return (
    <aside class="site-notice" aria-label="Notice">
      <Icon name="flag" />
      <p class="grow" role="status">
        {notice}
      </p>
      <IconButton icon="close" label="Dismiss the notice" onClick={dismiss} />
    </aside>
  );
}
