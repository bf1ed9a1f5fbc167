// A tap shows its effect at once, as pending. `aria-pressed` keeps to what the server said, so a refusal undoes nothing.
import { outbox, standing } from "./outbox.js";
import { $$, on } from "./page.js";

const PRESSED = "[aria-pressed=true]";
const STATES = {
  open: ":enabled",
  on: `${PRESSED}:not([data-as]), [data-as=on]`,
  waiting: "[data-waiting]",
  focus: ":focus-visible",
};
const asking = new Map(); // the button of each request that is on its way, other than moves

function fieldsOf(button) {
  const fields = new URLSearchParams(new FormData(button.form));
  if (button.name) fields.append(button.name, button.value);
  return `${fields}`;
}

function mark(button, shownAs = button.matches(PRESSED) ? "off" : "on") {
  button.dataset.waiting = "";
  if (button.matches("[aria-pressed]")) button.dataset.as = shownAs;
}

// One of several choices takes the place of the last.
function markChoice(button) {
  const groupOf = (each) => each.closest("[data-choice]") ?? each.form;
  for (const rival of $$(`[data-move] ${PRESSED}`)) if (groupOf(rival) === groupOf(button)) rival.dataset.as = "off";
  mark(button, "on");
}

export function showPending() {
  for (const { dataset } of $$("[data-waiting], [data-as]")) for (const name of ["waiting", "as"]) delete dataset[name];
  for (const button of asking.values()) mark(button);
  const moves = standing(outbox.waiting).map((move) => move.fields);
  for (const button of moves.length ? $$("form[data-move] [type=submit]") : []) {
    if (moves.includes(fieldsOf(button))) (button.name ? markChoice : mark)(button);
  }
  showOnBoard();
}

// A face on the shared board may stand in for a button that is out of sight, and then shows that button's state.
function showOnBoard() {
  for (const { control, dataset } of $$("#stage label[for]")) {
    const states = Object.keys(STATES).filter((state) => control?.matches(STATES[state])).join(" ");
    if (dataset.pick !== states) dataset.pick = states;
  }
}

for (const name of ["focusin", "focusout"]) on(name, showOnBoard);

on("htmx:before:request", ({ target, detail: { ctx } }) => {
  const button = ctx.request.submitter ?? target;
  if (ctx.move || ctx.request.method !== "POST" || !button.matches("button")) return;
  asking.set(ctx, button);
  showPending();
});

on("htmx:finally:request", ({ detail: { ctx } }) => asking.delete(ctx) && showPending());
