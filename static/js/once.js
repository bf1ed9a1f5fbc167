// Gives each thing that someone means to post a key, so that the server can tell a repeat from a new wish.
(() => {
  const DOUBLE_TAP_MS = 400;
  const RETRY_MS = 30000;
  const randomHex = () =>
    Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");

  // A plain form keeps its key until its answer has loaded: through a second press, a reload, or Back from an error.
  // Browsers that block storage throw; a key then lasts for one showing of the page.
  let storage = {};
  try {
    storage = sessionStorage;
  } catch {
    addEventListener("pageshow", () => (storage = {}));
  }
  const [arrival] = performance.getEntriesByType("navigation");
  if (!arrival || arrival.type === "navigate" || arrival.redirectCount) delete storage.submission;

  addEventListener("submit", ({ defaultPrevented, target: { elements } }) => {
    if (defaultPrevented || !elements.once) return;
    const [key, contribution] = (storage.submission ??= `${randomHex()} ${randomHex()}`).split(" ");
    elements.once.value = key;
    // A game started in one click gets this browser's part of its seed with that click. The table's page files it away.
    if (elements.contribution) storage.contribution = elements.contribution.value = contribution;
  });
  addEventListener("DOMContentLoaded", () => delete storage.contribution); // it is for the very next page alone

  // HTMX repeats the last key if the same request is pressed again before its answer could be seen.
  let last;
  addEventListener("htmx:before:request", ({ defaultPrevented, detail: { ctx } }) => {
    const { method, action, body } = ctx.request;
    if (defaultPrevented || method !== "POST") return;
    body.delete("once");
    if (!["click", "submit"].includes(ctx.sourceEvent.type)) return; // the page is only keeping itself current
    const request = `${action}?${body}`;
    const everyPressCounts = ctx.sourceElement.matches("[hx-sync='queue all']");
    if (everyPressCounts || request !== last?.request || ctx.sourceEvent.timeStamp > last.until) {
      last = { request, key: randomHex(), until: Infinity };
    }
    ctx.submission = last;
    body.set("once", last.key);
  });
  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const wait = ctx.response?.status < 500 ? (ctx.confirm ? 0 : DOUBLE_TAP_MS) : RETRY_MS; // what asks first is no slip
    if (ctx.submission) ctx.submission.until = performance.now() + wait;
  });
})();
