// Tells the stylesheets what a table's page holds, on <html>. A `:has()` that high up restyles the page at every frame.
const HAS = {
  board: "#show-board[aria-pressed=true]",
  console: "#panel [data-console]",
  controller: "#panel [data-controller]",
  covers: "[data-covers]",
  discussion: "#stage [data-discussion]",
  faces: "#panel [data-on-board]",
  fills: "#panel [data-fills]",
  host: "#tools [data-host]",
  lock: "#banner [data-locked]",
  marks: "#marks-dialog",
  moves: "#panel [data-move]",
  night: "#stage [data-night]",
  offer: "#panel [data-offer]",
  panel: "#panel > *",
  popover: "[popover='']:is(:popover-open, [data-shown])",
  prompt: "#tools .table-actions",
  queue: "#queue",
  quiet: "#panel [data-quiet]",
  scores: "#scores-dialog",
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
