// Words the hour of dusk, which is set by one place's clock, in the reader's own time. See presenters/over_days.py.
const QUARTER_MS = 900000; // every zone is a whole number of these from any other
const QUARTERS = 200; // two days' worth, as summer time may skip the hour on one
const { lang } = document.documentElement;
const known = {};

export const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang; // 20:00 or 8 PM
export const CLOCK = { hour: "numeric", minute: "2-digit" };

function nextDusk({ duskHour, duskZone }) {
  try {
    const there = new Intl.DateTimeFormat("en-GB", { ...CLOCK, hourCycle: "h23", timeZone: duskZone });
    const times = Array.from({ length: QUARTERS }, (_, n) => (Math.ceil(Date.now() / QUARTER_MS) + n) * QUARTER_MS);
    const dusk = times.find((time) => there.format(time).replace(/^0(?=\d)/, "") === `${duskHour}:00`);
    return new Intl.DateTimeFormat(locale, CLOCK).format(dusk);
  } catch {} // a zone that is newer than the browser keeps the server's words
}

function reword() {
  for (const place of document.querySelectorAll("[data-dusk-hour]")) {
    const { duskHour, duskZone } = place.dataset;
    const text = (known[`${duskHour} ${duskZone}`] ??= nextDusk(place.dataset));
    if (text && place.textContent !== text) place.textContent = text;
  }
}

document.addEventListener("htmx:after:swap", reword);
reword();
