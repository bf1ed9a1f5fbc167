// Keeps a shared screen awake, and a phone while a live match is on.
import { $, isScreen, on, onUpdate, table } from "./page.js";

let request;

async function requestWakeLock() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.onrelease = () => (request = null);
    return lock;
  } catch {
    request = null;
  }
}

function stayAwake() {
  const wanted = !document.hidden && (isScreen || (table.dataset.status === "playing" && !$(".clock.long")));
  if (wanted) request ??= requestWakeLock();
  else request?.then((lock) => lock?.release());
}

if (navigator.wakeLock) {
  onUpdate(stayAwake);
  // Safari refuses outside a gesture, so every gesture asks again.
  for (const name of ["visibilitychange", "click", "keydown"]) on(name, stayAwake);
}
