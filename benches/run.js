// `cargo xtask bench` runs this. Each suite prints a Markdown table, as in docs/performance.md.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../support/server.js";
import { crate, jsPackage } from "./arrays.js";
import { load } from "./load.js";
import { page } from "./page.js";
import { files, methods } from "./workers.js";

/** @type {Record<string, (bench: import("./measure.js").Bench) => AsyncIterable<import("./measure.js").Row>>} */
const SUITES = { load, page, methods, files, package: jsPackage, crate };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!chosen.every((name) => name in SUITES)) throw new Error(`the suites are ${Object.keys(SUITES).join(", ")}`);

const server = await serve({ gzip: true });
const browser = await chromium.launch({ executablePath: process.env.ARI_LAB_CHROMIUM });
const scratch = mkdtempSync(join(tmpdir(), "ari-lab-bench-"));
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`);
try {
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    let isFirst = true;
    for await (const row of SUITES[name]({ browser, site: server.url, scratch })) {
      if (isFirst) console.log(`| ${Object.keys(row).join(" | ")} |\n|${"---|".repeat(Object.keys(row).length)}`);
      console.log(`| ${Object.values(row).join(" | ")} |`);
      isFirst = false;
    }
  }
} finally {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}
