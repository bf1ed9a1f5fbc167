// Marks the chat's lines that came while it was out of sight, or scrolled back.
import { $, $$, chat, table } from "./page.js";

let lastRead, first;

// Typed or tapped: a line of either kind starts with its speaker.
export const isMine = (line) => $(".author, b", line)?.textContent === $("#say").dataset.me;

// Where the log is the main feed, or people share a room, the narrator's lines have been told already.
const isNews = (line) => (line.dataset.message || (table.dataset.mainFeed === "chat" && !$("[data-quiet]"))) && !line.matches(".no-news");
const counts = (line) => isNews(line) && !isMine(line);

// The rule above the first of them stays after they are read, to show where to begin.
export function showUnread() {
  if (lastRead && !lastRead.isConnected) lastRead = chat.lastElementChild; // a new match has cleared it away
  const lines = [...chat.children];
  const unread = lines.slice(lines.indexOf(lastRead) + 1).filter(counts);
  const count = `${unread.length || ""}`;
  for (const badge of $$(".unread-count")) if (badge.textContent !== count) badge.textContent = count;
  if (!unread.length) return;
  first?.classList.remove("first-unread");
  first = unread[0];
  first.classList.add("first-unread");
}

export function markRead(upTo = chat.lastElementChild) {
  lastRead = upTo;
  showUnread();
}
