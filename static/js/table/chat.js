// Writing messages: who they are for, @names, and room for the keyboard.
import { openDialog } from "./dialogs.js";
import { showFeed } from "./feeds.js";
import "./heard.js";
import { namesAtTable, plain } from "./mentions.js";
import { $, create, on, onClick, onUpdate, randomHex, table } from "./page.js";

const MOST_SUGGESTIONS = 6;
const SIDEWAYS_FROM_PIXELS = 544;
const KEYBOARD_OPEN_BELOW_PIXELS = { upright: 540, sideways: 280 };
const box = () => $("#say");

let audience; // the latest channel that this person could speak in
let draft = null; // { channel, key }: the audience is pinned when typing starts, and the server refuses any other

function startDraft() {
  draft = box().value ? { channel: draft?.channel ?? audience, key: randomHex() } : null;
}

// The "@an" before the caret, if there is one.
const typedMention = () => /(?<=^|\s)@[^@]*$/.exec(box().value.slice(0, box().selectionStart));

function suggest() {
  const typed = typedMention();
  const names = typed ? namesAtTable() : [];
  const fits = (name) => ` ${plain(name)}`.includes(` ${plain(typed[0].slice(1))}`);
  const fitting = names.filter((name) => name !== box().dataset.me && fits(name));
  const buttons = fitting.slice(0, MOST_SUGGESTIONS).map((name) => {
    const button = create("button", { className: "button", textContent: name });
    button.dataset.mention = name;
    return button;
  });
  $("#mentions").replaceChildren(...buttons);
}

function mention(name, replaceTyped) {
  const field = box();
  const end = replaceTyped ? field.selectionStart : field.value.length;
  const start = replaceTyped ? (typedMention()?.index ?? end) : end;
  const space = /\S/.test(field.value[start - 1] ?? "") ? " " : "";
  field.setRangeText(`${space}@${name} `, start, end, "end");
  field.focus();
  startDraft();
  suggest();
}

function send(event) {
  const { ctx } = event.detail;
  if (!box().value.trim()) return event.preventDefault();
  if (!draft) startDraft();
  ctx.draft = { ...draft, text: box().value };
  if (draft.channel) ctx.request.body.set("channel", draft.channel);
  ctx.request.body.set("key", draft.key);
  box().value = "";
  draft = null;
  suggest();
}

function keepUnsent({ draft: unsent, response }) {
  if (!unsent || response?.status < 300) return;
  const typedSince = box().value;
  box().value = `${unsent.text} ${typedSince}`.trim();
  // Its author has now been told that the audience changed, so sending it again is their choice.
  const told = response?.headers.get("X-Refusal") === "audience_changed";
  draft = { channel: told ? audience : unsent.channel, key: typedSince ? randomHex() : unsent.key };
}

function fitKeyboard() {
  const { width, height, scale } = visualViewport;
  const lowest = KEYBOARD_OPEN_BELOW_PIXELS[width < SIDEWAYS_FROM_PIXELS ? "upright" : "sideways"];
  const open = document.activeElement === box() && scale < 1.01 && height < lowest;
  table.classList.toggle("keyboard", open);
  table.style.setProperty("--above-keyboard", `${height}px`);
  if (open) scrollTo(0, 0);
}

onUpdate(() => (audience = box().form.channel.value || audience));

on("input", ({ target }) => {
  if (target !== box()) return;
  startDraft();
  suggest();
});

on("keydown", (event) => {
  const first = event.target === box() && event.key === "Tab" && !event.shiftKey && $("#mentions button");
  if (!first) return;
  event.preventDefault();
  first.click();
});

on("focusin", ({ target }) => {
  if (target !== box()) return;
  showFeed("chat");
  fitKeyboard();
});

// Keeps the focus, and so a phone's keyboard, in the message box.
on("mousedown", (event) => event.target.closest("#mentions, #understood, #composer button") && event.preventDefault());
on("htmx:config:request", (event) => event.target === box().form && send(event));
on("htmx:finally:request", ({ detail }) => keepUnsent(detail.ctx));
visualViewport.addEventListener("resize", fitKeyboard);
// Not as soon as the box loses the focus, which would move a button from under the finger.
for (const name of ["click", "keyup"]) on(name, fitKeyboard);

onClick("[data-mention]", (button) => {
  button.closest("dialog")?.close();
  mention(button.dataset.mention, Boolean(button.closest("#mentions")));
});

onClick(".message .author", (author) => {
  const message = author.closest(".message");
  const dialog = $("#message-dialog");
  $("blockquote", dialog).textContent = message.textContent;
  $("[data-mention]", dialog).dataset.mention = author.textContent;
  $("[name=message]", dialog).value = message.dataset.message;
  openDialog(dialog.id);
});
