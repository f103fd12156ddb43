import { deviceOf } from "../account/device";
import { me } from "../account/session";
import { Refusal, request } from "../api/http";
import type { Schemas } from "../api/types";
import { recall, remember } from "../ui/storage";

const storageKey = "push-channel";

/** Why this browser cannot have pushes, and what to do about it. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) {
    return "Push needs HTTPS, and this page came by plain HTTP. Ask whoever runs the server for an https:// address.";
  }
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) {
    // An app on the Home Screen keeps its own cookies, so a guest could not get back in.
    return me.value?.kind === "guest"
      ? "This browser has no push. An iPhone or iPad can have it, but first set a password under Settings: you will need it to sign in there."
      : "This browser has no push. On an iPhone or iPad, choose Share, then Add to Home Screen, and open Hexmarch from there.";
  }
  if (Notification.permission === "denied") {
    return "This browser blocks notifications from this site. Allow them in its settings, then reload.";
  }
  return undefined;
}

/** The id of the channel that this browser made. */
export function ownPushChannel(): string | undefined {
  return recall<string>(storageKey);
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be one that has lapsed, or be tied to another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnPushOn(key: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal("Allow notifications when the browser asks, and push will be turned on.");
  }
  const { endpoint, keys } = await subscribe(key).catch((error: unknown) => {
    console.warn(error);
    throw new Refusal(
      "The browser could not reach its push service. A private window has none, and some browsers turn it off.",
    );
  });
  const label = deviceOf(navigator.userAgent) || "A browser";
  const body = { type: "push", url: endpoint, keys, label };
  remember(storageKey, (await request<Schemas["Channel"]>("POST", "/me/channels", { body })).id);
}

/** The server drops the channel when the push service next says that it is gone. */
export async function endSubscription(): Promise<void> {
  if (!ownPushChannel()) return;
  remember(storageKey, undefined);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
