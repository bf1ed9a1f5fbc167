// Keeps the page current, by socket or else by polling, and sees that a move arrives.
import { $, $$, on, post, table, toast, words } from "./page.js";

const POLL_MS = 1500;
const POLL_TIMEOUT_MS = 8000;
const ANSWER_MS = 4000;
const DOUBLE_TAP_MS = 1000;
const NAP_MS = 10000;
const RELOAD_CODES = [4401, 4403]; // signed out, or no longer at the table

let socket = null;
let pollTimer, lastPolled, lastMove, unanswered, answerTimer, hiddenAt;
let polls = 0;

// Someone who is leaving is already on the way to the home page.
const reload = () => $("[data-leaves].htmx-request") || location.reload();

function show(state) {
  const wasCut = ["reconnecting", "offline"].includes(table.dataset.connection);
  table.dataset.connection = state;
  for (const line of $$("#connection > *")) line.hidden = line.dataset.state !== state;
  if (state !== "live" && state !== "polling") return;
  if (wasCut) htmx.trigger(document.body, "reconnected");
  if (unanswered) postAgain();
}

async function poll() {
  clearTimeout(pollTimer);
  if (socket) return;
  const mine = ++polls;
  const isLatest = () => mine === polls && !socket;
  try {
    const signal = AbortSignal.timeout?.(POLL_TIMEOUT_MS);
    const response = await fetch(table.dataset.poll, { headers: { "HX-Request": "true" }, signal });
    if (response.headers.has("HX-Refresh")) return reload();
    if (!response.ok) throw response;
    const text = await response.text();
    if (!isLatest()) return;
    show("polling");
    if (text !== lastPolled) await htmx.swap({ sourceElement: table, target: table, swap: "none", text });
    lastPolled = text;
  } catch {
    if (isLatest()) show(navigator.onLine ? "reconnecting" : "offline");
  }
  if (isLatest()) pollTimer = setTimeout(poll, POLL_MS);
}

// A dead socket can take minutes to finish closing, so htmx is told at once that it broke.
const giveUpSocket = () => (socket ? socket.dispatchEvent(new CloseEvent("close", { code: 1006 })) : poll());

// A move names its step, so sending it twice is safe; a refusal most likely means that the first one counted.
async function postAgain() {
  const move = unanswered;
  unanswered = null;
  const response = await post(move.url, move.body).catch(() => null);
  if (response && response.status < 500) poll();
  else if (move === lastMove) unanswered = move;
}

function sendMove(event, request) {
  const body = new URLSearchParams(request.body);
  if (`${body}` === `${lastMove?.body}` && event.timeStamp - lastMove.at < DOUBLE_TAP_MS) return event.preventDefault();
  lastMove = { url: request.action, body, at: event.timeStamp };
  unanswered = null;
  if (socket?.readyState !== WebSocket.OPEN) return;
  event.preventDefault();
  socket.send(JSON.stringify({ ...Object.fromEntries(body), seats: body.getAll("seats") }));
  unanswered = lastMove;
  answerTimer ||= setTimeout(giveUpSocket, ANSWER_MS);
}

function stopWaiting() {
  answerTimer = clearTimeout(answerTimer);
}

on("htmx:config:request", (event) => {
  const { request } = event.detail.ctx;
  request.headers["X-CSRFToken"] = table.dataset.csrf;
  if (event.target.closest("[data-move]")) sendMove(event, request);
});

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  if (ctx.response) {
    const { status, headers } = ctx.response;
    if (status >= 500) toast(words.serverError);
    else if (status === 403 && !headers.has("X-Refusal")) toast(words.stalePage);
  } else if (ctx.status.startsWith("error")) {
    const isMove = ctx.sourceElement.closest("[data-move]");
    if (isMove) unanswered = lastMove;
    toast(isMove ? words.moveWaits : words.networkError);
  }
  poll();
});

on("htmx:ws:after:connection", ({ detail }) => {
  socket = detail.connection.socket;
  lastPolled = null;
  show("live");
});

on("htmx:ws:before:message:incoming", () => {
  stopWaiting();
  unanswered = null;
});

on("htmx:ws:close", ({ detail }) => {
  if (RELOAD_CODES.includes(detail.code)) return reload();
  if (!socket) return;
  socket = null;
  stopWaiting();
  poll();
});

on("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (!socket || Date.now() - hiddenAt > NAP_MS) giveUpSocket();
});

on("overdue", giveUpSocket);
addEventListener("online", giveUpSocket);
addEventListener("offline", giveUpSocket);
addEventListener("pageshow", (event) => event.persisted && location.reload());
pollTimer = setTimeout(poll, POLL_MS);
