// The moves that have no answer yet, and what a later move or a refusal does to them.
import { $, tableId } from "./page.js";

const shelf = `moves:${tableId}:${$("#waiting-moves").dataset.owner}`;

// A move is { id, match, fields, label, choice, undoWith, slow, sent, undo }. Those with one `choice` replace each other.
export const outbox = {
  waiting: [], // oldest first, with the replaced ones, which an undo brings back
  held: [], // were behind a move that was refused
  missed: [], // sentences
};

// Browsers that block storage throw; moves then wait for as long as the page lasts.
try {
  Object.assign(outbox, JSON.parse(sessionStorage[shelf]));
  for (const move of outbox.waiting) move.slow = true;
} catch {}

export function saveOutbox() {
  try {
    sessionStorage[shelf] = JSON.stringify(outbox);
  } catch {}
}

// Each latest choice stands where the first one did, and so before whatever was entered to follow that.
export const standing = (moves) => [...new Map(moves.map((move) => [move.choice, move.undo ?? move])).values()];

// What is to be sent in place of the oldest move, if anything.
export function successor() {
  const [first] = standing(outbox.waiting);
  return first === outbox.waiting[0] ? null : first;
}

function dropOldest(next) {
  const [{ choice }] = outbox.waiting;
  outbox.waiting = [...(next ? [next] : []), ...outbox.waiting.filter((move) => move.choice !== choice)];
}

export function nextToSend() {
  if (!outbox.waiting[0]?.sent && successor()) dropOldest(successor());
  return outbox.waiting[0];
}

export function undoable() {
  const last = outbox.waiting.at(-1);
  return last && !last.undoWith && !last.undo ? last : null;
}

export function addMove(move) {
  const last = outbox.waiting.at(-1);
  const isRepeat = move.undoWith ? last : last?.fields === move.fields && !last.undo;
  outbox.held = outbox.held.filter(({ choice, fields }) => choice !== move.choice && fields !== move.fields);
  if (!isRepeat) outbox.waiting.push(move);
}

// Only the server knows whether a move that was sent has counted, so its undo is kept for that case.
export function takeBack(move, undo) {
  if (!move.sent) return outbox.waiting.pop();
  Object.assign(undo, { fields: `${undo.fields}&${undo.undoWith}`, label: `${undo.label}: ${move.label}` });
  Object.assign(move, { undo, choice: move.id });
}

// The oldest move has its answer. True if that is a refusal of something that its sender still wants.
export function settleOldest(refusal) {
  const [{ undo }] = outbox.waiting;
  const next = successor();
  dropOldest(refusal && undo ? null : next);
  if (!refusal || next) return false;
  outbox.held.push(...standing(outbox.waiting.splice(0)));
  return true;
}

export function releaseHeld() {
  outbox.waiting.push(...outbox.held.splice(0));
}
