// Countdowns, by the server's time: a phone's own clock may be minutes out, and either clock may be set at any moment.
import { giveUpSocket, isCut } from "./connection.js";
import { $$, emit, onUpdate, table, words } from "./page.js";

const URGENT_SECONDS = 5;
const OVERDUE_MS = 4000;
const DOUBT_MS = 2000;
const ASK_TIMEOUT_MS = 8000;

// The server's time when this page's stopwatch, which nobody can set, stood at 0.
let origin = table.dataset.now - (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
let deviceOrigin = Date.now() - performance.now();
let inDoubt = false;
let asking = false;
let deadline, overdue;

const serverNow = () => origin + performance.now();

async function askTheTime() {
  asking = true;
  inDoubt = false;
  try {
    const sent = performance.now();
    const response = await fetch(words.timeUrl, { signal: AbortSignal.timeout?.(ASK_TIMEOUT_MS) });
    const { now } = await response.json();
    origin = now - (sent + performance.now()) / 2;
    asking = false;
  } catch {
    inDoubt = true;
    setTimeout(() => (asking = false), DOUBT_MS);
  }
}

function checkDeadline({ seconds, endsAt }) {
  const left = endsAt - serverNow();
  // A new deadline that is not a whole step away follows a pause, a cut, or a server whose clock was set.
  if (deadline !== undefined && endsAt !== deadline && Math.abs(left - seconds * 1000) > DOUBT_MS) inDoubt = true;
  deadline = endsAt;
  // A step that ended long ago with no word from the server is the sign of a dead socket.
  if (left < -OVERDUE_MS && overdue !== endsAt && !inDoubt && !asking) {
    overdue = endsAt;
    inDoubt = true;
    giveUpSocket();
  }
}

function draw(clock) {
  const { seconds, endsAt, left } = clock.dataset;
  const remaining = endsAt ? Math.min(seconds, Math.max(0, (endsAt - serverNow()) / 1000)) : Number(left);
  if (clock.matches(".long")) return emit("long-clock", [clock, remaining]);
  const whole = Math.ceil(remaining);
  const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
  clock.style.setProperty("--left", remaining / seconds);
  clock.classList.toggle("urgent", Boolean(endsAt) && whole <= URGENT_SECONDS && seconds > URGENT_SECONDS);
}

function tick() {
  // Either the device's clock was set, or the device slept and the stopwatch with it.
  const earlier = deviceOrigin;
  deviceOrigin = Date.now() - performance.now();
  if (Math.abs(deviceOrigin - earlier) > DOUBT_MS) inDoubt = true;
  const [running] = $$(".clock[data-ends-at]");
  if (running) checkDeadline(running.dataset);
  else deadline = null;
  if (inDoubt && !asking && !isCut()) askTheTime();
  $$(".clock[data-seconds]").forEach(draw);
}

onUpdate(tick);
setInterval(tick, 250);
