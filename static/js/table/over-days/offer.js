// The offer of notifications, for someone with a seat. It stands in the lobby, and during a match only in the digest,
// so that it never takes a move's room.
import { $, dialog, on } from "./page.js";

const offer = document.createElement("div");
let isAsked;

function ask() {
  isAsked = true;
  htmx.ajax("GET", dialog.dataset.offerUrl, { target: offer, swap: "innerHTML" });
}

export function placeOffer() {
  const inLobby = $("#banner [data-status]").dataset.status === "open";
  const place = (dialog.open && $(".offer-place", dialog)) || $("#offer-place");
  if (offer.parentNode !== place) place.append(offer);
  offer.hidden = !$("#alert-settings[data-seated]") || !(inLobby || dialog.open);
  if (!offer.hidden && !isAsked) ask();
}

export function keepOffer() {
  on("htmx:after:swap", placeOffer);
  dialog.addEventListener("close", placeOffer);
  placeOffer();
}
