import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DIST, serve } from "../support/server.js";
import { expect, expectTerms, test } from "./lesson.ts";

/** There is one from the page, one from each worker, and the two that are not crates. */
const SHIPPED = [/\bleptos \d/, /\blinfa \d/, /\bcalamine \d/, /Rust standard library/, /SIL OPEN FONT LICENSE/];

test("the footer leads to the licences of everything that ships", async ({ lesson, page }) => {
  await lesson.open();
  await page.getByRole("contentinfo").getByRole("link", { name: "Licences and notices" }).click();
  for (const name of SHIPPED) await expect(page.getByRole("main")).toContainText(name);
  await expect(page.getByRole("main")).not.toContainText(/\b(proptest|lightningcss) \d/);
  await page.setViewportSize({ width: 320, height: 700 });
  await lesson.expectNoSidewaysScroll();
  await lesson.expectAccessible();
});

test("the one-file edition holds the licences", async ({ page }) => {
  await page.goto(new URL("ari-lab.html", DIST).href);
  const footer = page.getByRole("contentinfo");
  await footer.getByText("Licences and notices", { exact: true }).click();
  for (const name of SHIPPED) await expect(footer).toContainText(name, { useInnerText: true });
});

test("the zip runs when it is unpacked on a static server", async ({ page }, info) => {
  const folder = info.outputPath("site");
  const zip = fileURLToPath(new URL("ari-lab-site.zip", DIST));
  execFileSync(process.env.ARI_LAB_PYTHON ?? "python3", ["-m", "zipfile", "--extract", zip, folder]);
  const server = await serve({ folder: pathToFileURL(folder + sep) });
  try {
    await page.goto(`${server.url}?data=iris&method=kmeans`);
    await expectTerms(page.locator("#algorithms"), { ARI: "22587/30931" });
  } finally {
    server.close();
  }
});

test("no wasm module names the builder's home folder", () => {
  const modules = [DIST, new URL("../pkg/", DIST)]
    .map((folder) => fileURLToPath(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".wasm"));
  expect(modules.length).toBeGreaterThan(3);
  expect(modules.filter((path) => readFileSync(path).includes(`${homedir()}${sep}.`))).toEqual([]);
});
