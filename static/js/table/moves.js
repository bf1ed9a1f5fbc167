// Sees that each move arrives. They go one at a time, and each is sent again under its id until it is answered.
import { giveUpSocket, poll, socket } from "./connection.js";
import { labelOf, missedLine, showOutbox } from "./move-notices.js";
import { addMove, nextToSend, outbox, releaseHeld, saveOutbox, settleOldest, successor, takeBack, undoable } from "./outbox.js";
import { $, on, onClick, onUpdate, post, randomHex, toast, words } from "./page.js";

const ANSWER_MS = 4000;
const RETRY_MS = 1500;
const SLOW_MS = 700; // a move that takes longer shows as waiting
const DOUBLE_TAP_MS = 1000;
const READING_MS = 6000;

let attempt = null; // to send the oldest: { socket, timer }
let lastTap;
let missedAt = 0;

function carryOn() {
  const move = !attempt && nextToSend();
  if (move) move.sent = true;
  saveOutbox();
  showOutbox();
  if (move) sendMove(move);
}

function sendMove(move) {
  const body = new URLSearchParams(`${move.fields}&id=${move.id}&match=${move.match}`);
  if (successor()) body.set("withdraw", 1);
  attempt = { socket };
  if (!socket) return postMove(body, attempt);
  attempt.timer = setTimeout(giveUpSocket, ANSWER_MS);
  socket.send(JSON.stringify({ ...Object.fromEntries(body), seats: body.getAll("seats") }));
}

async function postMove(body, mine) {
  try {
    const response = await post($("#waiting-moves").dataset.url, body, AbortSignal.timeout?.(2 * ANSWER_MS));
    if (response.status === 403 && !response.headers.has("X-Refusal")) toast(words.stalePage);
    takeAnswer(await response.json());
    poll();
  } catch {}
  if (attempt === mine) attempt.timer = setTimeout(startAfresh, RETRY_MS);
}

function startAfresh() {
  clearTimeout(attempt?.timer);
  attempt = null;
  carryOn();
}

function takeAnswer({ id, refusal, text }) {
  const [move] = outbox.waiting;
  if (!move || move.id !== id) return;
  if (settleOldest(refusal)) tellRefusal(move, text);
  startAfresh();
}

// Someone whose move had to wait may have put the phone down, so that news stays until they dismiss it or play on.
function tellRefusal(move, text) {
  if (!move.slow && !outbox.held.length) return toast(text);
  outbox.missed.push(missedLine(move, text));
  missedAt = performance.now();
}

function queue(move) {
  const now = performance.now();
  if (move.fields === lastTap?.fields && now - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { fields: move.fields, at: now };
  const entry = move.undoWith && undoable();
  if (entry) takeBack(entry, move);
  else addMove(move);
  if (now - missedAt > READING_MS && !outbox.held.length) outbox.missed = [];
  setTimeout(() => {
    move.slow = true;
    if (outbox.waiting.length) showOutbox();
  }, SLOW_MS);
  carryOn();
}

// Noted at the tap, and queued only once any question about it is answered.
on("htmx:config:request", ({ target, detail: { ctx } }) => {
  const form = target.closest("[data-move]");
  if (!form) return;
  const { body, submitter } = ctx.request;
  const fields = `${new URLSearchParams(body)}`;
  const match = $("#banner [data-hash]").dataset.hash;
  const id = randomHex();
  const name = form.closest("[data-choice]")?.dataset.choice;
  const choice = name ? `${match} ${body.get("step")} ${name}` : id;
  const label = labelOf(submitter ?? $("button", form));
  ctx.move = { id, match, fields, label, choice, undoWith: form.dataset.undo };
});

on("htmx:before:request", (event) => {
  if (!event.detail.ctx.move) return;
  event.preventDefault();
  queue(event.detail.ctx.move);
});

on("htmx:ws:before:message:incoming", ({ detail: { message } }) => {
  if (message.data.startsWith("{")) takeAnswer(JSON.parse(message.data));
});

on("connection", () => (attempt?.socket === socket ? showOutbox() : startAfresh()));

onClick("#missed-moves button", (button) => {
  if ("sendHeld" in button.dataset) releaseHeld();
  Object.assign(outbox, { held: [], missed: [] });
  carryOn();
});

onUpdate(showOutbox);
carryOn();
