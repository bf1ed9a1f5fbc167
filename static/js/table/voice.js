// Says what happened: to a screen reader on a player's page, and aloud with captions on a shared screen.
import { $, $$, isScreen, on, onClick, prefers } from "./page.js";

const PAUSE_MS = 2500;
const MOST_LINES = 5;
const STALE_MS = 6000;
const SHORTEST_CAPTION_MS = 1200;
const READING_MS_A_LETTER = 45;
const SILENCE_MS = 1000;
const announcer = $("#announcer");
const speech = window.speechSynthesis;
let unspoken = [];
let timer, narrating, allowed;

function write(lines) {
  announcer.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

// Lines that come in a rush are gathered, and only the latest are read. A call to move is never dropped.
function flush() {
  const lines = unspoken.filter(({ urgent }, index) => urgent || index >= unspoken.length - MOST_LINES);
  unspoken = [];
  timer = lines.length && setTimeout(flush, PAUSE_MS);
  if (timer) write([...new Set(lines.map(({ text }) => text))]);
}

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function speak(text) {
  if (!speech || !prefers("sound")) return;
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = document.documentElement.lang;
    utterance.onend = utterance.onerror = resolve;
    speech.speak(utterance);
  });
}

// Browsers speak only after a click or a key press. Chrome says so, and iOS says nothing at all.
function askForVoice() {
  const ask = () => ($("#allow-voice").hidden = allowed || !prefers("sound"));
  const silence = setTimeout(ask, SILENCE_MS);
  const probe = new SpeechSynthesisUtterance("");
  probe.onstart = probe.onend = probe.onerror = ({ error }) => (error === "not-allowed" ? ask() : clearTimeout(silence));
  speech.speak(probe);
}

// iOS lifts its ban only if speak() is called during the gesture itself.
function allowVoice() {
  if (!allowed) speech.speak(new SpeechSynthesisUtterance(""));
  allowed = $("#allow-voice").hidden = true;
}

// One caption at a time, for as long as it takes to read and to say. Lines that the game has left behind are skipped.
async function narrate() {
  narrating = true;
  while (unspoken.length) {
    const { text, at } = unspoken.shift();
    if (unspoken.at(-1)?.at > at && Date.now() - at > STALE_MS) continue;
    write([text]);
    const reading = Math.max(SHORTEST_CAPTION_MS, text.length * READING_MS_A_LETTER);
    // Some voices never report their end.
    await Promise.all([wait(reading), Promise.race([speak(text), wait(reading * 3)])]);
  }
  narrating = false;
}

export function announce(lines, { urgent = false } = {}) {
  if (!lines.length) return;
  const at = Date.now();
  unspoken.push(...lines.map((text) => ({ text, at, urgent })));
  if (!isScreen) timer ||= setTimeout(flush);
  else if (!narrating) narrate();
}

// Between spoken lines, a shared screen shows the latest move in silence.
export function caption(text) {
  if (!isScreen || !text || narrating) return;
  write([text]);
  announcer.firstChild.ariaHidden = "true";
}

if (isScreen) {
  write($$("#log > *").slice(-1).map((line) => line.textContent));
}

if (isScreen && speech) {
  askForVoice();
  on("click", allowVoice);
  onClick("[data-preference=sound]", () => speech.cancel());
}
