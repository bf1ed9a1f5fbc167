// Follows the table to another game without a reload, which would cost a TV its full screen and its voice.
import { $, $$, onUpdate, table } from "./page.js";

const shownTitle = () => $("#banner h1").firstChild.textContent.trim();
let gameTitle = shownTitle();
let podium;
table.dataset.title = document.title;

onUpdate(() => {
  const { game, mainFeed, rules } = $("#banner [data-game]").dataset;
  if (game === table.dataset.game) return;
  document.title = document.title.replace(gameTitle, (gameTitle = shownTitle()));
  Object.assign(table.dataset, { game, mainFeed, title: document.title });
  for (const part of $$("[data-for-game]")) part.toggleAttribute(part.rel ? "disabled" : "hidden", part.dataset.forGame !== game);
  $("#how-to-play")?.setAttribute("href", rules);
  $("#settings-dialog")?.close();
});

onUpdate(() => {
  if (podium !== (podium = $("#evening > *")?.id)) $(".table-board").scrollTop = 0;
});
