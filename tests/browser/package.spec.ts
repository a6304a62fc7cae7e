import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import {
  adjustedMutualInformation,
  adjustedRandIndex,
  breakdown,
  initSync,
  type Labels,
  normalizedMutualInformation,
} from "../../pkg/ari_lab.js";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const REFERENCE = [0, 0, 0, 1, 1, 1, 2, 2];
const CLUSTERS = [0, 0, 1, 1, 2, 2, 3, 3];
const SCORES = [adjustedRandIndex, normalizedMutualInformation, adjustedMutualInformation];

/** `folder` is empty, and outside the checkout. */
const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "ari-lab-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

/** A checkout on Windows may have CRLF line ends. */
const read = (file: string) => readFileSync(file, "utf8").replaceAll("\r\n", "\n");
const VERSION = /^version = "(.*)"/m.exec(read(path("../../Cargo.toml")))?.[1];

function run(command: string, cwd: string): string {
  const env = { ...process.env, FORCE_COLOR: "0", npm_config_prefix: undefined };
  return execSync(command, { cwd, encoding: "utf8", env }).trim();
}

/** The manual's example in a language, and the output that its comments promise. */
function example(language: string): { code: string; output: string[] } {
  const code = read(path("../../docs/library.md")).split(`\`\`\`${language}\n`)[1].split("```")[0];
  return { code, output: [...code.matchAll(/; \/\/ (.*)/g)].map((comment) => comment[1]) };
}

test.beforeAll(() => void initSync({ module: readFileSync(path("../../pkg/ari_lab_bg.wasm")) }));

test("the packed package installs elsewhere with its licences, and runs the documented example", ({ folder }) => {
  const { code, output } = example("js");
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "example.mjs"), code);
  run(`npm install --offline ./${run(`npm pack --silent "${path("../../pkg")}"`, folder)}`, folder);
  expect(run("node example.mjs", folder).split("\n")).toEqual(output);
  const installed = join(folder, "node_modules", "ari-lab");
  const { version, files } = JSON.parse(read(join(installed, "package.json")));
  expect(version).toBe(VERSION);
  expect(readdirSync(installed).sort()).toEqual([...files, "README.md", "package.json"].sort());
});

test("the packed crate builds elsewhere with its licences, and runs the documented example", ({ folder }) => {
  test.slow();
  const { code, output } = example("rust");
  const crate = `ari-lab-${VERSION}`;
  run(`cargo package --quiet --offline --no-verify --allow-dirty -p ari-lab --target-dir "${folder}"`, path("../.."));
  run(`tar -xzf package/${crate}.crate`, folder);
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
    expect(read(join(folder, crate, licence))).toBe(read(path(`../../${licence}`)));
  }
  const manifest = `[package]\nname = "example"\nedition = "2024"\n[dependencies]\nari-lab.path = "../${crate}"\n`;
  mkdirSync(join(folder, "example", "src"), { recursive: true });
  writeFileSync(join(folder, "example", "Cargo.toml"), manifest);
  writeFileSync(join(folder, "example", "src", "main.rs"), code);
  expect(run("cargo run --quiet --offline", join(folder, "example")).split("\n")).toEqual(output);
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
  expect(breakdown(REFERENCE, CLUSTERS)).toMatchObject({ pairF: { value: 6 / 11 }, jaccard: { value: 3 / 8 } });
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
  for (const score of SCORES) {
    for (const [clusters, cause] of faults) expect(() => score([1, 1, 2], clusters as Labels)).toThrow(cause);
    expect(() => score([], [])).toThrow("no items");
  }
});

test("NMI and AMI match scikit-learn", () => {
  type Case = { cells: [row: number, column: number, count: number][]; scores: { NMI: number; AMI: number } };
  const cases: Record<string, Case> = JSON.parse(read(path("../../crates/ari/tests/core/relatives.json")));
  for (const [name, { cells, scores }] of Object.entries(cases)) {
    const reference = cells.flatMap(([, column, count]) => Array(count).fill(`class ${column}`));
    const clusters = Int32Array.from(cells.flatMap(([row, , count]) => Array(count).fill(3 * row - 1)));
    expect(normalizedMutualInformation(reference, clusters), name).toBeCloseTo(scores.NMI, 9);
    expect(adjustedMutualInformation(reference, clusters), name).toBeCloseTo(scores.AMI, 9);
  }
});

test("a huge sparse array is refused without being walked", () => {
  expect(() => adjustedRandIndex(new Array(4e9), [1, 1, 2, 2])).toThrow("4000000000 reference labels but 4 cluster");
  const sparse = Object.assign(new Array(4e9), { 0: 1, 1: 1 });
  expect(() => adjustedRandIndex(sparse, sparse)).toThrow("reference[2] is missing");
});

test("exceptions from an array's own code pass through, and leave the module working", () => {
  const fault = new Error("from the caller");
  const fail = () => {
    throw fault;
  };
  const faulty: Labels[] = [
    Object.defineProperty([1, 1, 2], 1, { get: fail }),
    Object.defineProperty(Int32Array.of(1, 1, 2), "length", { get: fail }),
    Object.defineProperty(["a", "a", "b"], Symbol.iterator, { value: fail }),
    new Proxy([1, 1, 2], { get: fail }),
  ];
  const thrown = new Set();
  for (const labels of faulty) {
    for (let attempt = 0; attempt < 20_000; attempt++) {
      try {
        thrown.add(adjustedRandIndex([1, 1, 2], labels));
      } catch (error) {
        thrown.add(error);
      }
    }
  }
  expect([...thrown]).toEqual([fault]);
  expect(adjustedRandIndex(REFERENCE, CLUSTERS)).toBe(4 / 9);
});
