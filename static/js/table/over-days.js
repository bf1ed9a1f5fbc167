// What only a table over days needs. game.js loads it when the table has that pace. It is a bundle of its own, so it
// imports nothing of main.js, and talks to it by events.
import "../dusk-time.js";
import "./over-days/clock.js";
import { keepDigest } from "./over-days/digest.js";
import { keepChatQuick } from "./over-days/long-chat.js";
import { keepOffer } from "./over-days/offer.js";
import { $ } from "./over-days/page.js";

// A shared screen has none of these.
if ($("#digest")) {
  keepChatQuick();
  keepOffer();
  keepDigest();
}
