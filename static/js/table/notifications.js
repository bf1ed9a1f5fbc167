// "Notify me of my turn".
import { $$, onClick, prefer, prefers, table, toast, words } from "./page.js";

const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const wantsNotice = () => canNotify && prefers("notify");
let notifier, shown;

async function startNotifier() {
  const registration = await navigator.serviceWorker.register(words.notifierUrl);
  const { active, installing, waiting } = registration;
  if (!active) await new Promise((resolve) => ((installing ?? waiting).onstatechange = () => registration.active && resolve()));
  return registration;
}

// Started ahead of need: a page in the background may have lost the network.
const readyNotifier = () => (notifier ??= startNotifier().catch(() => (notifier = null)));

async function showNotification(title, options) {
  try {
    return Object.assign(new Notification(title, options), { onclick: () => focus() });
  } catch {
    // Android notifies only through a service worker.
    const registration = await readyNotifier();
    await registration.showNotification(title, options);
    return (await registration.getNotifications({ tag: options.tag }))[0];
  }
}

export function notify(call) {
  if (wantsNotice()) shown = showNotification(call, { body: table.dataset.title, tag: "turn", data: location.href }).catch(() => {});
}

export function withdraw() {
  shown?.then((notification) => notification?.close());
  shown = null;
}

if (wantsNotice()) readyNotifier();
for (const button of $$("[data-preference=notify]")) button.hidden = !canNotify;
onClick("[data-preference=notify]", async () => {
  if (!wantsNotice()) return;
  if ((await Notification.requestPermission()) === "granted") return readyNotifier();
  prefer("notify", false);
  toast(words.notifyBlocked);
});
