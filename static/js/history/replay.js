// Steps, scrubs and plays a finished match. The server draws each moment; one request is under way at a time.
const byId = (id) => document.getElementById(id);
const [frame, reel, slider, play, link, viewpoint] = ["frame", "reel", "moment", "play", "link", "viewpoint"].map(byId);
const last = Number(slider.max);
const ADDRESS_DELAY = 300; // Safari refuses frequent changes of address

let shown = slider.valueAsNumber;
let loading = null;
let playing = false;
let beat = 0;
let addressing = 0;

const address = (moment) => `${location.pathname}?as=${reel.elements.as.value}&at=${moment}`;

function setMoment(moment) {
  slider.value = moment; // the slider keeps it within range
  byId("counter").textContent = slider.value;
  link.href = address(slider.value);
  if (viewpoint.elements.at) viewpoint.elements.at.value = slider.value;
  clearTimeout(addressing);
  addressing = setTimeout(() => history.replaceState(null, "", link.href), ADDRESS_DELAY);
}

// Moments that the slider passed in the meantime are skipped.
async function catchUp() {
  try {
    while (shown !== slider.valueAsNumber) {
      const moment = slider.valueAsNumber;
      const response = await fetch(`${address(moment)}&part=frame`, { signal: AbortSignal.timeout(30_000) });
      if (!response.ok) throw new Error(response.statusText);
      await htmx.swap({ sourceElement: frame, target: frame, swap: "innerMorph", text: await response.text() });
      if (playing) byId("latest").ariaLive = "off"; // a screen reader could not keep up
      shown = moment;
    }
    byId("stalled").hidden = true;
  } catch {
    byId("stalled").hidden = false;
    setPlaying(false);
    setMoment(shown);
  }
}

function goTo(moment) {
  byId("copied").hidden = true;
  setMoment(moment);
  loading ??= catchUp().finally(() => (loading = null));
  return loading;
}

function setPlaying(on) {
  playing = on;
  clearTimeout(beat);
  play.firstElementChild.hidden = on;
  play.lastElementChild.hidden = !on;
  if (on) advance(shown === last ? 0 : shown + 1);
}

async function advance(moment) {
  await goTo(moment);
  clearTimeout(beat);
  if (shown === last) setPlaying(false);
  if (playing) beat = setTimeout(() => advance(shown + 1), reel.dataset.pace / byId("speed").value);
}

function seek(moment) {
  setPlaying(false);
  goTo(moment);
}

slider.addEventListener("input", () => seek(slider.valueAsNumber));
play.addEventListener("click", () => setPlaying(!playing));
viewpoint.addEventListener("change", () => viewpoint.submit());

reel.addEventListener("submit", (event) => {
  event.preventDefault();
  seek(slider.valueAsNumber + Number(event.submitter?.dataset.step ?? 0));
});

// Without a clipboard the link is followed, which puts it in the address bar.
link.addEventListener("click", async (event) => {
  if (!navigator.clipboard) return;
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(link.href);
    byId("copied").hidden = false;
  } catch {
    location.assign(link.href);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("select")) return;
  const now = slider.valueAsNumber;
  const stride = event.shiftKey ? 10 : 1;
  const moments = { ArrowLeft: now - stride, ArrowRight: now + stride, Home: 0, End: last };
  // An input method hides the key's name, and some layouts put a space of their own on the space bar.
  const wanted = moments[event.key] ?? moments[event.code];
  const isSpace = event.key === " " || event.code === "Space";
  if (wanted !== undefined) seek(wanted);
  else if (isSpace && !event.target.closest("button, summary")) setPlaying(!playing);
  else return;
  event.preventDefault();
});
