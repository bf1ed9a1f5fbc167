// Keys and gestures. Each one only presses a button that is on the page.
import { $, $$, on, onClick, onUpdate, prefers } from "./page.js";

const SECOND_DIGIT_MS = 500;
const SWIPE_PIXELS = 12;
const PRESSABLE = "button, a, summary, label, [type=radio], [type=checkbox]";
const TYPABLE = "textarea, select, input:not([type=radio], [type=checkbox])";

let digits = "";
let digitTimer, touch;
let held = false;
let pinned = false;

const keysOf = (element) => element.dataset.key.split(" ");
const isUsable = (element) =>
  !element.matches(":disabled, [aria-disabled=true]") && (element.checkVisibility?.() ?? element.getClientRects().length);
const frontmost = () => $$("dialog[open]").pop() ?? $$("[popover][role=dialog]").find(isUsable);
const keyed = () => $$("[data-key]", frontmost()).filter(isUsable);

function press(key) {
  const element = keyed().find((candidate) => keysOf(candidate).includes(key));
  if (element?.matches(PRESSABLE)) element.click();
  else element?.focus();
  return element;
}

function pressDigit(digit) {
  clearTimeout(digitTimer);
  digits += digit;
  const finish = () => {
    press(digits);
    digits = "";
  };
  const mayGoOn = keyed().flatMap(keysOf).some((key) => key !== digits && key.startsWith(digits));
  if (mayGoOn) digitTimer = setTimeout(finish, SECOND_DIGIT_MS);
  else finish();
}

function peek(isHeld, isPinned = pinned) {
  [held, pinned] = [isHeld, isPinned];
  document.documentElement.classList.toggle("peeking", held || pinned);
  for (const button of $$("[data-peek-toggle]")) button.setAttribute("aria-pressed", pinned);
}

on("keydown", (event) => {
  const { target } = event;
  if (event.key === "Escape") {
    $(".table-title[open]")?.removeAttribute("open");
    if (target.id === "say") target.blur();
  }
  if (target.matches(TYPABLE) || event.ctrlKey || event.metaKey || event.altKey || !prefers("keys")) return;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  if (key === "space") {
    if (target.matches(PRESSABLE) || target.closest("dialog")) return;
    if ($("[data-key~=space]")) event.preventDefault(); // pressed early, it must not scroll the board away
  }
  if (event.repeat) return;
  if (key === "p") peek(true);
  else if (/^\d$/.test(key)) pressDigit(key);
  else if (press(key)) event.preventDefault();
});

on("keyup", ({ key }) => key?.toLowerCase() === "p" && peek(false));

on("pointerdown", ({ target, button, clientX: x, clientY: y }) => {
  if (button) return;
  if (!target.closest(".table-title")) $(".table-title[open]")?.removeAttribute("open");
  if (target.closest("[data-peek]") && !target.closest("[data-peek-toggle]")) peek(true);
  const selector = target.closest("[data-swipe]")?.dataset.swipe;
  touch = selector && { selector, x, y };
});

on("pointerup", ({ target, clientX: x, clientY: y }) => {
  peek(false);
  // A tap on a real button is left to the browser.
  const swiped = touch && Math.hypot(x - touch.x, y - touch.y) > SWIPE_PIXELS;
  const button = touch && (swiped || !target.closest(PRESSABLE)) && $(touch.selector);
  if (button && isUsable(button)) button.click();
  touch = null;
});

// Left to the browser, a swipe starts an unseen fling, and the next tap only stops it.
$("#panel")?.addEventListener("touchmove", (event) => touch && event.preventDefault(), { passive: false });

on("pointercancel", () => peek(false));
for (const name of ["contextmenu", "dragstart"]) {
  on(name, (event) => event.target.closest?.("[data-peek], [data-swipe]") && event.preventDefault());
}

onClick("[data-peek-toggle]", () => peek(false, !pinned));
on("visibilitychange", () => peek(false, false));
addEventListener("blur", () => peek(false));
// The next match's role starts covered.
onUpdate(() => peek(held, pinned && Boolean($("[data-peek-toggle]"))));
