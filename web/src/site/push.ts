import { http } from "../api/http";
import { Refusal } from "../api/refusal";
import { deviceOf } from "../base/device";
import { readStored, writeStored } from "../base/storage";
import { me } from "../session/session";
import { t } from "../text/t";

/** Set by the bundler. */
declare const SERVICE_WORKER_URL: string;

const storageKey = "push-channel";

/** Why this browser cannot have pushes, and what to do about it. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) {
    return t("push.needsHttps");
  }
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) {
    // An app on the Home Screen keeps its own cookies, so a guest could not get back in.
    return me.value?.kind === "guest" ? t("push.missingForGuest") : t("push.missing");
  }
  if (Notification.permission === "denied") {
    return t("push.blocked");
  }
  return undefined;
}

/** The id of the channel that this browser made. */
export function ownPushChannel(): string | undefined {
  return readStored<string>(storageKey);
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  await navigator.serviceWorker.register(SERVICE_WORKER_URL);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be one that has lapsed, or be tied to another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnPushOn(key: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal(t("push.notAllowed"));
  }
  const { endpoint, keys } = await subscribe(key).catch((error: unknown) => {
    console.warn(error);
    throw new Refusal(t("push.noService"));
  });
  const label = deviceOf(navigator.userAgent) || t("push.unknownDevice");
  const { p256dh = "", auth = "" } = keys ?? {};
  const body = { type: "push", url: endpoint, keys: { p256dh, auth }, label } as const;
  writeStored(storageKey, (await http.POST("/me/channels", { body })).id);
}

/** The worker words part of each push, so it follows the page's language. Its subscription stays. */
export async function renewWorker(): Promise<void> {
  if (ownPushChannel()) await navigator.serviceWorker.register(SERVICE_WORKER_URL).catch(() => {});
}

/** The server drops the channel when the push service next says that it is gone. */
export async function endSubscription(): Promise<void> {
  if (!ownPushChannel()) return;
  writeStored(storageKey, undefined);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
