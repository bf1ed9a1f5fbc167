// Countdowns, by the server's time: a phone's own clock may be minutes out.
import { $$, onUpdate, table } from "./page.js";

const URGENT_SECONDS = 5;
const OVERDUE_MS = 4000;
const sinceServed = performance.now() - (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
const skew = Number(table.dataset.now) + sinceServed - Date.now();
let overdue;

function tick() {
  for (const clock of $$(".clock[data-seconds]")) {
    const { seconds, endsAt, left } = clock.dataset;
    const remaining = endsAt ? Math.min(seconds, Math.max(0, (endsAt - Date.now() - skew) / 1000)) : Number(left);
    const whole = Math.ceil(remaining);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.style.setProperty("--left", remaining / seconds);
    clock.classList.toggle("urgent", Boolean(endsAt) && whole <= URGENT_SECONDS && seconds > URGENT_SECONDS);
    // A step that ended long ago with no word from the server is the sign of a dead socket.
    if (Date.now() + skew - endsAt > OVERDUE_MS && overdue !== endsAt) {
      overdue = endsAt;
      document.dispatchEvent(new Event("overdue"));
    }
  }
}

onUpdate(tick);
setInterval(tick, 250);
