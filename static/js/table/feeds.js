// The log and the chat: following the newest line, and telling which lines are new.
import { highlightMentions } from "./mentions.js";
import { $, $$, chat, emit, isScreen, on, onClick, onUpdate, table, words } from "./page.js";
import { keepTranscript } from "./transcript.js";
import { isMine, markRead, showUnread } from "./unread.js";
import { announce } from "./voice.js";

const MOST_LOG_LINES = 300;
const NEAR_BOTTOM_PIXELS = 40;
const LINES_COMPARED = 4;
const log = $("#log");
const textOf = (line) => line.textContent;

// A poll or a reconnection sends the log whole, so the new lines are those after the ones that were last.
function linesAfter(tail, lines) {
  for (let end = lines.length; end >= tail.length && tail.length; end--) {
    if (tail.every((text, index) => text === textOf(lines[end - tail.length + index]))) return lines.slice(end);
  }
  return lines.slice(-LINES_COMPARED);
}

// Keeps a feed at its newest line, unless its reader has scrolled back.
function follower(feed, onCaughtUp) {
  let top = 0;
  const self = {
    following: true,
    follow() {
      if (!self.following) return;
      feed.scrollTop = feed.scrollHeight;
      top = feed.scrollTop;
      onCaughtUp?.();
    },
  };
  feed.addEventListener("scroll", () => {
    if (feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_BOTTOM_PIXELS) self.following = true;
    else if (feed.scrollTop < top) self.following = false;
    top = feed.scrollTop;
    if (self.following) onCaughtUp?.();
  });
  new ResizeObserver(self.follow).observe(feed);
  return self;
}

const chatIsInSight = () => !document.hidden && chat.clientHeight >= NEAR_BOTTOM_PIXELS / 2;
const logFollower = follower(log);
const chatFollower = follower(chat, () => chatIsInSight() && markRead());

// A phone has room for one feed.
export function showFeed(name) {
  table.dataset.feed = name;
}

function openTalk(open) {
  table.classList.toggle("talk-open", open);
  for (const button of $$("[data-open-talk]")) button.setAttribute("aria-expanded", open);
}

on("read-from", ({ detail: line }) => {
  chatFollower.following = !line;
  markRead(line?.previousElementSibling);
});
on("visibilitychange", chatFollower.follow);
onClick("#to-unread", () => {
  chatFollower.following = true;
  chatFollower.follow();
  chat.focus();
});
onClick("[data-open-talk]", () => openTalk(!table.matches(".talk-open")));
onClick("#open-chat", () => showFeed("chat"));
onClick("[data-show-feed]", (button) => {
  showFeed(button.dataset.showFeed);
  $(`[data-show-feed]:not([data-show-feed=${table.dataset.feed}])`).focus();
});

let status;
onUpdate(() => {
  const now = $("#banner [data-status]").dataset.status;
  if (now === status) return;
  status = table.dataset.status = now;
  $(".table-board").scrollTop = 0;
  if (now !== "finished") showFeed(now === "open" ? "chat" : table.dataset.mainFeed);
});

let seated = [];
onUpdate(() => {
  const seats = $$(".lobby-seat[id]");
  const arrivals = seated.length ? seats.filter(({ id }) => !seated.includes(id)) : [];
  announce(arrivals.map((seat) => words.arrived.replace("{name}", () => $("bdi", seat).textContent)));
  seated = seats.map(({ id }) => id);
});

// The enlarged talk hides the moves, so it makes way when the game goes on or wants one.
let moment;
onUpdate(() => {
  const now = `${status} ${$("#stage [data-phase]")?.dataset.phase}`;
  const call = $("#panel [data-my-turn]")?.dataset.myTurn;
  if (now !== moment?.now || (call && call !== moment.call)) {
    openTalk(false);
    $("[data-one-phase]")?.close();
  }
  moment = { now, call };
});

let tail = [];
onUpdate((loading) => {
  while (log.childElementCount > MOST_LOG_LINES) log.firstElementChild.remove();
  const lines = [...log.children];
  const newer = loading ? [] : linesAfter(tail, lines);
  if (isScreen) emit("log", newer);
  else announce(newer.filter((line) => "announce" in line.dataset).map(textOf));
  tail = lines.slice(-LINES_COMPARED).map(textOf);
  logFollower.follow();
});

keepTranscript(({ newer = [], others, loading }) => {
  if (isScreen) return emit("talk", newer);
  const messages = newer.filter((line) => line.dataset.message);
  if (others) [...chat.children].reduceRight((isEarlier, line) => line.classList.toggle("earlier", isEarlier) || line.matches(".new-match"), false);
  highlightMentions(others ? $$(".message", chat) : messages);
  announce(messages.map(textOf));
  if (newer.some(isMine)) chatFollower.following = true;
  chatFollower.follow();
  if (loading) markRead();
  else showUnread();
});

// WebKit can lose a feed's place in any new layout, and that must not pass for the reader's scrolling.
onUpdate(chatFollower.follow);
