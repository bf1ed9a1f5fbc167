// A shared screen reads the game aloud, with captions.
import { $, $$, on, onClick, prefers, toast } from "./page.js";
import { say, speech } from "./speech.js";
import { write } from "./voice.js";
import { wordsOf } from "./words.js";

const STALE_MS = 6000;
const SHORTEST_CAPTION_MS = 1200;
const READING_MS_A_LETTER = 45;
const SILENCE_MS = 1000;
const unspoken = [];
let narrating, allowed, isVoiceless;

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function speak(text) {
  if (!prefers("sound") || (await say(text)) || isVoiceless) return;
  isVoiceless = true;
  toast($("#allow-voice").dataset.noVoice, "warn");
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

const endOfMoment = () => $(".moment:not(.over)")?.getAnimations()[0]?.finished.catch(() => {});

// Someone's own words stand in a bubble, so their caption is for screen readers alone.
function caption(text, isSpeech) {
  write([text]);
  $("#announcer p").classList.toggle("visually-hidden", Boolean(isSpeech));
}

// One caption at a time, for as long as it takes to read, to say and to show. Lines left behind are skipped.
async function narrate() {
  narrating = true;
  while (unspoken.length) {
    const { text, at, isSpeech } = unspoken.shift();
    if (unspoken.at(-1)?.at > at && Date.now() - at > STALE_MS) continue;
    caption(text, isSpeech);
    const reading = Math.max(SHORTEST_CAPTION_MS, text.length * READING_MS_A_LETTER);
    // Some voices never report their end.
    await Promise.all([wait(reading), Promise.race([speak(text), wait(reading * 3)]), endOfMoment()]);
  }
  narrating = false;
}

function tell(lines) {
  const at = Date.now();
  unspoken.push(...lines.map((line) => ({ ...line, at })));
  if (!narrating) narrate();
}

const told = (line) => ({ text: wordsOf(line), isSpeech: $("[data-speaker]", line) });

on("news", ({ detail }) => tell(detail.map((text) => ({ text }))));

// Between spoken lines, the latest move shows in silence.
on("log", ({ detail: lines }) => {
  tell(lines.filter((line) => "announce" in line.dataset).map(told));
  const latest = lines.map(told).findLast(({ isSpeech }) => !isSpeech);
  if (narrating || !latest) return;
  write([latest.text]);
  $("#announcer p").ariaHidden = "true";
});

// A moment must not come with the words of the talk before it.
on("htmx:before:swap", ({ detail: { tasks } }) => {
  if (tasks.some(({ target }) => target?.id === "moments")) unspoken.length = 0;
});

write($$("#log > :not(:has([data-speaker]))").slice(-1).map(wordsOf));

if (speech) {
  askForVoice();
  on("click", allowVoice);
  onClick("[data-preference=sound]", () => speech.cancel());
}
