// A cover hides the page while someone else holds the device. Only its own button lifts it: see docs/developing.md.
import { $$, onClick, onUpdate, store, stored, tableId } from "./page.js";

// Kept by the browser, so that it also holds after a reload and in every other tab of this table.
const KEY = `cover:${tableId}`;
const SHOWN = ":is(:popover-open, [data-shown])";

function showCover() {
  const covers = $$("[data-cover]");
  const wanted = covers.find(({ id }) => id === stored(KEY));
  document.documentElement.dataset.covered = Boolean(wanted);
  for (const cover of covers) {
    if (cover.matches(SHOWN) === (cover === wanted)) continue;
    for (const inner of $$(SHOWN, cover)) inner.togglePopover(false);
    cover.togglePopover(cover === wanted);
  }
  // Gives Back somewhere to go without leaving the page.
  if (wanted && !history.state?.covered) history.pushState({ covered: true }, "");
}

onClick("[data-covers-with]", ({ dataset }) => {
  store(KEY, dataset.coversWith);
  showCover();
});

onClick("[data-uncovers]", () => {
  store(KEY, "");
  showCover();
  if (history.state?.covered) history.back();
});

showCover();
// Only news from the server may end a cover: another tab that has fallen behind has none either.
onUpdate(() => {
  if (stored(KEY) && !$$("[data-cover]").length) store(KEY, "");
  showCover();
});
for (const name of ["popstate", "pageshow", "storage"]) addEventListener(name, showCover);
