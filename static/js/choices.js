// The lobby's illustrated choices fill in the settings form's own fields, and show what those hold.
//   data-sets       on a button: the values that it gives, by field
//   data-also-sets  on a button or a field: more values, which may be changed again while it stays chosen
//   data-readout    on any element: the name of the server's text that it shows
//   data-counts     on a group: the field that its `data-by` buttons step, from `data-least` to `data-most`
export const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const settingsOf = (button) => Object.entries(JSON.parse(button.dataset.sets));
const fieldOf = (counter) => counter.closest("form").elements[counter.dataset.counts];

export const holds = (field, value) => `${field[property(field)]}` === `${value}`;

export function set(field, value) {
  if (holds(field, value)) return;
  field[property(field)] = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function alsoSet({ form, dataset }) {
  for (const [name, value] of Object.entries(JSON.parse(dataset.alsoSets ?? "{}"))) {
    for (const field of form.querySelectorAll(`[name="${name}"]`)) {
      set(field, Array.isArray(value) ? value.includes(field.value) : (value ?? ""));
    }
  }
}

export function showReadouts(form, readouts) {
  for (const [name, text] of Object.entries(readouts)) {
    for (const counter of form.querySelectorAll(`[data-counts="${name}"]`)) counter.dataset.usual = text;
    for (const place of form.querySelectorAll(`[data-readout="${name}"]`)) place.textContent = text;
  }
}

// The usual number may be a range, which counts as its start.
function shownBy(counter) {
  const field = fieldOf(counter);
  return `${Number(field[property(field)]) || counter.dataset.usual || 0}`;
}
const countOf = (counter) => parseInt(shownBy(counter));

export function showChoices() {
  for (const button of document.querySelectorAll("[data-sets]")) {
    const { elements } = button.form;
    button.setAttribute("aria-pressed", settingsOf(button).every(([name, value]) => holds(elements[name], value)));
  }
  for (const counter of document.querySelectorAll("[data-counts]")) {
    const [count, { least, most }] = [countOf(counter), counter.dataset];
    const [output, fewer, more] = counter.querySelectorAll("output, [data-by]");
    if (output.value !== shownBy(counter)) output.value = shownBy(counter);
    counter.classList.toggle("none", !count);
    fewer.setAttribute("aria-disabled", count <= least);
    more.setAttribute("aria-disabled", count >= most);
  }
}

function step(counter, by) {
  const { least, most, usual } = counter.dataset;
  const [field, count] = [fieldOf(counter), Math.min(most, Math.max(least, countOf(counter) + by))];
  // Back at the usual number, it follows the table's size again.
  set(field, field.type === "checkbox" ? count > 0 : `${count}` === usual ? "" : count);
}

function choose(button) {
  for (const [name, value] of settingsOf(button)) set(button.form.elements[name], value);
  alsoSet(button);
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sets], [data-by]");
  if (button?.dataset.by) step(button.closest("[data-counts]"), Number(button.dataset.by));
  else if (button) choose(button);
});
addEventListener("htmx:after:settle", showChoices);
showChoices();
