// Shows on a settings form what follows from each edit, so that what is saved is what was seen.
//   data-brings    on a field: values that other fields take while it is ticked, or differs from what it showed
//   data-settings  on the form: where to ask for the figures that the chosen rules put in force, if they have any
import { alsoSet, property, showChoices, showReadouts } from "./choices.js";
import { followPace, showPace } from "./pace.js";

const PAUSE_MS = 150;
const displaced = new WeakMap(); // a field's own value, while it holds one that was brought
let asking;

const broughtBy = (field) => JSON.parse(field.dataset.brings ?? "{}");
const isBringing = (field) => (field.type === "checkbox" ? field.checked : field.value !== field.defaultValue);

function bring(source) {
  const { form } = source;
  const bringers = [...form.querySelectorAll("[data-brings]")].filter(isBringing);
  const changed = [];
  for (const [name, value] of Object.entries(broughtBy(source))) {
    const field = form.elements[name];
    const held = property(field);
    if (bringers.some((bringer) => name in broughtBy(bringer))) {
      if (field[held] !== value) displaced.set(field, field[held]);
      field[held] = value;
      if (displaced.has(field)) changed.push(field.labels[0].textContent.trim());
    } else if (displaced.has(field)) {
      field[held] = displaced.get(field);
      displaced.delete(field);
    }
  }
  tell(source, changed);
}

// The fields that changed may be out of sight.
function tell(source, labels) {
  // A field under a closed "More" has a choice that stands for it.
  const choice = source.closest("details:not([open])") && source.form.querySelector(`[data-sets*='"${source.name}"']`);
  const box = choice?.closest("fieldset") ?? source.closest(".field");
  const note = box.querySelector("[role=alert]");
  if (!labels.length) return note?.remove();
  if (note) return;
  const textContent = `${source.form.elements.followed.dataset.alsoChanged} ${labels.join(" · ")}`;
  box.append(Object.assign(document.createElement("div"), { className: "notice", role: "alert", textContent }));
  if (source.type === "checkbox") box.scrollIntoView({ block: "nearest" });
}

async function showInForce(form) {
  form.elements.followed.value = "1"; // so the server takes the choice of rules at its word
  asking?.abort();
  if (!form.dataset.settings) return;
  const { signal } = (asking = new AbortController());
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const typed = new URLSearchParams(new FormData(form));
  typed.delete("csrfmiddlewaretoken");
  try {
    const response = await fetch(`${form.dataset.settings}&${typed}`, { signal });
    const { readouts = {}, ...values } = await response.json();
    showReadouts(form, readouts);
    for (const [name, value] of Object.entries(values)) {
      const field = form.elements[name];
      field.value = field.defaultValue = value ?? "";
      tell(field, []);
    }
    showChoices();
  } catch {
    // A later edit asks again. The rules that are chosen are saved, whatever these fields show.
  }
}

function follow(field) {
  displaced.delete(field);
  if (field.dataset.brings) bring(field);
  alsoSet(field);
  followPace(field.form, [field.name, ...Object.keys(broughtBy(field))]);
  showPace();
  showInForce(field.form);
  showChoices();
}

addEventListener("input", ({ target }) => target.form?.matches("[data-settings]") && follow(target));
addEventListener("htmx:after:settle", ({ target }) => target.id === "settings" && target.querySelector("[aria-invalid]")?.focus());
addEventListener("reseated", () => document.querySelectorAll("[data-settings]").forEach(showInForce));

// The lobby fetches this script with its form, which may have been edited in the meantime.
for (const field of document.querySelectorAll("[data-settings] :is(input, option)")) {
  const edited = field.matches("option")
    ? field.selected !== field.defaultSelected
    : field[property(field)] !== (field.type === "checkbox" ? field.defaultChecked : field.defaultValue);
  if (edited) follow(field.closest("select") ?? field);
}
