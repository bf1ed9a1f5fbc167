// What a typed line was taken to mean stays long enough to be read and taken back, and then makes way.
import { $, onUpdate } from "./page.js";

const HEARD_SHOWN_MS = 15000;
const heardBar = $("#understood");
let heardLine, heardTimer;

// It waits for someone who is reaching for it, and through a pause, in which nothing can be taken back.
function makeWay() {
  if ($(":focus, :disabled", heardBar)) heardTimer = setTimeout(makeWay, HEARD_SHOWN_MS);
  else heardBar.classList.add("stale");
}

function showAnyNewLine() {
  const now = $("[data-line]", heardBar)?.dataset.line;
  if (now === heardLine) return;
  heardLine = now;
  heardBar.classList.remove("stale");
  clearTimeout(heardTimer);
  heardTimer = setTimeout(makeWay, HEARD_SHOWN_MS);
}

onUpdate(showAnyNewLine);
