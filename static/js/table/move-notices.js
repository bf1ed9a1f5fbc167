// Shows the outbox: the moves that wait, those that are held back, and those that did not count.
import { isCut } from "./connection.js";
import { outbox, standing, undoable } from "./outbox.js";
import { $, $$, create, table, words } from "./page.js";
import { showPending } from "./pending.js";

const isolated = (text) => `\u2068${text}\u2069`; // a right-to-left name must not reorder its sentence

export const missedLine = ({ label }, why) => `${words.moveMissed.replace("{move}", () => isolated(label))} ${why}`;

export function labelOf(button) {
  const text = (button.getAttribute("aria-label") ?? ($("bdi", button) ?? button).textContent).trim().replace(/\s+/g, " ");
  const says = button.closest("[data-says]")?.dataset.says;
  return says && button.name ? `${says}: ${text}` : says || text;
}

// These are in a live region, which would read an unchanged text out again.
function listMoves(element, moves) {
  const labels = moves.map((move) => isolated(move.label)).join(" · ");
  if (element.textContent !== labels) element.textContent = labels;
}

function showWaiting() {
  const shown = isCut() || outbox.waiting.some((move) => move.slow) ? standing(outbox.waiting) : [];
  for (const move of shown) move.slow = true;
  listMoves($("#waiting-labels"), shown);
  $("#waiting-moves").hidden = !table.classList.toggle("moves-wait", shown.length > 0);
  for (const form of $$("[data-undo]")) $("button", form).disabled = shown.length ? !undoable() : "idle" in form.dataset;
}

function showMissed() {
  const { missed, held } = outbox;
  const lines = $("#missed-lines");
  if (!missed.length) lines.replaceChildren();
  for (const textContent of missed.slice(lines.children.length)) {
    lines.append(create("li", { textContent }));
  }
  listMoves($("#held-labels"), held);
  for (const part of $$("[data-if-held]")) part.hidden = !held.length;
  $("#close-missed").hidden = held.length > 0;
  $("#missed-moves").hidden = !missed.length;
}

export function showOutbox() {
  showPending();
  showWaiting();
  showMissed();
}
