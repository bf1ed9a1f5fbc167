// Whether anyone is looking at the page. An open one says little: it may be hidden, asleep, cut off or left on a desk.
import { emit, on, table } from "./page.js";

const TICK_MS = 1000;
const GAP_MS = 30000; // with no tick or no connection, the page has missed something
const IDLE_MS = 300000;

const isCut = () => ["reconnecting", "offline"].includes(table.dataset.connection);
let [tickedAt, connectedAt, touchedAt] = Array(3).fill(Date.now());
let isAway = document.hidden;

// Gives false until "came-back" has been told of any absence.
export function isLooking() {
  const now = Date.now();
  const hasSlept = !document.hidden && now - tickedAt > GAP_MS;
  tickedAt = now;
  if (hasSlept) emit("woke"); // with no deadline near, nothing else would show that the socket is dead
  if (!isCut()) connectedAt = now;
  const isMissing = document.hidden || now - connectedAt > GAP_MS || now - touchedAt > IDLE_MS;
  isAway ||= hasSlept || isMissing;
  if (!isAway || isMissing) return !isAway;
  isAway = false;
  emit("came-back");
  return false;
}

export function watchAttention() {
  for (const name of ["pointermove", "click", "keyup", "wheel", "visibilitychange"]) {
    on(name, () => {
      touchedAt = Date.now();
      isLooking();
    });
  }
  setInterval(isLooking, TICK_MS);
}
