import { $, onClick } from "./page.js";

$("[data-fullscreen]").hidden = !document.fullscreenEnabled;
onClick("[data-fullscreen]", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
