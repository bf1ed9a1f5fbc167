// Keeps a settings form playable as its pace goes to "Over days" and back.
//   data-days-need  on the pace's field: the values that it then gives other fields
//   data-live-pace  on the same: what it goes back to when one of those is changed
//   data-at-pace    on a field: "days" or "live", the only pace at which it shows
import { holds, set } from "./choices.js";
import "./own-zone.js";

// `changed` has the names of the fields that one edit changed.
export function followPace({ elements }, changed) {
  const { pace } = elements;
  if (pace?.value !== "days") return;
  const needs = Object.entries(JSON.parse(pace.dataset.daysNeed));
  const unmet = needs.filter(([name, value]) => elements[name] && !holds(elements[name], value));
  if (changed.includes("pace")) for (const [name, value] of unmet) set(elements[name], value);
  else if (unmet.some(([name]) => changed.includes(name))) set(pace, pace.dataset.livePace);
}

export function showPace() {
  for (const field of document.querySelectorAll("[data-at-pace]")) {
    const applies = (field.dataset.atPace === "days") === (field.form.elements.pace.value === "days");
    field.closest(".field").hidden = !applies && !field.matches("[aria-invalid]");
    const section = field.closest("fieldset");
    section.hidden = !section.querySelector(".field:not([hidden]), .option");
    if (applies && field.name === "dusk_zone") field.dispatchEvent(new Event("zones-shown", { bubbles: true }));
  }
}

addEventListener("htmx:after:settle", showPace);
showPace();
