// What the other modules share.
export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const on = (name, listener) => document.addEventListener(name, listener);
export const table = $("#table");
export const chat = $("#chat");
export const words = $("#words").dataset;
export const { tableId } = words; // what a browser keeps is filed under this, since the code can change
export const isScreen = table.matches(".screen");

export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const PRESSABLE = "button, a, summary, label, [type=radio], [type=checkbox]";
export const isUsable = (element) =>
  !element.matches(":disabled, [aria-disabled=true]") && (element.checkVisibility?.() ?? element.getClientRects().length);

export function onClick(selector, listener) {
  on("click", ({ target }) => {
    const element = target.closest(selector);
    if (element) listener(element);
  });
}

// A morph undoes what scripts did to a region, so they do it again after each update, before it is painted.
export function onUpdate(listener) {
  on("DOMContentLoaded", () => listener(true));
  on("htmx:after:swap", () => listener(false));
}

// Browsers that block storage throw; a choice then lasts for one page.
const unsaved = {};
export function stored(name) {
  try {
    return unsaved[name] ?? localStorage.getItem(name);
  } catch {}
}

export function store(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unsaved[name] = value;
  }
}

const USUAL = { sound: "on", keys: "on" };
export const prefers = (name) => (stored(name) ?? USUAL[name]) === "on";

export function prefer(name, wanted) {
  store(name, wanted ? "on" : "off");
  showPreferences();
}

function showPreferences() {
  for (const button of $$("[data-preference]")) button.setAttribute("aria-pressed", prefers(button.dataset.preference));
}

onUpdate(showPreferences);
onClick("[data-preference]", ({ dataset }) => prefer(dataset.preference, !prefers(dataset.preference)));

export function toast(text, tone = "bad") {
  $("#notice").replaceChildren(create("p", { className: `notice ${tone}`, textContent: text }));
}

// crypto.randomUUID is withheld over plain HTTP.
export function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function post(url, body, signal) {
  return fetch(url, { method: "POST", body, signal, headers: { "X-CSRFToken": table.dataset.csrf } });
}
