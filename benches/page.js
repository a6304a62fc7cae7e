import { fullLab } from "../tests/support/inputs.js";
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
      point: () => target.dispatchEvent(new PointerEvent("pointerenter")),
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

/** @typedef {{ action: string, query: string, slowdown: number, kind: string, selector: string }} Case */

/** @type {(action: string, query: string, slowdown: number, kind: string, selector: string) => Case} */
const timed = (action, query, slowdown, kind, selector) => ({ action, query, slowdown, kind, selector });

/** @type {(name: string, query: string, slowdown: number) => Case[]} */
const moveAndControl = (name, query, slowdown) => [
  timed(`Control: replay a move's DOM changes, ${name}`, query, slowdown, "replay", "#lab [data-item=Elm]"),
  timed(`Move an item, ${name}`, query, slowdown, "move", "#lab [data-item=Elm]"),
];

/** Each case is compared with the last control before it. */
const CASES = [
  ...moveAndControl("n = 8", "", 4),
  ...moveAndControl("n = 8", "", 1),
  ...moveAndControl("n = 48 in 5 groups", fullLab(5), 1),
  ...moveAndControl("n = 48 in 40 groups", fullLab(40), 1),
  timed("Control: set one number from a script", "", 4, "digit", "#lab [data-term=ARI]"),
  timed("Load a preset", "", 4, "click", "#lab .choice button"),
  timed("Point at a term", "", 4, "point", "#lab .working-line"),
  timed("Guess again", "", 4, "click", "#figure-guess .primary"),
  timed("Slider: the bet", "", 4, "slide", "#figure-bet input"),
  timed("Slider: spoil a clustering", "", 4, "slide", "#figure-spoil input"),
  timed("Deal a problem", "?view=practice", 4, "click", "#view-practice .choice button"),
  timed("Draw from the random models", "?view=methods", 4, "click", "#models .primary"),
  timed("Change slide", "?view=present", 4, "turn", "body"),
];

/** @param {import("./measure.js").Bench} bench */
export async function* page(bench) {
  let control = Number.NaN;
  for (const { action, query, slowdown, kind, selector } of CASES) {
    const tab = await open(bench, query, slowdown);
    if (kind === "replay") await tab.evaluate(recordMove, selector);
    const times = await tab.evaluate(timeFrames, /** @type {[string, string]} */ ([kind, selector]));
    await tab.close();
    const [laidOut, painted] = [0, 1].map((column) => times.map((time) => time[column]));
    if (action.startsWith("Control")) control = percentile(laidOut, 0.5);
    yield {
      Action: action,
      CPU: slowdown > 1 ? `slowed ${slowdown}×` : "full",
      "Updated, median": ms(percentile(laidOut, 0.5)),
      "Times its control": (percentile(laidOut, 0.5) / control).toFixed(2),
      "Updated, p95": ms(percentile(laidOut, 0.95)),
      "Painted, p95": ms(percentile(painted, 0.95)),
    };
  }
}
