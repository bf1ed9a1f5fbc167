// On a shared screen, what someone says stands at their face.
import { $, $$, create, on, onUpdate } from "./page.js";

const MOST_AT_ONCE = 2;
const MOST_LETTERS = 140;
const SHORTEST_MS = 3000;
const READING_MS_A_LETTER = 60;
const bubbles = $("#bubbles");
let phase;

// A tapped line names its speaker's seat, and a typed one has their name.
function speechOf(line) {
  const tapped = $("[data-speaker]", line);
  if (tapped) return { text: tapped.textContent, seat: $(`#stage li[data-seat="${tapped.dataset.speaker}"]`) };
  const name = $(".author", line)?.textContent;
  const seat = $$("#stage li bdi").find((each) => each.textContent === name)?.closest("li");
  return { text: line.lastElementChild?.textContent, seat };
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function show({ text, seat }) {
  const face = $(".avatar", seat).getBoundingClientRect();
  const letters = [...text];
  const bubble = create("p", { textContent: letters.slice(0, MOST_LETTERS).join("") + (letters[MOST_LETTERS] ? "…" : "") });
  // It opens towards the middle of the screen.
  const [across, down] = [face.left < innerWidth / 2 ? "left" : "right", face.top < innerHeight / 2 ? "top" : "bottom"];
  bubble.className = `from-${down}-${across}`;
  bubble.style[across] = `${across === "left" ? face.right : innerWidth - face.left}px`;
  bubble.style[down] = `${(down === "top" ? face.top : innerHeight - face.bottom) + face.height / 2}px`;
  bubbles.append(bubble);
  for (const [age, older] of [...bubbles.children].reverse().entries()) {
    if (age >= MOST_AT_ONCE || (age && overlap(older.getBoundingClientRect(), bubble.getBoundingClientRect()))) older.remove();
  }
  setTimeout(() => bubble.remove(), Math.max(SHORTEST_MS, bubble.textContent.length * READING_MS_A_LETTER));
}

onUpdate(() => {
  const now = $("#stage > *").className;
  if (now !== phase) bubbles.replaceChildren();
  phase = now;
});

on("talk", ({ detail: lines }) => lines.map(speechOf).filter(({ seat }) => seat?.offsetParent).slice(-MOST_AT_ONCE).forEach(show));
