/** This browser's subscription to Web Push. It has one, which all its games share. */
/* eslint-disable compat/compat, no-restricted-properties -- Only used once `canNotify` is true. */
import { Refusal, request } from "../net/api.js";
import { prefer, preferences } from "../net/memory.js";
import { language, t } from "../ui/words.js";

export const canNotify = () =>
  "serviceWorker" in navigator && "PushManager" in window && typeof Notification === "function";

export const isBlocked = () => canNotify() && Notification.permission === "denied";

export const isOn = () =>
  Boolean(preferences.notifyIn) && canNotify() && Notification.permission === "granted";

/** Safari asks only while a tap is being handled, so nothing may be awaited before this. */
export const askPermission = async () => (await Notification.requestPermission()) === "granted";

/** The worker has the words, so there is one for each language. A new one keeps the subscription. */
export async function installWorker() {
  await navigator.serviceWorker.register(`/installed/${language}/service-worker.js`, {
    scope: "/",
  });
  if (preferences.notifyIn) prefer({ notifyIn: language });
  return navigator.serviceWorker.ready;
}

/** @param {string} text */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (char) => char.charCodeAt(0));

/** Made if there is none for the server's present key. */
export async function subscription() {
  /** @type {Api["PushKey"]} */
  const { public_key } = await request("/notifications/key");
  if (!public_key) throw new Refusal(t("This server cannot send notifications."));
  const applicationServerKey = bytesOf(public_key);
  try {
    const { pushManager } = await installWorker();
    const held = await pushManager.getSubscription();
    const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
    if (held && heldKey.join() === applicationServerKey.join()) return held;
    await held?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch {
    throw new Refusal(
      t(
        "This browser could not set up notifications. It needs the internet, and a window that is not private.",
      ),
    );
  }
}

export async function heldSubscription() {
  const registration = await navigator.serviceWorker.getRegistration("/");
  return registration?.pushManager.getSubscription();
}

/** @param {string} id */
export async function clearShown(id) {
  const registration = await navigator.serviceWorker.getRegistration("/");
  for (const shown of (await registration?.getNotifications({ tag: id })) ?? []) shown.close();
}
