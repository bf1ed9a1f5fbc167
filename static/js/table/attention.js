// Sounds as things happen, the call to move, and a screen that stays awake.
import { $, $$, isScreen, on, onClick, onUpdate, prefer, prefers, table, toast, words } from "./page.js";
import { play } from "./sounds.js";
import { announce } from "./voice.js";

const canNotify = isSecureContext && "Notification" in window;
let heard = new Set();
let turn, notification, wakeLock;

function playNewSounds(loading) {
  const sources = $$("[data-sound][id]");
  const fresh = sources.filter(({ id }) => !heard.has(id)).map(({ dataset }) => dataset.sound);
  if (!loading) new Set(fresh).forEach(play);
  heard = new Set(sources.map(({ id }) => id));
}

function callToMove(call) {
  announce([call], { urgent: true });
  play("turn");
  if (prefers("sound") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (!canNotify || !document.hidden || !prefers("notify")) return;
  try {
    notification = new Notification(call, { body: table.dataset.title, tag: "turn" });
    notification.onclick = () => focus();
  } catch {
    // Phones notify only through a service worker.
  }
}

function showTurn(loading) {
  const { myTurn: now, call = words.yourTurn } = $("#panel [data-my-turn]")?.dataset ?? {};
  if (now === turn) return;
  turn = now;
  notification?.close();
  const { title } = table.dataset;
  document.title = turn === undefined ? title : `● ${call} · ${title}`;
  if (turn !== undefined && !loading) callToMove(call);
}

function stayAwake() {
  const wanted = !document.hidden && (isScreen || table.dataset.status === "playing");
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

onUpdate(playNewSounds);
onUpdate(showTurn);
onUpdate(stayAwake);
on("visibilitychange", stayAwake);

for (const button of $$("[data-preference=notify]")) button.hidden = !canNotify;
onClick("[data-preference=notify]", async () => {
  if (!prefers("notify") || (await Notification.requestPermission()) === "granted") return;
  prefer("notify", false);
  toast(words.notifyBlocked);
});
