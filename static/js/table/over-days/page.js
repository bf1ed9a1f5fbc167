export const $ = (selector, within = document) => within.querySelector(selector);
export const on = (name, listener) => document.addEventListener(name, listener, true);
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
export const table = $("#table");
export const dialog = $("#digest");
export const chat = $("#chat");

// The host may go back to a live pace, and this script stays.
export const isOverDays = () => Boolean($("#banner [data-over-days]"));
