// The lobby's illustrated choices fill in the settings form's own fields, and show what those hold.
//   data-sets    on a button: the values that it gives, by field
//   data-counts  on a group: the field that its `data-by` buttons step, from `data-least` to `data-most`
export const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const settingsOf = (button) => Object.entries(JSON.parse(button.dataset.sets));
const fieldOf = (counter) => counter.closest("form").elements[counter.dataset.counts];

function set(field, value) {
  if (`${field[property(field)]}` === `${value}`) return;
  field[property(field)] = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function countOf(counter) {
  const field = fieldOf(counter);
  return Number(field[property(field)]) || Number(counter.dataset.usual);
}

export function showChoices() {
  for (const button of document.querySelectorAll("[data-sets]")) {
    const { elements } = button.form;
    const holds = ([name, value]) => `${elements[name][property(elements[name])]}` === `${value}`;
    button.setAttribute("aria-pressed", settingsOf(button).every(holds));
  }
  for (const counter of document.querySelectorAll("[data-counts]")) {
    const [count, { least, most }] = [countOf(counter), counter.dataset];
    const [output, fewer, more] = counter.querySelectorAll("output, [data-by]");
    if (output.value !== `${count}`) output.value = count;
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

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sets], [data-by]");
  if (button?.dataset.by) step(button.closest("[data-counts]"), Number(button.dataset.by));
  else if (button) for (const [name, value] of settingsOf(button)) set(button.form.elements[name], value);
});
addEventListener("htmx:after:settle", showChoices);
showChoices();
