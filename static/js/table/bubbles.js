// On a shared screen, what someone says stands at their face. Each waits for room, and for a moment to end.
import { $, $$, create, on } from "./page.js";
import { wordsOf } from "./words.js";

const MOST_AT_ONCE = 2;
const MOST_LETTERS = 140;
const SHORTEST_MS = 3000;
const READING_MS_A_LETTER = 50;
const STALE_MS = 15000;
const LOOK_MS = 250;
const bubbles = $("#bubbles");
let waiting = [];
let isCatchingUp, match;

// A tapped line names its speaker's seat, and a typed one has their name, as a seat has its own first.
function speechOf(line) {
  const [tapped, name] = [$("[data-speaker]", line), $(".author", line)?.textContent];
  const seat = tapped?.dataset.speaker ?? $$("#stage li[data-seat]").find((each) => $("bdi", each).textContent === name)?.dataset.seat;
  return { seat, text: seat && wordsOf(tapped ?? line.lastElementChild), at: Date.now() };
}

const faceOf = (seat) => $(`#stage li[data-seat="${seat}"] .avatar`);
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// It opens towards the middle of the screen.
function bubbleFor({ text, seat }) {
  const face = faceOf(seat).getBoundingClientRect();
  const letters = [...text];
  const bubble = create("p", { textContent: letters.slice(0, MOST_LETTERS).join("") + (letters[MOST_LETTERS] ? "…" : "") });
  const [across, down] = [face.left < innerWidth / 2 ? "left" : "right", face.top < innerHeight / 2 ? "top" : "bottom"];
  bubble.className = `from-${down}-${across}`;
  bubble.style[across] = `${across === "left" ? face.right : innerWidth - face.left}px`;
  bubble.style[down] = `${(down === "top" ? face.top : innerHeight - face.bottom) + face.height / 2}px`;
  return bubble;
}

function showNext() {
  waiting = waiting.filter(({ seat, at }) => faceOf(seat) && Date.now() - at < STALE_MS);
  const shown = [...bubbles.children].map((each) => each.getBoundingClientRect());
  if (!waiting.length || shown.length >= MOST_AT_ONCE || $(".moment:not(.over)")) return;
  const bubble = bubbles.appendChild(bubbleFor(waiting[0]));
  if (shown.some((box) => overlap(box, bubble.getBoundingClientRect()))) return bubble.remove();
  waiting.shift();
  setTimeout(() => bubble.remove(), Math.max(SHORTEST_MS, bubble.textContent.length * READING_MS_A_LETTER));
}

// The first talk of a connection is what was missed.
on("connection", () => (isCatchingUp = true));
on("talk", ({ detail: newer }) => {
  const { status, hash } = $("#banner [data-hash]").dataset;
  if (status === "playing" && hash !== match) {
    match = hash; // a claim from the last match would pass for one in this
    waiting = [];
    bubbles.replaceChildren();
  } else if (!isCatchingUp) waiting.push(...newer.map(speechOf));
  isCatchingUp = false;
});

setInterval(() => waiting.length && showNext(), LOOK_MS);
