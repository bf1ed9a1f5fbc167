// Keeps the whole match's talk. A poll or a reconnection sends only the latest lines, so they are merged into the chat
// rather than swapped for it, and the server is asked for the rest.
import { $, chat, create, emit, isScreen, on, onUpdate } from "./page.js";

const FETCH_PAUSE_MS = 15000;
const arrived = [];
let onChange, source, hearers, wanted, resting;

// A narrator's line has no id. It is known by its step, its words, and how often that step has said them before.
function byKey(lines) {
  const keyed = new Map();
  for (const line of lines) {
    let key = line.dataset.message ?? `${line.dataset.step} ${line.textContent}`;
    while (keyed.has(key)) key += "+";
    keyed.set(key, line);
  }
  return keyed;
}

const comesBefore = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;

// A line that is here too early is the last match's, which had the same step and words.
function keepOnly(theirs) {
  const here = byKey(chat.children);
  const kept = [];
  for (const key of theirs.keys()) {
    const line = here.get(key);
    if (!line || (kept.length && comesBefore(line, kept.at(-1)))) continue;
    kept.push(line);
    here.delete(key);
  }
  here.forEach((line) => line.remove());
}

// Puts each missing line before the next one that is here. Gives those that come after them all.
function fillIn(lines, { dropOthers = false } = {}) {
  const theirs = byKey(lines);
  if (dropOthers) keepOnly(theirs);
  const here = byKey(chat.children);
  const missing = [];
  for (const [key, line] of theirs) {
    if (!here.has(key)) missing.push(line);
    else here.get(key).before(...missing.splice(0));
  }
  return missing;
}

// Someone who has scrolled back stays at the line that they were reading.
function keepingPlace(change) {
  const read = [...chat.children].find((line) => line.offsetTop >= chat.scrollTop);
  const top = read?.offsetTop;
  const result = change();
  if (read?.isConnected) chat.scrollTop += read.offsetTop - top;
  return result;
}

function takeSource(parent) {
  const mark = $("[data-earlier]", parent);
  mark?.remove();
  return mark?.dataset.earlier;
}

async function fetchEarlier() {
  if (!wanted || !source || resting || isScreen) return;
  const asked = hearers;
  wanted = false;
  resting = setTimeout(() => {
    resting = null;
    fetchEarlier();
  }, FETCH_PAUSE_MS);
  try {
    const response = await fetch(source, { headers: { "HX-Request": "true" } });
    if (!response.ok) throw response;
    const { content } = create("template", { innerHTML: await response.text() });
    if (takeSource(content) !== source || asked !== hearers) return;
    emit("earlier-lines", content);
    // Any lines newer than ours are on their way in a frame.
    keepingPlace(() => fillIn([...content.children]));
    onChange({ others: true });
  } catch {
    wanted = true;
  }
}

// Another match, or the ears of a ghost, has other older lines.
function changeAudience() {
  const now = `${$("#banner [data-hash]").dataset.hash} ${$("#banner [data-status]").dataset.status} ${source}`;
  if (now === hearers) return false;
  hearers = now;
  resting = clearTimeout(resting);
  wanted = true;
  return true;
}

function mergeWhole(fragment) {
  source = takeSource(fragment);
  const dropOthers = changeAudience() || !source;
  const newer = keepingPlace(() => fillIn([...fragment.children], { dropOthers }));
  wanted ||= newer.length > 0;
  return newer;
}

function update(loading) {
  if (loading) {
    source = takeSource(chat);
    changeAudience();
    onChange({ others: true, loading });
  }
  for (const { fragment, swapSpec } of arrived.splice(0)) {
    const whole = swapSpec.style !== "beforeend";
    const newer = whole ? mergeWhole(fragment) : [...fragment.children];
    chat.append(...newer);
    onChange({ newer, others: whole });
  }
  fetchEarlier();
}

// The listener hears of the `newer` lines at the end, and whether `others` may have come or gone before them.
export function keepTranscript(listener) {
  onChange = listener;
  on("htmx:before:swap", ({ detail: { tasks } }) => {
    const index = tasks.findIndex(({ target }) => target === chat);
    if (index >= 0) arrived.push(...tasks.splice(index, 1));
  });
  onUpdate(update);
}
