// Adds this browser's random value to the next match's seed, once the server has shown its own part's hash.
import { $, isScreen, onUpdate, post, randomHex, store, stored, table } from "./page.js";

let sentFor;

onUpdate(async () => {
  const hash = $("[data-next-hash]")?.dataset.nextHash;
  if (isScreen || !hash || hash === sentFor) return;
  sentFor = hash;
  // The match's page looks for it under this name, to show that it was used.
  const name = `contribution:${hash}`;
  const value = stored(name) ?? randomHex();
  store(name, value);
  await post(table.dataset.contribute, new URLSearchParams({ value })).catch(() => (sentFor = null));
});
