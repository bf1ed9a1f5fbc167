// Keeps a chat of thousands of lines quick. Only those near the view are laid out, and margins stand in for the rest.
import { chat, on } from "./page.js";

const MOST_SHOWN_WHOLE = 300;
const SHOWN_AROUND = 12; // lines beyond each end of the view: few, as each new face is slow to draw
const USUAL_PIXELS = 44;
const NEAR_PIXELS = 200;
const heights = new WeakMap();
const faces = new WeakMap(); // taken off older lines until they are shown, or thousands would load at once
let shown = [];

const heightOf = (line) => heights.get(line) ?? USUAL_PIXELS;
const heightOfAll = (lines) => lines.reduce((sum, line) => sum + heightOf(line), 0);
const bottomOf = (line) => line.offsetTop + line.offsetHeight;

export function showAround(line) {
  const lines = [...chat.children];
  const isLong = lines.length > MOST_SHOWN_WHOLE;
  chat.parentNode.classList.toggle("long", isLong);
  const inView = Math.ceil(chat.clientHeight / (USUAL_PIXELS / 2));
  const top = Math.min(lines.indexOf(line), lines.length - inView);
  const [from, to] = isLong ? [Math.max(0, top - SHOWN_AROUND), top + inView + SHOWN_AROUND] : [0, lines.length];
  for (const each of shown) if (each.offsetHeight) heights.set(each, each.offsetHeight);
  for (const each of [shown[0], shown.at(-1)]) each?.style.removeProperty("margin-block");
  lines.forEach((each, number) => each.toggleAttribute("hidden", number < from || number >= to));
  for (const each of lines.slice(from, to)) {
    if (faces.has(each)) each.prepend(faces.get(each));
    faces.delete(each);
  }
  shown = isLong ? lines.slice(from, to) : [];
  if (!isLong) return;
  shown[0].style.marginBlock = `${heightOfAll(lines.slice(0, from))}px 0`;
  shown.at(-1).style.marginBlock = `0 ${heightOfAll(lines.slice(to))}px`;
}

// The line at the top of the view, and how far it is scrolled out of it. After a jump, it is one that is not laid out.
function placeRead() {
  const { scrollTop, clientHeight } = chat;
  const lines = [...chat.children];
  const line = lines.find((each) => !each.hidden && bottomOf(each) > scrollTop);
  if (line?.offsetTop < scrollTop + clientHeight) return [line, scrollTop - line.offsetTop];
  let bottom = 0;
  return [lines.find((each) => (bottom += heightOf(each)) > scrollTop) ?? lines.at(-1), 0];
}

function slide() {
  if (chat.childElementCount <= MOST_SHOWN_WHOLE && !chat.parentNode.matches(".long")) return;
  const isAtEnd = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 2;
  const [line, past] = isAtEnd ? [chat.lastElementChild] : placeRead();
  showAround(line);
  const top = isAtEnd ? chat.scrollHeight : line.offsetTop + past;
  if (Math.abs(chat.scrollTop - top) >= 1) chat.scrollTop = top; // setting it ends a phone's fling
}

function slideNearAnEdge() {
  const [first, last] = [shown[0], shown.at(-1)];
  const nearTop = first?.previousElementSibling && first.offsetTop > chat.scrollTop - NEAR_PIXELS;
  const nearBottom = last?.nextElementSibling && bottomOf(last) < chat.scrollTop + chat.clientHeight + NEAR_PIXELS;
  if (nearTop || nearBottom) slide();
}

export function keepChatQuick() {
  on("earlier-lines", ({ detail: content }) => {
    chat.parentNode.classList.add("long");
    for (const line of content.children) line.hidden = true;
    for (const face of content.querySelectorAll(".message > .avatar")) {
      faces.set(face.parentNode, face);
      face.remove();
    }
  });
  chat.addEventListener("scroll", slideNearAnEdge);
  new ResizeObserver(slideNearAnEdge).observe(chat);
  new MutationObserver(slide).observe(chat, { childList: true });
  slide();
}
