import { fullLab } from "../support/inputs.js";
import { ms, open, percentile } from "./measure.js";

/**
 * Runs in the page. Records what one move does to the DOM, and leaves `replay` to undo and redo just that.
 * @param {string} selector
 */
async function recordMove(selector) {
  /** @type {MutationRecord[]} */
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  const move = (/** @type {string} */ key) => {
    document.querySelector(selector)?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return new Promise((done) => setTimeout(done, 50));
  };
  await move("ArrowRight");
  const watched = { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true };
  observer.observe(document.body, watched);
  await move("ArrowLeft");
  observer.disconnect();
  const toggles = records.map(({ type, target, attributeName, oldValue, addedNodes, removedNodes, nextSibling }) => {
    const [element, name] = [/** @type {Element} */ (target), String(attributeName)];
    let [other, present, absent] = [oldValue, [...addedNodes], [...removedNodes]];
    return () => {
      if (type === "characterData") [target.nodeValue, other] = [other, target.nodeValue];
      if (type === "attributes") {
        const own = element.getAttribute(name);
        other === null ? element.removeAttribute(name) : element.setAttribute(name, other);
        other = own;
      }
      for (const node of present) target.removeChild(node);
      for (const node of absent) target.insertBefore(node, nextSibling);
      [present, absent] = [absent, present];
    };
  });
  const replay = () => {
    for (const toggle of toggles.reverse()) toggle();
  };
  Object.assign(window, { replay });
}

/**
 * Runs in the page. Acts at the start of a frame, and reads the clock once the page is laid out and
 * again once it is painted.
 * @param {[string, string]} kindAndSelector
 * @returns {Promise<number[][]>}
 */
async function timeFrames([kind, selector]) {
  const times = [];
  document.querySelector(selector)?.closest("figure")?.scrollIntoView();
  for (let turn = 0; turn < 60; turn++) {
    const all = document.querySelectorAll(selector);
    const target = /** @type {HTMLInputElement} */ (all[(turn * 7) % all.length]);
    const key = (/** @type {string} */ key) =>
      target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    /** @type {Record<string, () => unknown>} */
    const acts = {
      digit: () => Object.assign(target.firstChild ?? {}, { data: `0.${100 + turn}` }),
      replay: () => Reflect.get(window, "replay")(),
      click: () => target.click(),
      point: () => target.dispatchEvent(new PointerEvent("pointerover", { bubbles: true })),
      move: () => key(turn % 2 ? "ArrowLeft" : "ArrowRight"),
      turn: () => key(turn % 24 < 12 ? "PageDown" : "PageUp"),
      slide: () =>
        Object.assign(target, { value: (turn * 5) % (Number(target.max) + 1) }).dispatchEvent(
          new Event("input", { bubbles: true }),
        ),
    };
    // Nobody turns slides as fast as they edit.
    await new Promise((idle) => setTimeout(idle, kind === "turn" ? 250 : 30));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    acts[kind]();
    for (let microtask = 0; microtask < 50; microtask++) await null;
    document.body.getBoundingClientRect();
    const laidOut = performance.now() - start;
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(0);
    });
    times.push([laidOut, performance.now() - start]);
  }
  return times;
}

/**
 * Runs in the page.
 * @returns {Promise<number>}
 */
async function timeShuffles() {
  const press = (/** @type {string} */ label) =>
    [...document.querySelectorAll("button")].find((button) => button.textContent === label)?.click();
  const nextTask = () => new Promise((done) => setTimeout(done));
  press("Start over");
  await nextTask();
  const start = performance.now();
  press("100,000 times");
  do await nextTask();
  while (!document.querySelector("#naive .live-only")?.textContent?.includes("100,000 shuffles"));
  return performance.now() - start;
}

/** @type {(action: string, slowdown: number, laidOut: number[], painted?: number[]) => import("./measure.js").Row} */
const row = (action, slowdown, laidOut, painted) => ({
  Action: action,
  CPU: slowdown > 1 ? `slowed ${slowdown}×` : "full",
  "Updated, median": ms(percentile(laidOut, 0.5)),
  "Updated, p95": ms(percentile(laidOut, 0.95)),
  "Painted, p95": painted ? ms(percentile(painted, 0.95)) : "–",
});

/** @param {import("./measure.js").Bench} bench */
export async function* page(bench) {
  /** @type {[string, string, number, string, string][]} */
  const cases = [
    ["Control: set one number from a script", "", 4, "digit", "#lab .headline data"],
    ["Control: replay a move's DOM changes", "", 4, "replay", "#lab [data-item=Elm]"],
    ["Move an item, n = 8", "", 4, "move", "#lab [data-item=Elm]"],
    ["Move an item, n = 8", "", 1, "move", "#lab [data-item=Elm]"],
    ["Load a preset", "", 4, "click", "#lab .choice button"],
    ["Point at pairs, n = 8", "", 4, "point", "#lab [data-spot]"],
    ["Move an item, n = 48, 5 groups", fullLab(5), 1, "move", "#lab [data-item=Elm]"],
    ["Move an item, n = 48, 40 groups", fullLab(40), 1, "move", "#lab [data-item=Elm]"],
    ["Point at pairs, n = 48", fullLab(5), 1, "point", "#lab .breakdown [data-spot]"],
    ["Count every shuffle, n = 48", fullLab(5), 1, "click", "#naive .controls + .controls button:nth-child(n+4)"],
    ["Slider: random labels", "", 4, "slide", "#interpretation input"],
    ["Slider: cost", "", 4, "slide", "#complexity input"],
    ["Slider: imbalance", "", 4, "slide", "#figure-imbalance input"],
    ["Deal a problem", "", 4, "click", "#figure-practice .choice button"],
    ["Change slide", "?view=present", 4, "turn", "body"],
  ];
  for (const [name, query, slowdown, kind, selector] of cases) {
    const tab = await open(bench, query, slowdown);
    if (kind === "replay") await tab.evaluate(recordMove, selector);
    const times = await tab.evaluate(timeFrames, /** @type {[string, string]} */ ([kind, selector]));
    yield row(
      name,
      slowdown,
      times.map(([laidOut]) => laidOut),
      times.map(([, painted]) => painted),
    );
    await tab.close();
  }
  const tab = await open(bench, "#naive");
  const times = [];
  for (let run = 0; run < 20; run++) times.push(await tab.evaluate(timeShuffles));
  yield row("100,000 shuffles of the fixture", 1, times);
  await tab.close();
}
