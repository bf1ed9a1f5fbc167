// Gestures. Each one only presses a button that is on the page.
import { $, isUsable, on, PRESSABLE } from "./page.js";

const SWIPE_PIXELS = 12;

let touch;

on("pointerdown", ({ target, button, clientX: x, clientY: y }) => {
  if (button) return;
  const selector = target.closest("[data-swipe]")?.dataset.swipe;
  touch = selector && { selector, x, y };
});

on("pointerup", ({ target, clientX: x, clientY: y }) => {
  // A tap on a real button is left to the browser.
  const swiped = touch && Math.hypot(x - touch.x, y - touch.y) > SWIPE_PIXELS;
  const button = touch && (swiped || !target.closest(PRESSABLE)) && $(touch.selector);
  if (button && isUsable(button)) button.click();
  touch = null;
});

// Left to the browser, a swipe starts an unseen fling, and the next tap only stops it.
$("#panel")?.addEventListener("touchmove", (event) => touch && event.preventDefault(), { passive: false });

for (const name of ["contextmenu", "dragstart"]) {
  on(name, (event) => event.target.closest?.("[data-peek], [data-swipe]") && event.preventDefault());
}
