// Says what happened: to a screen reader on a player's page, and aloud with captions on a shared screen.
import { $, isScreen, on, onClick, prefers, words } from "./page.js";

const PAUSE_MS = 2500;
const MOST_LINES = 4;
const announcer = $("#announcer");
const speech = window.speechSynthesis;
let waiting = [];
let timer;

function write(lines) {
  announcer.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

// Lines that come in a rush are gathered, and only the latest are read. A call to move is never dropped.
function flush() {
  const lines = waiting.filter((line, index) => line === words.yourTurn || index >= waiting.length - MOST_LINES);
  waiting = [];
  timer = lines.length && setTimeout(flush, PAUSE_MS);
  if (timer) write([...new Set(lines)]);
}

function speak(lines) {
  if (!speech || !prefers("sound")) return;
  if (speech.pending) speech.cancel(); // the voice must not fall behind the game
  const utterance = new SpeechSynthesisUtterance(lines.join(" "));
  utterance.lang = document.documentElement.lang;
  utterance.onerror = ({ error }) => ($("#allow-voice").hidden = error !== "not-allowed");
  speech.speak(utterance);
}

export function announce(lines, { chat = false } = {}) {
  if (!lines.length || (isScreen && chat)) return;
  if (isScreen) {
    write(lines.slice(-MOST_LINES));
    speak(lines.slice(-MOST_LINES));
  } else {
    waiting.push(...lines);
    timer ||= setTimeout(flush);
  }
}

if (isScreen) {
  // Browsers speak only after a click or a key press.
  for (const name of ["click", "keydown"]) on(name, () => ($("#allow-voice").hidden = true));
  onClick("[data-preference=sound]", () => speech?.cancel());
}
