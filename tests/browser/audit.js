// Everything wrong with the page as it stands, as sentences. Runs in the browser, beside axe-core.
window.audit = (() => {
  const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
  const TARGETS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const TOUCH_PIXELS = 43.5;
  const named = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 140);

  async function violations(runOnly) {
    const results = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 140)} ${failureSummary.replace(/\s+/g, " ")}`),
    );
  }

  const isInSentence = (element) =>
    getComputedStyle(element).display === "inline" &&
    [...element.parentNode.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  // A label, or a layer that the control spreads around itself, takes a tap as well.
  function areas(element) {
    const layers = ["::before", "::after"].map((part) => getComputedStyle(element, part));
    return [
      ...[element, ...(element.labels ?? [])].map((part) => part.getBoundingClientRect()),
      ...layers
        .filter(({ position }) => position === "absolute")
        .map(({ width, height }) => ({ width: parseFloat(width), height: parseFloat(height) })),
    ];
  }

  function smallTargets() {
    return [...document.querySelectorAll(TARGETS)]
      .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .filter((element) => !isInSentence(element) && !element.closest(".visually-hidden, .skip-link"))
      .filter((element) => !areas(element).some(({ width, height }) => Math.min(width, height) >= TOUCH_PIXELS))
      .map((element) => `small target: ${element.offsetWidth}x${element.offsetHeight} ${named(element)}`);
  }

  // The table page scrolls in parts, and a part that hides its overflow would cut it off instead.
  function sideways() {
    return [...document.querySelectorAll("html, .table-board, #stage, #panel, #tools, .feed > [role=log], dialog[open], :popover-open")]
      .filter((element) => element.scrollWidth > Math.min(element.clientWidth, screen.width))
      .map((element) => `scrolls sideways: ${element.scrollWidth} px ${named(element)}`);
  }

  return async (coloursOnly) => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.finish();
    if (coloursOnly) return violations(COLOUR_RULES);
    return [...(await violations(WCAG_22_AA)), ...sideways(), ...(navigator.maxTouchPoints ? smallTargets() : [])];
  };
})();
