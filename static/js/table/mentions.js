// Whom an "@name" means. `mentioned_seats` in games/services/match/chat.py reads them the same way.
import { $, $$ } from "./page.js";

export const plain = (text) => text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase();
export const namesAtTable = () => $$("#people [data-name]").map((person) => person.dataset.name);

// Scripts that put no space between words may run on after a name.
const runsOn = (name, rest) => /[\0-\x7f]$/.test(name) && /^[\p{L}\p{N}]/u.test(rest.slice(name.length));

// The longest name that fits is the one meant.
export function highlightMentions(messages) {
  const me = plain($("#say").dataset.me);
  const names = namesAtTable().map(plain).sort((one, other) => other.length - one.length);
  const meant = (rest) => names.find((name) => rest.startsWith(name) && !runsOn(name, rest));
  for (const message of messages) {
    const mentions = plain(message.lastElementChild.textContent).split("@").slice(1);
    message.classList.toggle("for-me", mentions.some((rest) => meant(rest) === me));
  }
}
