// A look at a secret: while a finger or P is down, or for a few seconds after a tap.
import { isShortcut, shortcutOf } from "./keys.js";
import { $, $$, on, onUpdate } from "./page.js";

const PINNED_MS = 8000;
const LONGEST_TAP_MS = 400;

let held = false;
let pinned = false;
let pinTimer, pressedAt;

function showPeek() {
  document.documentElement.classList.toggle("peeking", held || pinned);
  for (const button of $$("[data-peek-toggle]")) button.setAttribute("aria-pressed", pinned);
}

function hold(isHeld) {
  held = isHeld;
  showPeek();
}

function pin(isPinned) {
  pinned = isPinned;
  clearTimeout(pinTimer);
  if (pinned) pinTimer = setTimeout(pin, PINNED_MS, false);
  hold(false);
}

on("keydown", (event) => {
  if (event.key === "Escape") pin(false);
  else if (isShortcut(event) && shortcutOf(event) === "p" && !event.repeat) hold(true);
});
on("keyup", (event) => shortcutOf(event) === "p" && hold(false));

on("pointerdown", ({ target, button, timeStamp }) => {
  if (button) return;
  pressedAt = timeStamp;
  if (target.closest("[data-peek]")) hold(true);
  else pin(false);
});
for (const name of ["pointerup", "pointercancel"]) on(name, () => hold(false));

// One button may do both, and the end of a hold is no tap.
on("click", ({ target, detail, timeStamp }) => {
  if (target.closest("[data-peek-toggle]")) pin(!pinned && !(detail && timeStamp - pressedAt > LONGEST_TAP_MS));
});
on("visibilitychange", () => pin(false));
addEventListener("blur", () => hold(false));
// The next match's role starts covered.
onUpdate(() => (pinned && !$("[data-peek-toggle]") ? pin(false) : showPeek()));
