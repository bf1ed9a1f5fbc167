// Follows the table to another game without a reload, which would cost a TV its full screen and its voice.
import { $, $$, onUpdate, table, words } from "./page.js";

const banner = () => $("#banner [data-game]").dataset;
let named = banner().gameTitle;
let podium;
table.dataset.title = document.title;

onUpdate(() => {
  const { game, gameTitle, mainFeed, rules, overDays } = banner();
  if (overDays === "") import(words.overDaysUrl);
  if (game === table.dataset.game) return;
  document.title = document.title.replace(named, gameTitle);
  named = gameTitle;
  Object.assign(table.dataset, { game, mainFeed, title: document.title });
  for (const part of $$("[data-for-game]")) part.toggleAttribute(part.rel ? "disabled" : "hidden", part.dataset.forGame !== game);
  $("#how-to-play")?.setAttribute("href", rules);
  $("#settings-dialog")?.close();
});

// Only a kept table shows a date.
onUpdate(() => $("time[data-local]") && import(words.localTimeUrl));

// A podium appears above the lobby, wherever that was scrolled to.
onUpdate(() => {
  const now = $(".evening-ended")?.id;
  if (now !== podium) $(".table-board").scrollTop = 0;
  podium = now;
});
