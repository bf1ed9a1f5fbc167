// Adds this browser's random value to the next match's seed, once the server has shown its own part's hash.
import { $, onUpdate, post, randomHex, store, stored, table } from "./page.js";

let sentFor;

// The match's page looks for the value under this name, to show that it was used.
const nameFor = (hash) => `contribution:${hash}`;
const aboutSeed = () => $("#banner [data-hash]").dataset;

// A game started in one click sent its value with that click: see once.js.
try {
  const value = sessionStorage.contribution;
  if (value && aboutSeed().status === "playing") store(nameFor(aboutSeed().hash), value);
} catch {}

onUpdate(async () => {
  const { hash, status } = aboutSeed();
  if (status === "playing" || hash === sentFor) return;
  sentFor = hash;
  const value = stored(nameFor(hash)) ?? randomHex();
  store(nameFor(hash), value);
  await post(table.dataset.contribute, new URLSearchParams({ value })).catch(() => (sentFor = null));
});
