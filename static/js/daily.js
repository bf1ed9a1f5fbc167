// The daily case: private marks on the faces, playing the days back, and sharing the result.
const DAY_MS = 3200;
const NEXT_MARK = { none: "human", human: "bear", bear: "none" };

const $ = (selector, parent = document) => parent.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const form = $("#case");
const faces = $$("button.case-face");
const { address, bears } = form.dataset;
let playing;

// So that a reload after midnight brings the same case back.
if (location.pathname !== address && !address.endsWith("/first/")) history.replaceState(null, "", address);

function storedMarks() {
  try {
    const stored = JSON.parse(localStorage.getItem("case-marks"));
    return stored.address === address ? stored.marks : [];
  } catch {
    return []; // none yet, or storage is forbidden
  }
}

function storeMarks() {
  try {
    localStorage.setItem("case-marks", JSON.stringify({ address, marks: faces.map((face) => face.dataset.mark) }));
  } catch {
    // They last as long as the page, then.
  }
}

const accused = () => faces.filter((face) => face.dataset.mark === "bear");

function mark(face, as) {
  face.dataset.mark = as;
  // Not in its text, as taps.js would take that for another button and ignore the next tap.
  const parts = [$(".case-name", face).textContent, $(".case-fate", face)?.alt, face.closest("ul").dataset[as]];
  face.setAttribute("aria-label", parts.filter(Boolean).join(", "));
  $("#accused").textContent = `${accused().length}/${bears}`;
}

function showMarks() {
  const marks = storedMarks();
  faces.forEach((face, seat) => mark(face, marks[seat] in NEXT_MARK ? marks[seat] : "none"));
}

// With no day, all of them.
function showDay(day) {
  for (const part of $$("[data-day]")) part.toggleAttribute("hidden", Boolean(day) && part.dataset.day !== day);
  for (const tab of $$("[data-show]")) tab.setAttribute("aria-pressed", tab.dataset.show === day);
  for (const seat of $$("[data-out-on]")) {
    const since = day ? day - seat.dataset.outOn : 1;
    seat.dataset.fate = since < 0 ? "alive" : since === 0 ? "leaving" : "out";
  }
  const ring = $(".case-ring");
  ring.classList.remove("playing");
  ring.getBoundingClientRect(); // or its animations would not begin again
  ring.classList.toggle("playing", Boolean(day));
}

function playFrom(day) {
  const exists = $(`g[data-day="${day}"]`);
  showDay(exists ? `${day}` : "");
  playing = exists && setTimeout(playFrom, DAY_MS, day + 1);
}

async function share(button) {
  const text = $("#share-line").textContent;
  getSelection().selectAllChildren($("#share-line")); // all that plain HTTP allows
  if (navigator.share) return navigator.share({ text });
  await navigator.clipboard.writeText(text);
  button.textContent = button.dataset.copied;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (faces.includes(button)) {
    mark(button, NEXT_MARK[button.dataset.mark]);
    $("#marked").textContent = button.getAttribute("aria-label");
    storeMarks();
  } else if (button?.matches(".case-tabs button")) {
    clearTimeout(playing);
    if (button.id === "play-back") playFrom(1);
    else showDay(button.dataset.show);
  } else if (button?.id === "share") {
    share(button).catch(() => {});
  }
});
form.addEventListener("formdata", ({ formData }) => accused().forEach((face) => formData.append("bears", face.value)));
addEventListener("storage", showMarks);
showMarks();
showDay("");
