// Dialogs, confirmations, notices, hints and the invitation.
import { $, $$, create, on, onClick, onUpdate, store, stored, toast, words } from "./page.js";

const NOTICE_MS = 6000;
const notice = $("#notice");
// A screen reader hears nothing from outside an open dialog, so a notice is repeated inside it.
const echo = create("p", { className: "echo visually-hidden", role: "alert" });
let noticeTimer;

export function openDialog(id) {
  for (const dialog of $$("dialog[open]")) dialog.close();
  document.getElementById(id).showModal();
}

onClick("[data-open]", (button) => openDialog(button.dataset.open));
onClick("[data-or-open]", (label) => {
  const part = !label.control && document.getElementById(label.dataset.orOpen);
  if (!part) return;
  openDialog(part.closest("dialog").id);
  $("details", part)?.setAttribute("open", "");
  part.focus();
});
onClick("[data-close]", (button) => button.closest("dialog").close());

on("pointerdown", ({ target, clientX: x, clientY: y }) => {
  if (!target.matches("dialog:not(:has(input:not([readonly], [type=hidden])))")) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

// Noted beforehand: the update can take the button off the page before its answer comes.
on("htmx:config:request", ({ target, detail: { ctx } }) => {
  ctx.dialog = target.closest("[data-closes]")?.closest("dialog");
});

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST" || ctx.response.status >= 300) return;
  if (ctx.sourceElement.matches("[data-resets]")) ctx.sourceElement.reset();
  ctx.dialog?.close();
});

on("submit", ({ target }) => target.closest("[popover]")?.togglePopover(false));

// The last form or link must not be used while a fresh one is on its way.
onClick("#open-settings", () => $("#settings form")?.remove());
onClick("#open-carry", () => $("#carry").replaceChildren());

on("htmx:confirm", (event) => {
  const { ctx, issueRequest, dropRequest } = event.detail;
  const dialog = $("#confirm-dialog");
  event.preventDefault();
  $("#confirm-question").textContent = ctx.confirm;
  $("[value=yes]", dialog).textContent = (ctx.request.submitter ?? event.target).textContent;
  dialog.returnValue = "";
  dialog.onclose = () => (dialog.returnValue === "yes" ? issueRequest() : dropRequest());
  dialog.showModal();
});

new MutationObserver(() => {
  clearTimeout(noticeTimer);
  echo.remove();
  if (!notice.firstChild) return;
  echo.textContent = notice.textContent;
  $$("dialog[open]").pop()?.append(echo);
  // Showing it anew lifts it above an open dialog.
  notice.togglePopover(false);
  notice.togglePopover(true);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}).observe(notice, { childList: true });

function showHints() {
  for (const hint of $$("[data-hint]")) hint.hidden = Boolean(stored(`hint:${hint.dataset.hint}`));
}

onUpdate(showHints);
onClick("[data-hint-dismiss]", (button) => {
  store(`hint:${button.closest("[data-hint]").dataset.hint}`, "seen");
  showHints();
});

onClick("[data-copy]", async (button) => {
  const link = $("input", button.closest(".invite"));
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the link is left selected.
    link.select();
    if (!document.execCommand("copy")) return;
    button.focus();
  }
  toast(words.copied, "good");
});

for (const button of $$("[data-share]")) button.hidden = !navigator.share;
onClick("[data-share]", (button) => navigator.share({ url: button.dataset.share }).catch(() => {}));
