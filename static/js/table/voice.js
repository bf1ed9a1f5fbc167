// Says what happened to a screen reader. A shared screen leaves that to narrator.js.
import { $, create, emit, isScreen } from "./page.js";

const PAUSE_MS = 2500;
const MOST_LINES = 5;
let unspoken = [];
let timer;

export const write = (lines) => $("#announcer").replaceChildren(...lines.map((textContent) => create("p", { textContent })));

// Lines that come in a rush are gathered, and only the latest are read. A call to move is never dropped.
function flush() {
  const lines = unspoken.filter(({ urgent }, index) => urgent || index >= unspoken.length - MOST_LINES);
  unspoken = [];
  timer = lines.length && setTimeout(flush, PAUSE_MS);
  if (timer) write([...new Set(lines.map(({ text }) => text))]);
}

export function announce(lines, { urgent = false } = {}) {
  if (isScreen) return emit("news", lines);
  unspoken.push(...lines.map((text) => ({ text, urgent })));
  if (lines.length) timer ||= setTimeout(flush);
}
