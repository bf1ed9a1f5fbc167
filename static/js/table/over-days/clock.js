// A step that lasts hours: how long is left, and when it closes in the reader's own time. ../clock.js keeps the time.
import { CLOCK, locale } from "../../dusk-time.js";
import { $, on } from "./page.js";

const words = $("#words").dataset;
const closing = new Intl.DateTimeFormat(locale, { weekday: "short", ...CLOCK });
const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

on("long-clock", ({ detail: [clock, seconds] }) => {
  const [whole, { endsAt }] = [Math.ceil(seconds / 60), clock.dataset];
  const [hours, minutes] = [Math.floor(whole / 60), whole % 60];
  const left = (hours ? words.hoursLeft : words.minutesLeft).replace("{hours}", hours).replace("{minutes}", minutes);
  const closes = endsAt ? closing.format(endsAt) : "";
  if (clock.textContent !== `${left} ${closes}`) clock.replaceChildren(part("b", left), " ", part("small", closes));
});
