// A television's remote has arrows and OK, and no Tab.
(() => {
  const across = document.dir ? -1 : 1; // only a right-to-left page has a `dir`
  const STEPS = { ArrowLeft: -across, ArrowUp: -1, ArrowRight: across, ArrowDown: 1 };
  const STOPS = "main :is(a[href], button, input, summary, [tabindex='0']):not(:disabled)";

  function keepsArrow(element, key) {
    if (key === "ArrowUp") return element.scrollTop > 0;
    if (key === "ArrowDown") return element.scrollTop + element.clientHeight + 1 < element.scrollHeight && element.matches("[tabindex='0']");
    return element.matches("input") && element.value;
  }

  addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || keepsArrow(event.target, event.key)) return;
    const stops = [...document.querySelectorAll(STOPS)].filter((stop) => stop.offsetWidth);
    const at = stops.indexOf(event.target);
    stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
    event.preventDefault();
  });
})();
