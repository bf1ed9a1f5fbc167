// Sounds as things happen, and the call to move.
import { notify, withdraw } from "./notifications.js";
import { $, $$, isScreen, onUpdate, prefers, table, words } from "./page.js";
import { play } from "./sounds.js";
import { announce } from "./voice.js";

let heard = new Set();
let turn;

function playNewSounds(loading) {
  const sources = $$("[data-sound][id]");
  const fresh = sources.filter(({ id }) => !heard.has(id)).map(({ dataset }) => dataset.sound);
  if (!loading) new Set(fresh).forEach(play);
  heard = new Set(sources.map(({ id }) => id));
}

function callToMove(call) {
  announce([call], { urgent: true });
  play("turn");
  if (prefers("sound") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (document.hidden) notify(call);
}

function showTurn(loading) {
  const { myTurn: now, call = words.yourTurn } = $("#panel [data-my-turn]")?.dataset ?? {};
  if (now === turn) return;
  turn = now;
  withdraw();
  const { title } = table.dataset;
  document.title = turn === undefined ? title : `● ${call} · ${title}`;
  if (turn !== undefined && !loading) callToMove(call);
}

onUpdate(playNewSounds);
onUpdate(showTurn);

const canSound = window.AudioContext || (isScreen && window.speechSynthesis);
for (const button of $$("[data-preference=sound]")) button.hidden = !canSound;
