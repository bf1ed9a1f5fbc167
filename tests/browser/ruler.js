// What a player cannot see of the page as it stands, as sentences. Runs in the browser.
window.ruler = (() => {
  const INSET_PIXELS = 5; // clear of a rounded corner
  const named = (element) => `"${(element.textContent.trim() || element.className).replace(/\s+/g, " ").slice(0, 30)}"`;

  // A point that is off the screen, clipped by a scrolling part or under something else belongs to another element.
  function isInView(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, y], [x, top + 2], [x, bottom - 2], [left + INSET_PIXELS, y], [right - INSET_PIXELS, y]];
    return bottom > top && points.every((point) => element.contains(document.elementFromPoint(...point)));
  }

  function hidden(selector) {
    const elements = [...document.querySelectorAll(selector)];
    if (!elements.length) return [`there is no ${selector}`];
    return elements.filter((element) => !isInView(element)).map((element) => `${selector} ${named(element)} is not in view`);
  }

  function hasSplitWord({ firstChild: text }) {
    return [...text.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    });
  }

  function isCut(name) {
    const box = getComputedStyle(name).display === "inline" ? name.parentElement : name;
    return hasSplitWord(name) || (box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX !== "visible");
  }

  const cutNames = () =>
    [...document.querySelectorAll(":is(#stage, #panel) bdi")]
      .filter((name) => name.firstChild && name.checkVisibility() && !name.closest(".visually-hidden") && isCut(name))
      .map((name) => `the name ${named(name)} is cut`);

  return async ({ width, height, wanted, chatShare }) => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.finish();
    const { scrollWidth, scrollHeight } = document.documentElement;
    const chat = document.querySelector("#chat").clientHeight;
    return [
      ...wanted.flatMap(hidden),
      ...cutNames(),
      ...(scrollWidth > width || scrollHeight > height ? [`the page scrolls: ${scrollWidth}x${scrollHeight}`] : []),
      ...(chat < chatShare * height ? [`the chat is ${chat} px high`] : []),
    ];
  };
})();
