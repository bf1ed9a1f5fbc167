// Small synthesized sounds, so that there is nothing to download.
import { $, isScreen, on, prefers } from "./page.js";

// A wave, then notes of [seconds from the start, seconds long, hertz, hertz at the end].
const taps = (count, gap, hertz) => Array.from({ length: count }, (_, n) => [n * gap, 0.1, hertz, hertz / 2]);
const SOUNDS = {
  turn: ["sine", [0, 0.15, 660], [0.12, 0.3, 880]],
  roll: ["triangle", [0, 0.04, 520, 260], [0.07, 0.04, 640, 300], [0.15, 0.04, 460, 240], [0.25, 0.06, 580, 200]],
  card: ["triangle", [0, 0.12, 300, 1400], [0.12, 0.15, 1050]],
  hop: ["sine", [0, 0.1, 330, 620]],
  growl: ["sawtooth", [0, 0.5, 85, 55], [0, 0.5, 91, 58]],
  jam: ["square", [0, 0.1, 196], [0.2, 0.1, 233], [0.4, 0.1, 277], [0.95, 0.4, 130, 45]],
  eat: ["square", [0, 0.1, 170, 60], [0.16, 0.1, 150, 55], [0.32, 0.25, 120, 45]],
  win: ["triangle", [0, 0.18, 523], [0.14, 0.18, 659], [0.28, 0.18, 784], [0.42, 0.6, 1047]],
  lose: ["triangle", [0, 0.3, 392], [0.28, 0.3, 349], [0.56, 0.7, 311, 262]],
  dusk: ["sine", [0, 0.4, 440, 392], [0.45, 0.9, 330, 294]],
  deal: ["triangle", ...taps(10, 0.15, 1050)],
  count: ["triangle", ...taps(9, 0.2, 420), [2, 0.8, 98], [2, 0.8, 147]],
  sunrise: ["sine", ...taps(8, 0.25, 170), [2.2, 0.1, 1400, 2000], [2.4, 0.25, 1900, 1500]],
  kill: ["triangle", ...taps(8, 0.25, 170), [2.2, 0.8, 196, 98]],
  reveal: ["triangle", ...taps(10, 0.3, 520), [3.2, 0.8, 196], [3.2, 0.8, 294]],
  vote: ["triangle", [0, 0.08, 420, 300]],
  out: ["triangle", [0, 0.8, 196, 98], [0, 0.8, 233, 117]],
};

let audio;

// Browsers allow sound only after a click or a key press.
for (const name of ["click", "keydown"]) {
  on(name, () => {
    if (!prefers("sound") || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

// Phones leave the sound to a TV that is on. Outside a living room they may be far from it, so they still chime.
export function play(name) {
  if (!isScreen && navigator.maxTouchPoints && $(name === "turn" ? "[data-tv=room]" : "[data-tv]")) return;
  if (SOUNDS[name]) playNotes(SOUNDS[name]);
}

export function playNotes([type, ...notes], loudness = 1) {
  if (audio?.state !== "running" || !prefers("sound")) return;
  for (const [after, length, frequency, last = frequency] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(last, start + length);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime((["square", "sawtooth"].includes(type) ? 0.06 : 0.18) * loudness, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
