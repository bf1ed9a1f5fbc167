// Turns each delta in a frame back into its region's whole HTML, for htmx to morph in. See games/live/deltas.py.
import { on } from "./page.js";

const PARTIAL = /<hx-partial hx-target="#(\w+)" hx-swap="(innerMorph|delta)">(.*?)<\/hx-partial>/gs;
const lastSent = {};

function patched(html, steps) {
  const pieces = html.split('"');
  let at = 0;
  return steps.flatMap((step) => {
    if (typeof step === "string") return step;
    at += Math.abs(step);
    return step > 0 ? pieces.slice(at - step, at) : [];
  }).join('"');
}

on("htmx:ws:before:message:incoming", ({ detail: { message } }) => {
  message.data = message.data.replace(PARTIAL, (_, region, swap, body) => {
    lastSent[region] = swap === "delta" ? patched(lastSent[region], JSON.parse(body)) : body;
    return `<hx-partial hx-target="#${region}" hx-swap="innerMorph">${lastSent[region]}</hx-partial>`;
  });
});
