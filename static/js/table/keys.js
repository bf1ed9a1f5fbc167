// Shortcuts. Each one only presses a button that is on the page.
import { $, $$, isUsable, on, prefers, PRESSABLE } from "./page.js";

const SECOND_DIGIT_MS = 500;
const TYPABLE = "textarea, select, input:not([type=radio], [type=checkbox])";

let digits = "";
let digitTimer;
let clicked = null; // it has the focus only because a pointer pressed it

// A Latin letter counts wherever the layout puts it. Other scripts' letters, and digits that need Shift, go by place.
export function shortcutOf({ key = "", code = "", shiftKey }) {
  if (key === " ") return "space";
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit") && !shiftKey) return code.slice(5);
  if (!/[^\p{ASCII}\p{Script=Latin}]/u.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

export const isShortcut = ({ target, ctrlKey, metaKey, altKey }) =>
  !(target.matches(TYPABLE) || ctrlKey || metaKey || altKey) && prefers("keys");

const keysOf = (element) => element.dataset.key.split(" ");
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

on("pointerdown", ({ target }) => (clicked = target.closest(PRESSABLE)));
on("focusin", ({ target }) => target === clicked || (clicked = null));

on("keydown", (event) => {
  const { target } = event;
  if (event.key === "Escape" && target.id === "say") target.blur();
  if (!isShortcut(event)) return;
  const key = shortcutOf(event);
  if (key === "space") {
    // Space presses a button that the keyboard has moved to.
    if (!$("[data-key~=space]") || target.closest("dialog") || (target.matches(PRESSABLE) && target !== clicked)) return;
    event.preventDefault(); // pressed early, it must not scroll the board away
    clicked?.blur(); // some browsers would press it all the same when the key comes up
  }
  if (event.repeat) return;
  if (/^\d$/.test(key)) {
    event.preventDefault(); // on AZERTY, the 4 is Firefox's key for finding links
    pressDigit(key);
  } else if (press(key)) event.preventDefault();
});
