// Reads a player's own card aloud, and only at a tap, as others may be listening. Loaded for those who choose it.
import { say, speech } from "./speech.js";

const button = document.querySelector("#read-card");
const ownCard = () => document.querySelector("#panel [data-own-card]");
let reading;

function stop() {
  if (reading) speech?.cancel();
  reading = null;
  button.ariaPressed = "false";
}

function sayNoVoice() {
  const notice = Object.assign(document.createElement("p"), { className: "notice warn", textContent: button.dataset.noVoice });
  document.querySelector("#notice").replaceChildren(notice);
}

async function read() {
  const lines = [...ownCard().querySelectorAll("h3, p")].map((line) => line.textContent);
  const mine = (reading = say(lines.join("\n")));
  button.ariaPressed = "true";
  if (!(await mine)) sayNoVoice();
  if (reading === mine) stop();
}

function offer() {
  button.hidden = !ownCard();
  if (button.hidden) stop();
}

button.addEventListener("click", () => (reading ? stop() : read()));
document.addEventListener("htmx:after:swap", offer);
document.addEventListener("visibilitychange", stop);
addEventListener("pagehide", stop);
offer();
