import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adjustedRandIndex, initSync } from "../../pkg/ari_lab.js";
import { dice } from "../support/inputs.js";
import { checkAgreement, ms, peers, percentile, ratio } from "./measure.js";

/** @typedef {[items: number, clusters: number, order: "unrelated" | "similar" | "sorted"]} Shape */

/** @type {Shape[]} */
const SHAPES = [
  [1e3, 10, "similar"],
  [1e6, 10, "unrelated"],
  [1e6, 10, "sorted"],
  [1e6, 100, "similar"],
  [1e6, 1000, "unrelated"],
  [1e6, 1500, "similar"],
  [1e6, 1e4, "similar"],
  [1e6, 1e5, "unrelated"],
  [1e7, 10, "similar"],
  [1e7, 40, "sorted"],
  [1e7, 100, "unrelated"],
  [1e7, 1000, "similar"],
  [1e7, 1000, "unrelated"],
  [1e7, 3000, "similar"],
  [1e7, 4500, "unrelated"],
  [1e7, 1e5, "similar"],
];

/**
 * "Similar" and "sorted" labels agree on four items of five.
 * @param {Shape} shape
 * @param {string} scratch
 */
function prepare([items, clusters, order], scratch) {
  const below = dice(items + clusters);
  const reference = new Int32Array(items).map((_, item) =>
    order === "sorted" ? (item * clusters) / items : below(clusters),
  );
  const found = reference.map((label) => (order !== "unrelated" && below(5) > 0 ? label : below(clusters)));
  const paths = [reference, found].map((labels, side) => {
    writeFileSync(join(scratch, `${side}.i32`), labels);
    return join(scratch, `${side}.i32`);
  });
  const row = { Items: items.toLocaleString("en"), Clusters: clusters.toLocaleString("en"), Labels: order };
  return { reference, found, paths, row, others: peers(paths) };
}

/** @type {(score: () => number) => number} */
function median(score) {
  const times = Array.from({ length: 9 }, () => {
    const start = performance.now();
    score();
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

/** @type {(others: Record<string, [number, number]>, time: number) => import("./measure.js").Row} */
const against = (others, time) => ({
  Time: ms(time),
  "vs genieclust": ratio(others.genieclust, time),
  "vs scikit-learn": ratio(others["scikit-learn"], time),
});

/** @param {import("./measure.js").Bench} bench */
export async function* jsPackage({ scratch }) {
  initSync({ module: readFileSync(new URL("../../pkg/ari_lab_bg.wasm", import.meta.url)) });
  for (const shape of SHAPES) {
    const { reference, found, row, others } = prepare(shape, scratch);
    checkAgreement(adjustedRandIndex(reference, found), others["scikit-learn"]);
    const plain = (/** @type {(label: number) => any} */ form) => {
      const [x, y] = [reference, found].map((labels) => Array.from(labels, form));
      return ms(median(() => adjustedRandIndex(x, y)));
    };
    const isSmall = reference.length <= 1e6;
    yield {
      ...row,
      ...against(
        others,
        median(() => adjustedRandIndex(reference, found)),
      ),
      "As numbers": isSmall ? plain(Number) : "–",
      "As strings": isSmall ? plain(String) : "–",
    };
  }
}

/** @param {import("./measure.js").Bench} bench */
export async function* crate({ scratch }) {
  for (const shape of SHAPES.filter((_, index) => index % 2 === 0)) {
    const { paths, row, others } = prepare(shape, scratch);
    const [integers, hashed] = execFileSync("cargo", ["bench", "--quiet", "--bench", "core", "--", ...paths], {
      encoding: "utf8",
    })
      .split("\n")
      .map(Number);
    yield { ...row, ...against(others, integers), "With `compare`": ms(hashed) };
  }
}
