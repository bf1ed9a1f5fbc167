// A form that asks for a page (a filter, a search, a seat to watch from) must show what this page was asked for.
// After Back a browser shows what was last chosen instead: autocomplete="off" stops that on a page that it loads
// again, and this on one that it kept in memory.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const form of document.querySelectorAll("form[method=get][autocomplete=off]")) form.reset();
});
