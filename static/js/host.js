// The preset or pace that the odds suggest. A table that exists is saved at once; anything else only has its form filled in.
addEventListener("click", ({ target }) => {
  const button = target.closest("[data-use-preset]");
  const form = button?.form;
  if (!form) return;
  const [first] = Object.entries(JSON.parse(button.dataset.usePreset)).map(([name, value]) => {
    const field = form.elements[name];
    if (field.type === "checkbox") field.checked = value;
    else field.value = value ?? "";
    return field;
  });
  first.dispatchEvent(new Event("input", { bubbles: true }));
  if ("live" in form.dataset) form.requestSubmit();
  else first.focus();
});

// A link that starts the form from other rules takes along the fields that are no part of them.
addEventListener("click", ({ target }) => {
  const link = target.closest("[data-carries] a");
  if (!link) return;
  const typed = new FormData(document.getElementById("settings"));
  const query = new URLSearchParams(link.search);
  for (const name of link.closest("[data-carries]").dataset.carries.split(" ")) {
    if (typed.has(name)) query.set(name, typed.get(name));
    else query.delete(name);
  }
  link.search = query;
});
