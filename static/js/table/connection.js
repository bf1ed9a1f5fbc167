// Keeps the page current, by socket or else by polling.
import { $, $$, emit, on, table, toast, words } from "./page.js";

const POLL_MS = 1500;
const POLL_TIMEOUT_MS = 8000;
const NAP_MS = 10000;
const RELOAD_CODES = [4401, 4403]; // signed out, or no longer at the table

export let socket = null; // from its first frame on: one that the server turns away opens too
let pollTimer, lastPolled, hiddenAt;
let bookmark; // the last poll's, so that the next brings the moments since
let polls = 0;
let failedSockets = 0;

// Someone who is leaving is already on the way to the home page.
const reload = () => $("[data-leaves].htmx-request") || location.reload();

export const isCut = () => ["reconnecting", "offline"].includes(table.dataset.connection);

function showConnection(state) {
  if (state === table.dataset.connection) return;
  const wasCut = isCut();
  bookmark = lastPolled = null;
  table.dataset.connection = state;
  for (const line of $$("#connection > [data-state]")) line.hidden = line.dataset.state !== state;
  if (wasCut && !isCut()) htmx.trigger(document.body, "reconnected");
  emit("connection");
}

export async function poll() {
  clearTimeout(pollTimer);
  if (socket) return;
  const mine = ++polls;
  const isLatest = () => mine === polls && !socket;
  try {
    const response = await fetch(table.dataset.poll, {
      headers: { "HX-Request": "true", Bookmark: bookmark },
      signal: AbortSignal.timeout(POLL_TIMEOUT_MS),
    });
    if (response.headers.has("HX-Refresh")) return reload();
    if (!response.ok) throw response;
    const text = await response.text();
    if (!isLatest()) return;
    showConnection("polling");
    bookmark = response.headers.get("Bookmark");
    if (text !== lastPolled) await htmx.swap({ sourceElement: table, target: table, swap: "none", text });
    lastPolled = text;
  } catch {
    if (isLatest()) showConnection(navigator.onLine ? "reconnecting" : "offline");
  }
  if (isLatest()) pollTimer = setTimeout(poll, POLL_MS);
}

// A dead socket can take minutes to finish closing, so htmx is told at once that it broke.
export const giveUpSocket = () => (socket ? socket.dispatchEvent(new CloseEvent("close", { code: 1006 })) : poll());

on("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-CSRFToken"] = table.dataset.csrf;
});

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  if (ctx.response) {
    const { status, headers } = ctx.response;
    if (status >= 500) toast(words.serverError);
    else if (status === 403 && !headers.has("X-Refusal")) toast(words.stalePage);
  } else if (ctx.status.startsWith("error")) toast(words.networkError);
  else return; // never sent
  poll();
});

on("htmx:ws:before:message:incoming", ({ detail: { connection } }) => {
  if (socket || connection.socket?.readyState !== WebSocket.OPEN) return;
  socket = connection.socket;
  failedSockets = 0;
  showConnection("live");
});

on("htmx:ws:close", ({ detail: { code, connection } }) => {
  if (RELOAD_CODES.includes(code)) return reload();
  // htmx would give up on most codes, and would not wait longer for a socket that opens and is then turned away.
  connection.config.reconnectCodes = [code];
  connection.attempt = failedSockets++;
  if (!socket) return;
  socket = null;
  emit("connection");
  poll();
});

on("visibilitychange", () => {
  bookmark = null;
  if (document.hidden) hiddenAt = Date.now();
  else if (!socket || Math.abs(Date.now() - hiddenAt) > NAP_MS) giveUpSocket();
});

for (const name of ["online", "offline", "woke"]) addEventListener(name, giveUpSocket);
addEventListener("pageshow", (event) => event.persisted && location.reload());
pollTimer = setTimeout(poll, POLL_MS);
