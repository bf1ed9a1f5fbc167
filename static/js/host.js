// The one-tap Fair chase. A table that exists is saved at once; a new table or a preset only has its form filled in.
addEventListener("click", ({ target }) => {
  const form = target.closest("[data-fair-chase]")?.form;
  if (!form) return;
  const rules = form.elements.preset;
  rules.value = "fair";
  if ("live" in form.dataset) return form.requestSubmit();
  rules.focus();
  rules.dispatchEvent(new Event("input", { bubbles: true }));
});
