// Tells the stylesheets what a table's page holds, on <html>. A `:has()` that high up restyles the page at every frame.
const HAS = {
  covers: "[data-covers]",
  discussion: "#stage [data-discussion]",
  host: "#tools [data-host]",
  lock: "#banner [data-locked]",
  marks: "#marks-dialog",
  moves: "#panel [data-move]",
  night: "#stage [data-night]",
  panel: "#panel > *",
  popover: "[popover='']:is(:popover-open, [data-shown])",
  prompt: "#tools .table-actions",
  queue: "#queue",
  turn: "#panel [data-my-turn]",
  vote: "#vote-bar",
};
const COPIED = { me: "#panel [data-me]", trusted: HAS.marks, suspected: HAS.marks };
const root = document.documentElement;

function tell() {
  for (const name in HAS) root.classList.toggle(`has-${name}`, !!root.querySelector(HAS[name]));
  for (const name in COPIED) {
    const value = root.querySelector(COPIED[name])?.dataset[name] ?? "";
    if (root.dataset[name] !== value) root.dataset[name] = value;
  }
}

new MutationObserver(tell).observe(document, { subtree: true, childList: true, attributes: true });
addEventListener("toggle", tell, true);
