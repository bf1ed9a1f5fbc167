// What was typed and not sent is still there when its page comes back, whichever button or link led away from it.
// A reload begins afresh.
{
  const key = `edits ${location.pathname}${location.search}`;
  let edits = []; // { id, value, sent }, oldest first: entered again in that order, they have the same effects

  const property = (field) => (field.type === "checkbox" ? "checked" : "value");

  // Browsers that block storage throw; an edit then lasts for one page.
  function keep(kept) {
    edits = kept;
    try {
      sessionStorage[key] = JSON.stringify(edits);
    } catch {}
  }

  function stored() {
    try {
      return JSON.parse(sessionStorage[key]);
    } catch {
      return [];
    }
  }

  function markSent(isSent) {
    const wasSent = (field) => Boolean(field) && isSent(field);
    keep(edits.map((edit) => ({ ...edit, sent: edit.sent || wasSent(document.getElementById(edit.id)) })));
  }

  addEventListener("input", ({ target: field }) => {
    if (!field.id || !field.form || field.form.matches("[method=get]")) return;
    keep([...edits.filter(({ id }) => id !== field.id), { id: field.id, value: field[property(field)] }]);
  });
  addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (!defaultPrevented) markSent((field) => field.form === form);
  });
  // A request may read another form's fields. It has used them up only if it leads to a new page.
  addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.sourceEvent?.type !== "submit" || ctx.response.status >= 400) return;
    const included = ctx.response.headers.has("HX-Redirect") && ctx.sourceElement.getAttribute("hx-include");
    markSent(({ form }) => form === ctx.sourceElement || (included && form.matches(included)));
  });

  const canTake = (field, value) => !field.options || [...field.options].some((option) => option.value === value);

  addEventListener("DOMContentLoaded", () => {
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const earlier = stored();
    keep([]);
    for (const { id, value, sent } of earlier) {
      const field = document.getElementById(id);
      const refused = field?.form.matches("[data-refused]"); // the server shows it again, unsaved
      if ((sent || reloaded) && !refused) continue;
      if (refused || !field || field.matches(":disabled")) {
        keep([...edits, { id, value }]);
      } else if (field[property(field)] !== value && canTake(field, value)) {
        field[property(field)] = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        document.getElementById("unsaved").hidden = false;
      }
    }
  });
}
