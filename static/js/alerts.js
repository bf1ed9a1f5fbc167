// Subscribes this browser to pushes, for templates/alerts/. Each part of those names the states that it shows in.
const root = document.querySelector("[data-alerts]");
const { alerts: url, worker, offerFor } = root.dataset;
const dismissal = `alerts-dismissed-${offerFor}`;
let site; // its public key, the endpoint that it has for this browser, and a CSRF token

function show(state) {
  root.dataset.state = state;
  for (const part of root.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
  root.hidden = !root.querySelector(":scope > :not([hidden])");
}

function obstacle() {
  if (!isSecureContext) return "insecure";
  // A Mac's Safari has `standalone` too, but no touch screen.
  if (!("PushManager" in window)) return navigator.standalone === false && navigator.maxTouchPoints ? "home-screen" : "unsupported";
  if (!("Notification" in window && "serviceWorker" in navigator)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
}

async function ask(fields) {
  const post = fields && { method: "POST", headers: { "X-CSRFToken": site.csrf }, body: new URLSearchParams(fields) };
  const response = await fetch(url, post);
  if (!response.ok) throw new Error(await response.text());
  site = await response.json();
}

const subscription = async () => (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

// Always a new one: the last may be dead, or another user's.
async function subscribe() {
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await subscription())?.unsubscribe();
  const key = Uint8Array.from(atob(site.key), (character) => character.charCodeAt(0));
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  await ask({ endpoint, ...keys, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  return "on";
}

function isDismissed() {
  try {
    return offerFor && localStorage[dismissal];
  } catch {} // browsers that block storage throw
}

async function firstState() {
  if (isDismissed()) return "dismissed";
  if (obstacle()) return obstacle();
  await ask();
  if (!site.endpoint || Notification.permission !== "granted") return "off";
  // A browser may drop or replace its subscription without telling the site.
  return (await subscription())?.endpoint === site.endpoint ? "on" : subscribe();
}

function dismiss() {
  try {
    localStorage[dismissal] = "1";
  } catch {}
  return "dismissed";
}

async function turnOn() {
  // First, as Safari asks only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") return offerFor ? dismiss() : (obstacle() ?? "off");
  await ask();
  return subscribe();
}

async function turnOff() {
  await ask({ stop: "1" });
  (await subscription())?.unsubscribe().catch(() => {});
  return "off";
}

let busy;
async function go(action) {
  if (busy) return;
  busy = true;
  try {
    show(await action());
  } catch {
    show("failed");
  }
  busy = false;
}

for (const [name, action] of Object.entries({ subscribe: turnOn, unsubscribe: turnOff, dismiss })) {
  root.querySelector(`[data-${name}]`)?.addEventListener("click", async () => {
    await go(action);
    // The button has gone, and a keyboard needs somewhere to go on from.
    (root.hidden ? document.querySelector("main") : root.querySelector("button:not([hidden])"))?.focus({ preventScroll: true });
  });
}

// A table's page hides the offer unless it is played over days, which its host may choose at any time.
const watcher = new ResizeObserver(() => {
  if (!root.offsetWidth) return;
  watcher.disconnect();
  go(firstState);
});
watcher.observe(root);
