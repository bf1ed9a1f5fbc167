// What a player cannot see of the page as it stands, as sentences. Runs in the browser.
window.ruler = (() => {
  const INSET_PIXELS = 5; // clear of a rounded corner
  const SLACK_PIXELS = 1.5;
  const LEAST_PIXELS = { phone: 12, tv: 24 }; // the TV's at 1080p
  const LONGEST_WHOLE_WORD = 7; // a longer name may have to break
  const WORD = /[^\s\p{P}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u00ad]+/gu; // those scripts break anywhere
  const STICKY = "#to-unread, .lobby-add, .case-moves, .save-bar";
  const CONTROLS = "button, a[href], summary, select, input:not([type=hidden])";
  // A set of faces is one question, as are a custom die's six sides. A name in the chat is part of its line.
  const UNCOUNTED = ".bg-moves [name=target], .race-dice button + button, .author";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (element) => `"${(element.textContent.trim() || element.outerHTML).replace(/\s+/g, " ").slice(0, 40)}"`;
  const isTv = () => Boolean(document.querySelector(".screen"));
  const table = () => document.querySelector("#table"); // any other page may scroll down

  // A point that is off the screen, clipped by a scrolling part or under something else belongs to another element.
  // In a tall font, the clear margin of one line's letters reaches over the next. That hides nothing, but takes a tap.
  function owns(element, point) {
    const stack = document.elementsFromPoint(...point);
    const depth = stack.findIndex((each) => element.contains(each));
    return depth === 0 || (depth > 0 && !element.matches(`${CONTROLS}, label`) && !stack.slice(0, depth).some(paints));
  }

  function isInView(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, y], [x, top + 2], [x, bottom - 2], [left + INSET_PIXELS, y], [right - INSET_PIXELS, y]];
    return bottom > top && points.every((point) => owns(element, point));
  }

  function hidden(selector) {
    const elements = all(selector);
    if (!elements.length) return [`there is no ${selector}`];
    return elements.filter((element) => !isInView(element)).map((element) => `${selector} ${named(element)} is not in view`);
  }

  function isShown(element) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    for (let part = element; part; part = part.parentElement) if (getComputedStyle(part).clipPath === "inset(50%)") return false;
    return true;
  }

  function rectsOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  function* texts() {
    const front = all(".moment").find(isShown);
    const walker = document.createTreeWalker(front ?? table() ?? document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (walker.currentNode.data.trim() && isShown(walker.currentNode.parentElement)) yield walker.currentNode;
    }
  }

  // A line's box is taller than its letters. Gives what is left of the letters once each ancestor has cut them.
  function inkOf(rect, element) {
    const spare = rect.height * 0.2;
    const ink = { left: rect.left, right: rect.right, top: rect.top + spare, bottom: rect.bottom - spare };
    for (let part = element; part; part = part.parentElement) {
      const { overflowX, overflowY, position, display } = getComputedStyle(part);
      if (display === "contents") continue;
      const box = part === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : part.getBoundingClientRect();
      for (const [overflow, low, high] of [[overflowX, "left", "right"], [overflowY, "top", "bottom"]]) {
        if (overflow === "visible" && part !== document.documentElement) continue;
        if (ink[low] >= box[low] - SLACK_PIXELS && ink[high] <= box[high] + SLACK_PIXELS) continue;
        if (part === document.documentElement && low === "top" && !table()) return "scrolled";
        return overflow === "auto" && !isTv() ? "scrolled" : "clipped"; // nobody scrolls a TV
      }
      if (position === "fixed") break;
    }
    return ink;
  }

  function paints(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const isClear = /^rgba.*, 0(\.[0-4]\d*)?\)$/.test(backgroundColor) && backgroundImage === "none";
    return isShown(element) && (element.matches("img") || !isClear);
  }

  function coverOf({ left, right, top, bottom }, element) {
    const inset = Math.min(3, (right - left) / 2);
    for (const x of [left + inset, (left + right) / 2, right - inset]) {
      const stack = document.elementsFromPoint(x, (top + bottom) / 2);
      const cover = stack.slice(0, stack.findIndex((each) => each.contains(element))).find(paints);
      if (cover) return cover;
    }
  }

  function hasSplitWord(text, longest) {
    return [...text.data.matchAll(WORD)].some(({ 0: word, index }) => {
      const lines = new Set(rectsOf(text, index, index + word.length).map(({ top }) => top));
      return word.length <= longest && lines.size > 1;
    });
  }

  function spills(rect, element) {
    const box = element.closest("button, .button")?.getBoundingClientRect();
    return box && (rect.left < box.left - SLACK_PIXELS || rect.right > box.right + SLACK_PIXELS);
  }

  function faultOf(text) {
    const element = text.parentElement;
    const isDrawn = element instanceof SVGElement; // the track's figures slide out of sight and behind one another
    const size = parseFloat(getComputedStyle(element).fontSize) * (isDrawn ? element.getScreenCTM().d : 1);
    const least = isTv() ? (LEAST_PIXELS.tv * innerHeight) / 1080 : LEAST_PIXELS.phone;
    if (!size) return null; // for screen readers only
    if (size < least - 0.05) return `is ${size.toFixed(1)} px`;
    if (isDrawn) return null;
    const longest = element.closest("bdi, [translate=no], code") ? LONGEST_WHOLE_WORD : Infinity;
    if (hasSplitWord(text, longest)) return "breaks inside a word";
    for (const rect of rectsOf(text)) {
      const ink = inkOf(rect, element);
      if (ink === "clipped" && !element.closest(".feed")) return "is clipped";
      if (ink.top === undefined) continue;
      if (spills(rect, element)) return "spills out of its button";
      const cover = coverOf(ink, element);
      if (cover && !cover.closest(STICKY)) return `is under ${cover.outerHTML.slice(0, 70)}`;
    }
  }

  // Whatever lets taps through can still be in the way.
  function faultyTexts() {
    const solid = new CSSStyleSheet();
    solid.replaceSync("* { pointer-events: auto !important }");
    document.adoptedStyleSheets.push(solid);
    const faults = [...texts()].flatMap((text) => {
      const fault = faultOf(text);
      return fault ? [`${named(text.parentElement)} ${fault}`] : [];
    });
    document.adoptedStyleSheets.pop();
    return faults;
  }

  const controlsIn = (part) =>
    all(`${part} :is(${CONTROLS})`).filter((control) => !control.matches(UNCOUNTED) && isShown(control) && isInView(control));

  function crowding([part, most]) {
    const controls = controlsIn(part);
    return controls.length > most ? [`${controls.length} controls in ${part}: ${controls.map(named)}`] : [];
  }

  function squeezing([selector, share]) {
    const { height } = document.querySelector(selector).getBoundingClientRect();
    return height < share * innerHeight ? [`${selector} is ${Math.round(height)} px high`] : [];
  }

  return async ({ wanted = [], shares = {}, mostControls = {}, finish = true }) => {
    await document.fonts.ready;
    for (const animation of finish ? document.getAnimations() : []) animation.finish();
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [
      ...wanted.flatMap(hidden),
      ...faultyTexts(),
      ...(scrollWidth > clientWidth || (table() && scrollHeight > clientHeight) ? [`the page scrolls: ${scrollWidth}x${scrollHeight}`] : []),
      ...Object.entries(shares).flatMap(squeezing),
      ...Object.entries(mostControls).flatMap(crowding),
    ];
  };
})();
