import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** `control` is the address of a page of one line, and `scratch` is a folder for inputs. */
/** @typedef {{ browser: import("../tests/support/playwright.js").Browser, site: string, control: string, scratch: string }} Bench */
/** @typedef {Record<string, string>} Row */

/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) => [...times].sort((x, y) => x - y)[Math.ceil(times.length * share) - 1];

/** @type {(milliseconds: number) => string} */
export const ms = (milliseconds) => `${Number(milliseconds.toPrecision(3))} ms`;

/** @type {(peer: [number, number] | undefined, own: number) => string} */
export const ratio = (peer, own) => (peer ? `${(peer[0] / own).toFixed(1)}×` : "–");

/**
 * What a script in this folder prints as JSON.
 * @param {string} name
 * @param {string[]} parameters
 * @returns {any}
 */
export function python(name, parameters) {
  const script = fileURLToPath(new URL(name, import.meta.url));
  const command = process.env.ARI_LAB_PYTHON ?? "python3";
  return JSON.parse(execFileSync(command, ["-W", "ignore", script, ...parameters], { encoding: "utf8" }));
}

/**
 * Each peer's time and score for one or two tables, or for two files of integers.
 * @type {(paths: string[]) => Record<string, [number, number]>}
 */
export const peers = (paths) => python("peers.py", paths);

/** @type {(own: number, peer: [number, number]) => void} */
export function checkAgreement(own, [, theirs]) {
  if (Math.abs(own - theirs) > 1e-9) throw new Error(`the score ${own} differs from the peer's ${theirs}`);
}

/**
 * @param {Bench} bench
 * @param {string} query
 * @param {number} slowdown
 * @returns {Promise<import("../tests/support/playwright.js").Page>}
 */
export async function open({ browser, site }, query, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(site + query);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return page;
}

/**
 * Runs in the page: the time from an event until `selector` has been replaced by a fresh match.
 * @param {[string, string]} eventAndSelector
 * @returns {void}
 */
export function startStopwatch([event, selector]) {
  /** @type {(stop: (time: number) => void) => void} */
  const watch = (stop) => {
    const start = () => {
      const started = performance.now();
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        stop(performance.now() - started);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    };
    addEventListener(event, start, { capture: true, once: true });
  };
  Object.assign(window, { stopwatch: new Promise(watch) });
}
