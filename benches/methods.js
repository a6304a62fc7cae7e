import { ms, open, percentile, python } from "./measure.js";

const METHODS = ["kmeans", "gmm", "agglomerative", "spectral", "dbscan", "optics", "louvain"];
const DATA_SETS = ["moons", "rings", "blobs", "iris", "cells", "karate", "customers"];

/**
 * Runs in the page. Moves each slider to four places, and gives the time to each result and the link that it left.
 * @returns {Promise<{ time: number, link: string }[]>}
 */
async function moveSliders() {
  const figure = /** @type {HTMLElement} */ (document.querySelector("#algorithms .methods"));
  const moves = [];
  for (const slider of figure.querySelectorAll("input")) {
    const last = Number(slider.max);
    for (const position of [last, last >> 1, 1, last - 1]) {
      if (position === slider.valueAsNumber) continue;
      const start = performance.now();
      await new Promise((done) => {
        const observer = new MutationObserver(() => figure.hasAttribute("data-loading") || done(observer.disconnect()));
        observer.observe(figure, { attributeFilter: ["data-loading"] });
        slider.valueAsNumber = position;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      });
      figure.getBoundingClientRect();
      moves.push({ time: performance.now() - start, link: location.search.slice(1) });
      await new Promise((rested) => setTimeout(rested, 30));
    }
  }
  return moves;
}

/**
 * From moving a slider to its score and picture, on every data set, while the curve and the ranking are still being
 * filled in. The peer makes the same clusterings and scores natively, and draws nothing.
 * @param {import("./measure.js").Bench} bench
 */
export async function* methods(bench) {
  for (const method of METHODS) {
    const moves = [];
    for (const data of DATA_SETS) {
      const page = await open(bench, `?data=${data}&method=${method}`);
      moves.push(...(await page.evaluate(moveSliders)));
      await page.close();
    }
    const times = moves.map((move) => move.time);
    const links = moves.map((move) => move.link);
    const peer = percentile(python("methods_peer.py", links), 0.5);
    yield {
      Method: method,
      Median: ms(percentile(times, 0.5)),
      "95th percentile": ms(percentile(times, 0.95)),
      Slowest: ms(percentile(times, 1)),
      "scikit-learn or networkx, median": ms(peer),
      "Times the peer": (percentile(times, 0.5) / peer).toFixed(1),
    };
  }
}
