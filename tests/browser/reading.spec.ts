import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { adjustedRand } from "../../content/sketch.mts";
import { DIST } from "../support/server.js";
import { expect, expectTerms, test } from "./lesson.ts";

const FIXTURE = { n: "8", S: "3", A: "4", B: "7", T: "28", E: "1", M: "11/2", RI: "23/28", ARI: "4/9", purity: "7/8" };

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("every view reads, with its answers", async ({ lesson, page }) => {
    await page.goto(lesson.site);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(5);
    await expect(page.locator("noscript p")).toBeVisible();
    await expectTerms(lesson.lab, FIXTURE);
    for (const answer of ["luck alone scores 68%", "The app is at 4/9", "We call this E", "We call that M"])
      await expect(page.getByText(answer)).toBeVisible();
    await page.locator("header").getByRole("link", { name: "Calculator" }).click();
    await expect(page.locator("#your-data")).toBeInViewport();
  });
});

test("paper shows the answers and opens the disclosures", async ({ lesson, page }) => {
  await lesson.open();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".every-sentence").getByText("luck alone scores 68%")).toBeVisible();
  await expect(page.getByText("Some references put")).toBeVisible();
  await expect(page.locator("#figure-all-pairs .layer").last()).toHaveCSS("opacity", "1");
});

for (const width of [320, 1366]) {
  test(`nothing moves when the lesson goes live at ${width}px`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height: 768 });
    let release = () => {};
    const held = new Promise<void>((done) => {
      release = done;
    });
    await page.route("**/lesson.wasm", (route) => held.then(() => route.continue()));
    await page.goto(lesson.site);
    await page.evaluate(() => document.fonts.ready);
    const bottoms = () =>
      page.$$eval("#view-lesson :is(section, figure)", (all) =>
        all.map((element) => `${element.id} ${element.getBoundingClientRect().bottom}`),
      );
    const before = await bottoms();
    release();
    await lesson.ready();
    expect(await bottoms()).toEqual(before);
    await lesson.expectNoSidewaysScroll();
  });
}

test("the first load does not grow unnoticed", async ({ lesson, page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url().slice(lesson.site.length) || "index.html"));
  await lesson.open();
  await page.evaluate(() => document.fonts.ready);
  const gzipped = (name: string) => gzipSync(readFileSync(new URL(name, DIST))).length;
  const names = loaded.map((name) => name.replace(/.*\//, "")).sort();
  expect(names).toEqual([
    "ari-math.woff2",
    "boot.js",
    "index.html",
    "lesson.en.js",
    "lesson.js",
    "lesson.wasm",
    "views.css",
  ]);
  expect(gzipped("index.html")).toBeLessThanOrEqual(45_000);
  expect(loaded.reduce((sum, name) => sum + gzipped(name), 0)).toBeLessThanOrEqual(480_000);
});

test("every formula is set in the page's own maths font", async ({ lesson, page }) => {
  await lesson.open();
  await page.addStyleTag({ content: ".view { display: block !important }" });
  await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
  await page.evaluate(() => document.fonts.ready);
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeIds } = await session.send("DOM.querySelectorAll", {
    nodeId: root.nodeId,
    selector: "mi, mn, mo, mtext",
  });
  const strays = new Set<string>();
  for (const nodeId of nodeIds) {
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    if (fonts.some((font) => !font.isCustomFont))
      strays.add((await session.send("DOM.getOuterHTML", { nodeId })).outerHTML);
  }
  expect(nodeIds.length).toBeGreaterThan(300);
  expect([...strays]).toEqual([]);
});

test("the TypeScript sketch in the lesson gives the reference values", () => {
  const vectors = JSON.parse(readFileSync(new URL("../../crates/testing/data/vectors.json", import.meta.url), "utf8"));
  for (const { S, A, B, n, ARI } of Object.values<Record<string, string>>(vectors)) {
    const [top, bottom = 1] = ARI.split("/").map(Number);
    const found = adjustedRand(BigInt(S), BigInt(A), BigInt(B), BigInt(n));
    expect(found).toBeCloseTo(top / bottom, 14);
    expect(Math.sign(found)).toBe(Math.sign(top));
  }
});
