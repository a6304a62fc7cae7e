import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adjustedMutualInformation, adjustedRandIndex, initSync } from "../pkg/ari_lab.js";
import { seededRng } from "../tests/support/inputs.js";
import { checkAgreement, ms, peers, percentile, ratio } from "./measure.js";

/** The share of items whose cluster follows their class. "Uneven" groups shrink steadily from the first to the last. */
const AGREEMENT = { unrelated: 0, mixed: 0.6, similar: 0.8, sorted: 0.8, uneven: 0.8 };

/** @typedef {[items: number, clusters: number, order: keyof typeof AGREEMENT]} Shape */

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
  [1.1e6, 9e4, "similar"],
  [1.3e6, 14, "mixed"],
  [1e7, 10, "similar"],
  [1e7, 40, "sorted"],
  [1e7, 100, "unrelated"],
  [1e7, 1000, "similar"],
  [1e7, 1000, "unrelated"],
  [1e7, 3000, "similar"],
  [1e7, 4500, "unrelated"],
  [1e7, 1e5, "similar"],
];

/** @type {Shape[]} */
const AMI_SHAPES = [
  [1e3, 10, "similar"],
  [2e4, 2000, "uneven"],
  [2e5, 300, "uneven"],
  [1e6, 3, "unrelated"],
  [1e6, 30, "uneven"],
  [1e6, 300, "similar"],
];

const loadPackage = () => initSync({ module: readFileSync(new URL("../pkg/ari_lab_bg.wasm", import.meta.url)) });

/**
 * @param {Shape} shape
 * @param {string} scratch
 * @param {string[]} options For peers.py.
 */
function prepare([items, clusters, order], scratch, options = []) {
  const below = seededRng(items + clusters);
  const draw = () => (order === "uneven" ? below(below(clusters) + 1) : below(clusters));
  const reference = new Int32Array(items).map((_, item) => (order === "sorted" ? (item * clusters) / items : draw()));
  const found = reference.map((label) => (below(100) < 100 * AGREEMENT[order] ? label : draw()));
  const paths = [reference, found].map((labels, side) => {
    writeFileSync(join(scratch, `${side}.i32`), labels);
    return join(scratch, `${side}.i32`);
  });
  const row = { Items: items.toLocaleString("en"), Clusters: clusters.toLocaleString("en"), Labels: order };
  return { reference, found, paths, row, others: peers([...options, ...paths]) };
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
  loadPackage();
  for (const shape of SHAPES) {
    const { reference, found, row, others } = prepare(shape, scratch);
    checkAgreement(adjustedRandIndex(reference, found), others["scikit-learn"]);
    const plain = (/** @type {(label: number) => any} */ form) => {
      const [x, y] = [reference, found].map((labels) => Array.from(labels, form));
      return ms(median(() => adjustedRandIndex(x, y)));
    };
    const isSmall = reference.length < 1e7;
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
export async function* ami({ scratch }) {
  loadPackage();
  for (const shape of AMI_SHAPES) {
    const { reference, found, row, others } = prepare(shape, scratch, ["--ami"]);
    const score = () => adjustedMutualInformation(reference, found);
    checkAgreement(score(), others["scikit-learn"]);
    yield { ...row, ...against(others, median(score)) };
  }
}

/** @param {import("./measure.js").Bench} bench */
export async function* crate({ scratch }) {
  for (const shape of SHAPES.filter((_, index) => index % 2 === 0)) {
    const { paths, row, others } = prepare(shape, scratch);
    const [integers, hashed] = execFileSync(
      "cargo",
      ["bench", "--quiet", "-p", "ari-lab", "--bench", "core", "--", ...paths],
      {
        encoding: "utf8",
      },
    )
      .split("\n")
      .map(Number);
    yield { ...row, ...against(others, integers), "With `compare`": ms(hashed) };
  }
}
