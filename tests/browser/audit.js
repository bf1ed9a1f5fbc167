// Everything wrong with the page as it stands, as sentences. Runs in the browser, beside axe-core.
window.audit = (() => {
  const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const PICTURES = ["pseudoContent", "bgImage", "bgGradient"]; // grounds that axe never judges
  const TARGETS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const TOUCH_PIXELS = 43.5;
  const named = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 140);

  async function run(context, options) {
    const found = await axe.run(context, { preload: false, selectors: false, elementRef: true, ...options });
    const faults = found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ element, failureSummary }) => `${id}: ${named(element)} ${failureSummary.replace(/\s+/g, " ")}`),
    );
    const nodesOf = (rules) => rules.filter(({ id }) => id === "color-contrast").flatMap(({ nodes }) => nodes);
    const overPictures = nodesOf(found.incomplete).filter(({ any }) => PICTURES.includes(any[0]?.data?.messageKey));
    return { faults, passes: [...nodesOf(found.passes), ...overPictures].map(({ element }) => element) };
  }

  // What decides the contrast of an element's text: its kind, its ink, and every ground behind it.
  function lookOf(element) {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const parts = new Set([element.tagName, element.getAttribute("class"), color, fontSize, fontWeight]);
    for (let layer = element; layer; layer = layer.parentElement) {
      const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(layer);
      parts.add(`${backgroundColor} ${backgroundImage !== "none"} ${opacity} ${position}`);
    }
    return [...parts].join();
  }

  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  // Contrast is most of an audit's time, so text that looks just like some that has passed is left out.
  async function contrast(known) {
    const texts = [...document.body.querySelectorAll("*")].filter(
      (element) => (hasText(element) || element.matches("input, select, textarea")) && element.checkVisibility(),
    );
    const include = texts.filter((element) => !known.includes(lookOf(element)));
    if (!include.length) return { faults: [], passed: [] };
    const { faults, passes } = await run({ include }, { runOnly: ["color-contrast", "link-in-text-block"] });
    return { faults, passed: faults.length ? [] : passes.map(lookOf) };
  }

  async function allButContrast() {
    const rules = { "color-contrast": { enabled: false } };
    const { faults } = await run(document, { runOnly: WCAG_22_AA, rules, resultTypes: ["violations"] });
    return [...faults, ...sideways(), ...(navigator.maxTouchPoints ? smallTargets() : [])];
  }

  const isInSentence = (element) => getComputedStyle(element).display === "inline" && hasText(element.parentNode);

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

  return async ({ coloursOnly, known }) => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.finish();
    const { faults, passed } = await contrast(known);
    return { faults: coloursOnly ? faults : [...faults, ...(await allButContrast())], passed };
  };
})();
