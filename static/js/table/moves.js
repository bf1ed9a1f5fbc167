// Sees that each move arrives. They go one at a time, and each is sent again under its id until it is answered.
import { giveUpSocket, isCut, poll, socket } from "./connection.js";
import { $, $$, on, onClick, onUpdate, post, randomHex, toast, words } from "./page.js";

const ANSWER_MS = 4000;
const RETRY_MS = 1500;
const SLOW_MS = 700; // a move that takes longer shows as waiting
const DOUBLE_TAP_MS = 1000;
const READING_MS = 6000;

const strip = $("#waiting-moves");
const missed = $("#missed-moves");
const shelf = `moves:${strip.dataset.owner}`;

let waiting = []; // { id, match, url, fields, label, slow }, oldest first
let attempt = null; // to send the oldest: { socket, timer }
let lastTap, missedAt;

// Browsers that block storage throw; moves then wait for as long as the page lasts.
try {
  waiting = JSON.parse(sessionStorage[shelf]).map((move) => ({ ...move, slow: true }));
} catch {}

function setWaiting(moves) {
  waiting = moves;
  try {
    sessionStorage[shelf] = JSON.stringify(moves);
  } catch {}
  showWaiting();
}

const isolated = (text) => `\u2068${text}\u2069`; // a right-to-left name must not reorder its sentence

function fieldsOf(button) {
  const fields = new URLSearchParams(new FormData(button.form));
  if (button.name) fields.append(button.name, button.value);
  return `${fields}`;
}

function labelOf(button) {
  const text = button.getAttribute("aria-label") ?? ($("bdi", button) ?? button).textContent;
  return text.trim().replace(/\s+/g, " ");
}

function showWaiting() {
  if (isCut()) for (const move of waiting) move.slow = true;
  const shown = waiting.some((move) => move.slow) ? waiting : [];
  const labels = shown.map((move) => isolated(move.label)).join(", ");
  if ($("#waiting-labels").textContent !== labels) $("#waiting-labels").textContent = labels;
  strip.hidden = !shown.length;
  for (const button of $$(shown.length ? "form[data-move] button" : "[data-waiting]")) {
    button.toggleAttribute("data-waiting", shown.some((move) => move.fields === fieldsOf(button)));
  }
}

// Someone whose move had to wait may have put the phone down, so that news stays until they dismiss it or play on.
function tellRefusal({ label, slow }, text) {
  if (!slow) return toast(text);
  const line = document.createElement("li");
  line.textContent = `${words.moveMissed.replace("{move}", () => isolated(label))} ${text}`;
  $("#missed-lines").append(line);
  missed.hidden = false;
  missedAt = performance.now();
}

function dismissMissed() {
  $("#missed-lines").replaceChildren();
  missed.hidden = true;
}

function sendOldest() {
  const [move] = waiting;
  if (!move || attempt) return;
  const body = new URLSearchParams(`${move.fields}&id=${move.id}&match=${move.match}`);
  attempt = { socket };
  if (!socket) return postMove(move.url, body, attempt);
  attempt.timer = setTimeout(giveUpSocket, ANSWER_MS);
  socket.send(JSON.stringify({ ...Object.fromEntries(body), seats: body.getAll("seats") }));
}

async function postMove(url, body, mine) {
  try {
    const response = await post(url, body, AbortSignal.timeout?.(2 * ANSWER_MS));
    if (response.status === 403 && !response.headers.has("X-Refusal")) toast(words.stalePage);
    takeAnswer(await response.json());
    poll();
  } catch {}
  if (attempt === mine) attempt.timer = setTimeout(startAfresh, RETRY_MS);
}

function startAfresh() {
  clearTimeout(attempt?.timer);
  attempt = null;
  sendOldest();
}

function takeAnswer({ id, refusal, text }) {
  const [move, ...rest] = waiting;
  if (!move || move.id !== id) return;
  if (refusal) tellRefusal(move, text);
  setWaiting(rest);
  startAfresh();
}

function queue(move) {
  const now = performance.now();
  const isRecent = waiting.length || now - lastTap?.at < DOUBLE_TAP_MS;
  if (isRecent && move.fields === (waiting.at(-1) ?? lastTap).fields) return;
  lastTap = { fields: move.fields, at: now };
  if (now - missedAt > READING_MS) dismissMissed();
  setWaiting([...waiting, move]);
  setTimeout(() => {
    move.slow = true;
    if (waiting.includes(move)) showWaiting();
  }, SLOW_MS);
  sendOldest();
}

// Noted at the tap, and queued only once any question about it is answered.
on("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (!target.closest("[data-move]")) return;
  const { action, body, submitter } = ctx.request;
  ctx.move = {
    id: randomHex(),
    match: $("#banner [data-hash]").dataset.hash,
    url: action,
    fields: `${new URLSearchParams(body)}`,
    label: labelOf(submitter ?? $("button", target) ?? target),
  };
});

on("htmx:before:request", (event) => {
  if (!event.detail.ctx.move) return;
  event.preventDefault();
  queue(event.detail.ctx.move);
});

on("htmx:ws:before:message:incoming", ({ detail: { message } }) => {
  if (message.data.startsWith("{")) takeAnswer(JSON.parse(message.data));
});

on("connection", () => {
  showWaiting();
  if (attempt?.socket !== socket) startAfresh();
});

onUpdate(showWaiting);
onClick("#missed-moves button", dismissMissed);
sendOldest();
