// What fills a room between the lines: the sound of the place, and the last ten seconds.
import { $ } from "./page.js";
import { play, playNotes } from "./sounds.js";

const BAR_MS = 2400;
const QUIET = 0.18;
const COUNTED_FROM = 10;
const HEARD_FROM = 5;
const between = (low, high) => low + Math.random() * (high - low);
const chirp = (at, hertz) => [0, 0.11].map((after) => [at + after, 0.08, hertz, hertz * 1.3]);
const cricket = (at) => [0, 0.05, 0.1].map((after) => [at + after, 0.035, 4200]);

// One bar of each, in the form of sounds.js.
const BEDS = {
  day: () => ["sine", [0, 3, 196], [0, 3, 294], ...chirp(between(0, 2), between(1800, 2800))],
  night: () => ["sine", [0, 3, 110], [0, 3, 131], ...cricket(0.2), ...cricket(between(1, 1.6))],
  chase: () => ["triangle", ...[0, 0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.1].map((at, beat) => [at, 0.16, beat % 4 ? 82 : 123, 55])],
};

setInterval(() => {
  const bed = !$("[data-paused]") && BEDS[$("#stage [data-bed]")?.dataset.bed];
  if (bed) playNotes(bed(), QUIET);
}, BAR_MS);

const countdown = $("#countdown");

setInterval(() => {
  const clock = $("#stage .clock[data-ends-at]");
  const left = clock?.dataset.seconds >= COUNTED_FROM && Number(clock.textContent.match(/^0:(\d+)$/)?.[1]);
  const shown = left && left <= COUNTED_FROM ? `${left}` : "";
  if (shown === countdown.textContent) return;
  countdown.textContent = shown;
  if (shown && left <= HEARD_FROM) play("vote");
}, 125);
