import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { adjustedRand } from "../../src/content/sketch.mts";
import { DIST } from "../support/server.js";
import { expect, expectTerms, term, test } from "./lesson.ts";

const FIXTURE = { n: "8", S: "3", A: "4", B: "7", T: "28", E: "1", M: "11/2", RI: "23/28", ARI: "4/9", purity: "7/8" };

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the lesson reads whole, with the fixture's numbers", async ({ lesson, page }) => {
    await page.goto(lesson.site);
    await expect(page.locator("section")).toHaveCount(15);
    await expectTerms(lesson.lab, FIXTURE);
    await expect(page.locator("#naive").getByRole("img", { name: /S = 0 in 864, S = 1 in 1,008/ })).toBeVisible();
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.getByText("exactly ARI")).toBeVisible();
    await page.getByText("Model answer").first().click();
    await expect(page.getByText("adds up the pairs inside each cell")).toBeVisible();
  });
});

for (const width of [320, 1366]) {
  test(`nothing moves when the page goes live at ${width}px`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height: 768 });
    const { promise: held, resolve: release } = withResolvers();
    await page.route("**/page_bg.wasm*", (route) => held.then(() => route.continue()));
    await page.goto(lesson.site);
    await page.locator("footer").waitFor();
    await page.evaluate(() => document.fonts.ready);
    const boxes = () =>
      page.$$eval("section, figure", (all) =>
        all.map((element) => `${element.id} ${element.getBoundingClientRect().bottom}`),
      );
    const before = await boxes();
    release();
    await lesson.ready();
    expect(await boxes()).toEqual(before);
    await lesson.expectNoSidewaysScroll();
  });
}

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test("a failed wasm is reported, and the lesson still reads", async ({ lesson, page }) => {
  await page.route("**/page_bg.wasm*", (route) => route.fulfill({ body: "not wasm", contentType: "application/wasm" }));
  await page.goto(`${lesson.site}?view=present`);
  await expect(page.getByRole("alert")).toContainText("failed to load");
  await expect(term(lesson.lab, "ARI")).toBeVisible();
  await lesson.expectAccessible();
});

test("the first load stays within its byte budgets", async ({ lesson, page }) => {
  const loaded: string[] = [];
  page.on("request", (request) =>
    loaded.push(new URL(request.url()).pathname.slice(new URL(lesson.site).pathname.length) || "index.html"),
  );
  await lesson.open();
  await page.evaluate(() => document.fonts.ready);
  const gzipped = (name: string) => gzipSync(readFileSync(new URL(name, DIST))).length;
  expect(loaded.sort()).toEqual(["fonts/ari-math.woff2", "index.html", "page.js", "page_bg.wasm"]);
  expect(gzipped("index.html")).toBeLessThanOrEqual(40_000);
  expect(loaded.reduce((sum, name) => sum + gzipped(name), 0)).toBeLessThanOrEqual(230_000);
  expect(readFileSync(new URL("ari-lab.html", DIST)).length).toBeLessThanOrEqual(3_000_000);
});

test("the build does not name its maker's home folder", () => {
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".wasm"))) {
    expect(readFileSync(new URL(name, DIST)).includes(join(homedir(), ".cargo")), name).toBe(false);
  }
});

test("every formula is set in the page's own maths font", async ({ lesson, page }) => {
  await lesson.open("?reference=a,a,a,b,b,b,b&clusters=1,2,3,1,2,3,1");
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
  const vectors = JSON.parse(readFileSync(new URL("../data/vectors.json", import.meta.url), "utf8"));
  for (const { S, A, B, n, ARI } of Object.values<Record<string, string>>(vectors)) {
    const [top, bottom = 1] = ARI.split("/").map(Number);
    const found = adjustedRand(BigInt(S), BigInt(A), BigInt(B), BigInt(n));
    expect(found).toBeCloseTo(top / bottom, 14);
    expect(Math.sign(found)).toBe(Math.sign(top));
  }
});
