// A control that appears or changes just where someone last tapped ignores taps for a moment: they were meant for
// the one before. Everywhere else on the page, and for a control that stayed as it was, nothing waits.
(() => {
  const CONTROL = "button, a[href], summary, label, input, select, [data-swipe]";
  const WATCH_MS = 5000;
  const SETTLE_MS = 500;
  const RHYTHM_MS = 900; // for someone who goes on tapping, it takes a pause this long

  let aim = null; // { x, y or else element, at, seen: what is there now, meant: the face that was tapped }
  let guard = null; // { control, until, isStranger, animation }
  let ignoring = false; // the tap that is under way
  let byKey = false;

  function describe(control) {
    if (!control) return { face: "" };
    // A choice's label may gain a mark or a count while it is being pressed.
    const label = control.matches("[aria-pressed], label, summary, [data-swipe]") ? "" : control.textContent.trim();
    const marks = ["id", "name", "value", "hx-post"].map((name) => control.getAttribute(name));
    const hidden = control.form?.querySelectorAll("[type=hidden]:not([name=once], [name=contribution])") ?? [];
    return {
      face: `${[control.tagName, ...marks, label]}`,
      fields: `${Array.from(hidden, (field) => field.value)}`,
      enabled: !control.matches(":disabled, [aria-disabled=true]"),
    };
  }

  // An animation rather than a class, as it ends by itself and a morph cannot undo it.
  function shield() {
    guard?.animation?.cancel();
    const left = guard?.until - performance.now();
    if (left > 0) guard.animation = guard.control.animate({ pointerEvents: ["none", "none"] }, left);
    else guard = null;
  }

  function controlAt({ x, y, element }) {
    guard?.animation.cancel();
    const control = element ?? document.elementFromPoint(x, y)?.closest(CONTROL);
    shield();
    return control;
  }

  function look() {
    if (!aim || performance.now() - aim.at > WATCH_MS) return;
    const control = controlAt(aim);
    const [before, now] = [aim.seen, describe(control)];
    aim.seen = now;
    const isStranger = now.face !== before.face;
    if (!control || !(isStranger || (before.enabled && now.enabled && now.fields !== before.fields))) return;
    guard?.animation.cancel();
    guard = { control, until: performance.now() + SETTLE_MS, isStranger: now.face !== aim.meant };
    shield();
  }

  // True if the tap must be ignored.
  function noteTap(where) {
    const control = controlAt(where);
    const isTooSoon = Boolean(guard) && control === guard.control;
    const seen = describe(control);
    aim = { ...where, at: performance.now(), seen, meant: isTooSoon ? aim.meant : seen.face };
    if (isTooSoon && guard.isStranger) guard.until = aim.at + RHYTHM_MS;
    shield();
    return isTooSoon;
  }

  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  const listen = (name, listener) => addEventListener(name, (event) => event.isTrusted && listener(event), true);

  listen("pointerdown", (event) => {
    byKey = false;
    ignoring = noteTap({ x: event.clientX, y: event.clientY });
    if (ignoring) ignore(event);
  });
  listen("keydown", () => (byKey = true));
  // Whoever types has seen the page.
  listen("beforeinput", () => {
    guard?.animation.cancel();
    aim = guard = null;
  });
  listen("click", (event) => {
    const control = event.target.closest?.("button");
    if (byKey ? control && noteTap({ element: control }) : ignoring) ignore(event);
    ignoring = false;
  });

  listen("toggle", look);
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  // The second tap may land on the next page. Browsers that block storage throw.
  addEventListener("pagehide", () => {
    try {
      if (aim && !aim.element && performance.now() - aim.at < WATCH_MS) sessionStorage.lastTap = JSON.stringify(aim);
    } catch {}
  });
  try {
    aim = { ...JSON.parse(sessionStorage.lastTap), at: performance.now() };
    delete sessionStorage.lastTap;
    look();
  } catch {}
})();
