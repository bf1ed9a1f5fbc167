// "Since you were here", and telling the server what has been seen, so that the next one starts from there.
import { isLooking, watchAttention } from "./attention.js";
import { showAround } from "./long-chat.js";
import { placeOffer } from "./offer.js";
import { $, chat, dialog, emit, isOverDays, on, table } from "./page.js";

const REPORT_EVERY_MS = 1000;
const RETRY_MS = 5000;
const SCROLL_REST_MS = 200;

let shownAt = Date.now(); // the page has shown all that had happened by then
let isAsking; // for a digest, so what the page shows meanwhile has not been seen
let sought; // the first unread line, until the chat has it
let reported, unsent, resting;
let sending = Promise.resolve();

const keyOf = (line) => line.dataset.message ?? `${line.dataset.step} ${line.textContent}`;

function send() {
  if (!unsent) return;
  const body = new URLSearchParams(unsent.message ? unsent : { ago: Math.max(0, Date.now() - unsent.at) });
  const headers = { "X-CSRFToken": table.dataset.csrf };
  unsent = null;
  sending = fetch(dialog.dataset.readUrl, { method: "POST", body, headers, keepalive: true }).catch(() => (reported = null));
  resting = setTimeout(() => {
    resting = null;
    send();
  }, REPORT_EVERY_MS);
}

function lastInView() {
  const bottom = chat.scrollTop + chat.clientHeight;
  const isSeen = (line) => line.offsetHeight && line.offsetTop + line.offsetHeight <= bottom;
  return [...chat.querySelectorAll(":scope > [data-message]:not([hidden])")].findLast(isSeen);
}

function report() {
  if (!isOverDays() || !isLooking() || isAsking || dialog.open || sought) return;
  const seen = $("#to-unread .unread-count").textContent ? { message: lastInView()?.dataset.message } : { at: shownAt };
  const mark = seen.message ?? seen.at;
  if (!mark || mark === reported) return;
  [reported, unsent] = [mark, seen];
  if (!resting) send();
}

// Older lines come a moment after the page.
function seek() {
  const line = sought && [...chat.children].find((each) => keyOf(each) === sought.key);
  if (!line) return;
  emit("read-from", line);
  if (sought.opens) {
    $("[data-show-feed=chat]").click();
    const fits = !line.hidden && chat.scrollHeight - line.offsetTop <= chat.clientHeight;
    if (!fits && !table.matches(".talk-open")) $("[data-open-talk]").click();
    chat.focus();
  }
  sought = null;
  showAround(line);
  chat.scrollTop = line.offsetTop;
  chat.dispatchEvent(new Event("scroll")); // even if it was there already
}

// Escape leaves the talk unread.
function leave() {
  const first = $("template", dialog)?.content.firstElementChild;
  if (first && dialog.returnValue !== "skip") {
    sought = { key: keyOf(first), opens: dialog.returnValue === "read" };
    seek();
  } else {
    emit("read-from");
    chat.scrollTop = chat.scrollHeight;
  }
  report();
}

function show() {
  sought = null;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  placeOffer();
}

async function askForDigest() {
  if (isAsking || !isOverDays()) return;
  isAsking = true;
  try {
    await sending;
    const response = await fetch(dialog.dataset.sinceUrl, { headers: { "HX-Request": "true" } });
    if (!response.ok) throw response;
    const html = await response.text();
    isAsking = false;
    if (!html) return report();
    shownAt = Date.now();
    dialog.innerHTML = html;
    show();
  } catch {
    setTimeout(() => {
      isAsking = false;
      askForDigest();
    }, RETRY_MS);
  }
}

// Like the card, these do not stay open for whoever picks the phone up next.
function coverSecrets() {
  $("details[data-secret]")?.removeAttribute("open");
  $("[popover][data-secret]")?.togglePopover(false);
}

export function keepDigest() {
  on("came-back", askForDigest);
  on("visibilitychange", () => {
    coverSecrets();
    send();
  });
  // After the page's own listeners, which count the unread lines.
  document.addEventListener("htmx:after:swap", () => {
    shownAt = Date.now();
    report();
  });
  let scrolling;
  chat.addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(report, SCROLL_REST_MS);
  });
  new ResizeObserver(report).observe(chat);
  new MutationObserver(seek).observe(chat, { childList: true });
  dialog.addEventListener("close", leave);
  watchAttention();
  if (dialog.firstElementChild) show();
  else report();
}
