// The preset that the odds suggest. A table that exists is saved at once; a new table or a preset only has its form filled in.
addEventListener("click", ({ target }) => {
  const button = target.closest("[data-use-preset]");
  const form = button?.form;
  if (!form) return;
  const rules = form.elements.preset;
  rules.value = button.dataset.usePreset;
  if ("live" in form.dataset) return form.requestSubmit();
  rules.focus();
  rules.dispatchEvent(new Event("input", { bubbles: true }));
});
