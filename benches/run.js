// `cargo xtask bench` runs this. Each suite prints a Markdown table, as in docs/performance.md.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "../tests/support/playwright.js";
import { serve } from "../tests/support/server.js";
import { ami, crate, jsPackage } from "./arrays.js";
import { files } from "./files.js";
import { load } from "./load.js";
import { methods } from "./methods.js";
import { page } from "./page.js";

/** @type {Record<string, (bench: import("./measure.js").Bench) => AsyncIterable<import("./measure.js").Row>>} */
const SUITES = { load, page, methods, files, package: jsPackage, ami, crate };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!chosen.every((name) => name in SUITES)) throw new Error(`the suites are ${Object.keys(SUITES).join(", ")}`);

const server = await serve({ gzip: true });
const browser = await chromium.launch({
  executablePath: process.env.ARI_LAB_CHROMIUM,
  // A peer's page may ask other hosts for analytics, which would be timed too.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
const scratch = mkdtempSync(join(tmpdir(), "ari-lab-bench-"));
writeFileSync(join(scratch, "index.html"), "<!doctype html><p>One line of text.");
const control = await serve({ folder: pathToFileURL(scratch + sep), gzip: true });
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`);
try {
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    let isFirst = true;
    for await (const row of SUITES[name]({ browser, site: server.url, control: control.url, scratch })) {
      if (isFirst) console.log(`| ${Object.keys(row).join(" | ")} |\n|${"---|".repeat(Object.keys(row).length)}`);
      console.log(`| ${Object.values(row).join(" | ")} |`);
      isFirst = false;
    }
  }
} finally {
  await browser.close();
  server.close();
  control.close();
  rmSync(scratch, { recursive: true });
}
