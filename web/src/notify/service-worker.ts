// Shows pushes, and nothing else. It has no `fetch` handler and no cache, so it can never serve an
// old build.

import type { Schemas } from "../api/types";
import { clockLocale } from "../base/times";
import { joinSentences } from "../text/format";
import { t } from "../text/t";

// The worker's own types cannot be loaded beside the page's.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: Lasting;
  push: Lasting & { data: { json(): Schemas["Notice"] & { tag: string } } | null };
  notificationclick: Lasting & { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

function bodyOf({ text, deadline }: Schemas["Notice"]): string {
  if (!deadline) return text;
  const form = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  const time = new Date(deadline).toLocaleString(clockLocale, form);
  return joinSentences([text, t("notices.deadline", { time })]);
}

async function show(link: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === link);
  return open ? open.focus() : self.clients.openWindow(link);
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

// Every push must show something, or Safari takes the permission away.
self.addEventListener("push", (event) => {
  const notice = event.data?.json();
  const options = {
    icon: "/app-192.png",
    badge: "/app-badge.png",
    data: notice?.link ?? "/",
    ...(notice && { body: bodyOf(notice), tag: notice.tag, renotify: true }),
  };
  event.waitUntil(self.registration.showNotification(notice?.title ?? t("app.name"), options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
