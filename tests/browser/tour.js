// Runs in the page, for tour.py: tries every control, and finds what is wrong with each screen.
async (modules) => {
  const main = document.querySelector("script[type=module]").src;
  const load = (path) => import(new URL(path, main));
  // A page cannot tell when an import is under way, so none is left to be made.
  await Promise.all(modules.map(load));
  const [{ redraw }, { closeDialog }, { clearNotices }] = await Promise.all(
    ["ui/dom.js", "ui/dialog.js", "ui/toast.js"].map(load),
  );

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const topSheet = () => document.querySelector(".backdrop:not([hidden]) .sheet");
  const scope = () => topSheet()?.parentElement ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, svg, option");
  const describe = (element, text = element.ariaLabel ?? element.textContent) =>
    `${[element.localName, ...element.classList].join(".")} “${text.trim().slice(0, 50)}”`;

  function textNodes(within) {
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => node.data.trim() && !node.parentElement.closest("noscript"));
  }

  // What can be read or heard

  /** Addresses, commands, and the languages' own names are the same in every language. */
  const isVerbatim = (element) =>
    element.closest("code, .link") || (element.index > 0 && listsLanguages(element));
  const listsLanguages = (element) => element.closest("label")?.textContent.startsWith("🌐");

  function texts() {
    const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
    return [
      document.title,
      ...textNodes(document.body).flatMap((node) =>
        isVerbatim(node.parentElement) ? [] : node.data,
      ),
      ...spoken.flatMap((name) => all(`body [${name}]`).map((each) => each.getAttribute(name))),
    ];
  }

  // Layouts that break

  const SLACK = 1.5;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  function spill(node) {
    let [across, down] = [true, true];
    const lines = linesOf(node);
    for (const box of ancestors(node.parentElement)) {
      const style = getComputedStyle(box);
      if (box.matches(".name")) return []; // Names give way by design.
      if (box.matches(".ledger th")) continue; // Its note runs on under the amounts.
      if (scrolls(style.overflowY)) return [];
      if (/inline$|contents/.test(style.display)) continue;
      const clips = style.overflowX !== "visible";
      const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || box.matches("button, td, th");
      if (clips || isDrawn) {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const isOut = (line) =>
          (across && (line.left < left - SLACK || line.right > right + SLACK)) ||
          (down && (line.top < top - SLACK || line.bottom > bottom + SLACK));
        if (lines.some(isOut))
          return `${clips ? "cut short" : "spills"}: ${describe(box, node.data)}`;
      }
      if (/absolute|fixed/.test(style.position)) return [];
    }
    return [];
  }

  /** A word may be broken as a last resort, but a number would be misread. */
  function splitNumbers(node) {
    const range = new Range();
    return [...(isVerbatim(node.parentElement) ? [] : node.data.matchAll(/\d[\d.,]*\d/g))]
      .filter(({ 0: digits, index }) => {
        range.setStart(node, index);
        range.setEnd(node, index + digits.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
        return new Set(lines.map(({ top }) => top)).size > 1;
      })
      .map(([digits]) => `splits a number: ${describe(node.parentElement, digits)}`);
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");

  /** A list's choice and a field's hint have no text node to measure. */
  function cutField(field) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    const style = getComputedStyle(field);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const wraps =
      field.matches("select") &&
      field.clientHeight >= 2.5 * parseFloat(style.fontSize) + parseFloat(style.paddingTop) * 2;
    const isCut = text && !wraps && pen.measureText(text).width > room + SLACK;
    return isCut ? `cut short: ${describe(field, text)}` : [];
  }

  /** What scrolls passes behind other things by design, and so does what is laid over them. */
  const layerOf = (element) =>
    ancestors(element).find((box) => {
      const { overflowY, position } = getComputedStyle(box);
      return scrolls(overflowY) || /sticky|fixed/.test(position);
    });

  function overlaps(pieces) {
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
    const placed = pieces.map((piece) => ({ ...piece, layer: layerOf(piece.element) }));
    return placed.flatMap((a, at) =>
      placed
        .slice(at + 1)
        .filter((b) => a.layer === b.layer && a.boxes.some((x) => b.boxes.some((y) => meet(x, y))))
        .filter((b) => !a.element.contains(b.element) && !b.element.contains(a.element))
        .map((b) => `overlap: ${describe(a.element)} and ${describe(b.element)}`),
    );
  }

  function outOfReach(control) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const { width, height } = window.screen;
    const styles = ancestors(control.parentElement).map((box) => getComputedStyle(box));
    // A move is made against the clock, so it must be there with no scrolling.
    const isMove = control.closest(".moves, .rummy-buttons");
    const mayScroll = !isMove && styles.some(({ overflowY }) => scrolls(overflowY));
    const isOff = left < -SLACK || right > width + SLACK || top < -SLACK || bottom > height + SLACK;
    return isOff && !mayScroll ? `out of reach: ${describe(control)}` : [];
  }

  function faults() {
    const within = scope();
    const words = textNodes(within).filter((node) => isShown(node.parentElement));
    // Cards are fanned over each other.
    const controls = all("button, a.button, input, select, textarea", within).filter(
      (each) => isShown(each) && !each.querySelector(".card"),
    );
    const sideways = [document.documentElement, ...all("*", within)].filter(
      (box) =>
        (box === document.documentElement || scrolls(getComputedStyle(box).overflowX)) &&
        box.scrollWidth > Math.min(box.clientWidth, window.screen.width) + 1 &&
        !box.matches("input, textarea"),
    );
    return [
      ...sideways.map((box) => `scrolls sideways: ${describe(box, topSheet()?.ariaLabel ?? "")}`),
      ...words.flatMap(spill),
      ...words.flatMap(splitNumbers),
      ...controls.filter((each) => each.matches("select, input")).flatMap(cutField),
      ...controls.flatMap(outOfReach),
      ...overlaps([
        ...controls.map((element) => ({ element, boxes: [element.getBoundingClientRect()] })),
        ...words
          .filter((node) => !node.parentElement.closest(".name"))
          .map((node) => ({ element: node.parentElement, boxes: linesOf(node) })),
      ]),
    ];
  }

  // Trying every control

  const tour = { refusal: null, stops: 0, waitingFor: 0, leadNowhere: new Set() };
  const realFetch = window.fetch;

  /** What would change the game is refused, so that the tour stays where it is. */
  window.fetch = async (address, options) => {
    const isChange = options?.method && options.method !== "GET";
    if (isChange && !/\/(qr|plan|own-link)$/.test(address)) {
      return Response.json(tour.refusal, { status: 409 });
    }
    tour.waitingFor++;
    try {
      const reply = await realFetch(address, options);
      await reply.clone().arrayBuffer();
      return reply;
    } finally {
      tour.waitingFor--;
    }
  };

  async function settle() {
    const isBusy = () => tour.waitingFor || all("link[rel=stylesheet]").some((link) => !link.sheet);
    for (let quiet = 0; quiet < 4; quiet = isBusy() ? 0 : quiet + 1) {
      await scheduler.postTask(() => {}, { priority: "background", delay: isBusy() ? 5 : 0 });
    }
  }

  /** The same control for another player, card or level has the same key. */
  function keyOf(control) {
    const title = control.closest(".sheet")?.ariaLabel ?? "";
    const isCard = control.querySelector(".card");
    const label = control.labels?.[0]?.textContent ?? control.ariaLabel ?? control.textContent;
    return `${title}/${control.classList[0]}/${isCard ? "" : label}`.replace(
      /[\d\p{sc=Cyrl}.,\s]/gu,
      "",
    );
  }

  /** What replaces the controls around it comes last. */
  function untried() {
    const isLate = (control) =>
      Number(Boolean(control.closest(".tabs"))) + Number(Boolean(control.closest("nav")));
    return all("button:enabled, summary, [type=checkbox], select", scope())
      .filter((each) => isShown(each) && !each.matches(".sheet-head *") && !listsLanguages(each))
      .filter((each) => !tour.tried.has(keyOf(each)))
      .sort((a, b) => isLate(a) - isLate(b));
  }

  function use(control) {
    if (!control.matches("select")) return control.click();
    control.selectedIndex = control.length - 1;
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** A sheet that closed with controls still untried is opened again. */
  function keepTrack(key) {
    for (const { sheet, opener, keys } of tour.opened.toReversed()) {
      if (!sheet.isConnected && keys.some((each) => !tour.tried.has(each)))
        tour.tried.delete(opener);
    }
    tour.opened = tour.opened.filter(({ sheet }) => sheet.isConnected);
    const sheet = topSheet();
    if (!sheet) return;
    if (tour.opened.at(-1)?.sheet === sheet) tour.leadNowhere.add(key);
    else tour.opened.push({ sheet, opener: key });
    tour.opened.at(-1).keys = untried().map(keyOf);
  }

  async function look() {
    await settle();
    return { sheet: topSheet()?.ariaLabel ?? "", texts: texts(), faults: faults() };
  }

  /** Null once there is nothing left to try. */
  async function step() {
    // A toast would otherwise go at a moment that depends on the machine.
    clearNotices();
    redraw();
    await null;
    while (!untried().length && topSheet()) {
      tour.opened.pop();
      closeDialog();
      await settle();
    }
    const [control] = untried();
    if (!control) return null;
    const key = keyOf(control);
    tour.tried.add(key);
    use(control);
    const seen = await look();
    keepTrack(key);
    return seen;
  }

  /** The document and its modules stay. A new query makes a new visit, even to the same page. */
  function go(path, known, refusal) {
    Object.assign(tour, { refusal, tried: new Set(tour.leadNowhere), opened: [] });
    localStorage["tableside.games"] = JSON.stringify(known);
    const address = new URL(path, location);
    address.searchParams.set("stop", ++tour.stops);
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  window.tour = { go, look, step };
};
