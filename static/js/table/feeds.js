// The log and the chat: following the newest line, and telling which lines are new.
import { $, $$, onClick, onUpdate, table, words } from "./page.js";
import { announce, caption } from "./voice.js";

const MOST_LINES = 300;
const NEAR_BOTTOM_PIXELS = 40;
const LINES_COMPARED = 4;

const identity = (line) => line.dataset.message ?? line.textContent;

// A poll or a reconnection sends a feed whole, so the new lines are those after the ones that were last.
function linesAfter(tail, lines) {
  for (let end = lines.length; end >= tail.length && tail.length; end--) {
    if (tail.every((text, index) => text === identity(lines[end - tail.length + index]))) return lines.slice(end);
  }
  return lines.slice(-LINES_COMPARED);
}

function watch(feed, onNews) {
  let following = true;
  let tail = [];
  let top = 0;
  const follow = () => following && (feed.scrollTop = feed.scrollHeight);
  feed.addEventListener("scroll", () => {
    if (feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_BOTTOM_PIXELS) following = true;
    else if (feed.scrollTop < top) following = false;
    top = feed.scrollTop;
  });
  new ResizeObserver(follow).observe(feed);
  onUpdate((loading) => {
    while (feed.childElementCount > MOST_LINES) feed.firstElementChild.remove();
    const lines = [...feed.children];
    if (!loading) onNews(linesAfter(tail, lines));
    tail = lines.slice(-LINES_COMPARED).map(identity);
    follow();
  });
}

// A phone has room for one feed.
export function showFeed(name) {
  table.dataset.feed = name;
  if (name === "chat") delete table.dataset.unread;
}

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

watch($("#log"), (lines) => {
  announce(lines.filter((line) => "announce" in line.dataset).map(identity));
  caption(lines.at(-1)?.textContent);
});
watch($("#chat"), (lines) => {
  const messages = lines.filter((line) => line.dataset.message);
  if (messages.length && table.dataset.feed !== "chat") table.dataset.unread = "";
  announce(messages.map((line) => line.textContent), { chat: true });
});
