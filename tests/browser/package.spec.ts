import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { adjustedRandIndex, breakdown, initSync, type Labels } from "../../pkg/ari_lab.js";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const REFERENCE = [0, 0, 0, 1, 1, 1, 2, 2];
const CLUSTERS = [0, 0, 1, 1, 2, 2, 3, 3];

test.beforeAll(() => void initSync({ module: readFileSync(path("../../pkg/ari_lab_bg.wasm")) }));

test("the packed package installs elsewhere and runs the documented example", () => {
  const folder = mkdtempSync(join(tmpdir(), "ari-lab-"));
  const run = (command: string) =>
    execSync(command, {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0", npm_config_prefix: undefined },
    }).trim();
  try {
    const example = /```js\n([\s\S]*?)```/.exec(readFileSync(path("../../docs/library.md"), "utf8"))?.[1] ?? "";
    writeFileSync(join(folder, "package.json"), "{}");
    writeFileSync(join(folder, "example.mjs"), example);
    run(`npm install --offline ./${run(`npm pack --silent "${path("../../pkg")}"`)}`);
    expect(run("node example.mjs").split("\n")).toEqual(
      [...example.matchAll(/; \/\/ (.*)/g)].map((comment) => comment[1]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("every kind of array gives the same score", () => {
  const named = <T>(names: T[]) => CLUSTERS.map((cluster) => names[cluster]);
  const kinds: Labels[] = [
    ...[Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array].map(
      (Kind) => new Kind(CLUSTERS),
    ),
    Int32Array.from([9, ...CLUSTERS]).subarray(1),
    Int32Array.from(named([-(2 ** 31), -1, 7, 2 ** 31 - 1])),
    Uint32Array.from(named([0, 2 ** 31, 2 ** 32 - 1, 5])),
    BigUint64Array.from(named([0n, 2n ** 32n, 2n ** 63n, 2n ** 64n - 1n])),
    named([0, 2 ** 32, 2 ** 53, -1e300]),
    [0, -0, 0.5, 0.5, 0.25, 0.25, 1, 1],
    named(["1", "1.0", "\ud800", "\ud801"]),
    named([1n, 2n ** 70n, 2n ** 71n, -1n]),
  ];
  expect(kinds.map((clusters) => adjustedRandIndex(REFERENCE, clusters))).toEqual(kinds.map(() => 4 / 9));
});

test("the breakdown is exact past 32 bits, and null where undefined", () => {
  const halves = Int32Array.from({ length: 100_000 }, (_, item) => +(item >= 50_000));
  const shifted = halves.map((_, item) => +(item >= 40_000 && item < 90_000));
  expect(breakdown(halves, shifted)).toMatchObject({
    n: 100_000,
    T: 4_999_950_000n,
    FP: 800_000_000n,
    ARI: { numerator: 449_983n, denominator: 1_249_975n },
  });
  expect(breakdown(["a"], [true])).toMatchObject({ ARI: { value: 1 }, RI: null, fowlkesMallows: null });
});

test("bad input throws an Error that names the cause", () => {
  const faults: [unknown, string][] = [
    [[1, 2], "3 reference labels but 2 cluster labels"],
    [[1, Number.NaN, 2], "clusters[1] is missing"],
    [Float64Array.of(1, 2, Number.NaN), "clusters[2] is missing"],
    [["a", null, "b"], "clusters[1] is missing"],
    [Object.assign(Array(3), { 0: 1, 2: 1 }), "clusters[1] is missing"],
    [[[1], [2], [3]], "clusters[0] is missing or is not a label"],
    [[1, "1", 2], "clusters[1] is a string but clusters[0] is a number"],
    ["abc", "clusters must be an array"],
    [new DataView(new ArrayBuffer(3)), "clusters must be an array"],
    [undefined, "clusters must be an array"],
  ];
  for (const [clusters, cause] of faults) expect(() => adjustedRandIndex([1, 1, 2], clusters as Labels)).toThrow(cause);
  expect(() => adjustedRandIndex([], [])).toThrow("no items");
});
