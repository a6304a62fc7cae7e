import { copyFileSync, mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { fullLab } from "../support/inputs.js";
import { DIST } from "../support/server.js";
import { expect, expectTerms, term, test } from "./lesson.ts";

/** The slide's smallest text in pixels, and whatever pokes out of its room. */
function measureSlide(page: Page) {
  return page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const figure = document.querySelector("figure[data-shown]") as HTMLElement;
    const room = figure.getBoundingClientRect();
    const shown = [...document.querySelectorAll("main *")].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, svg"),
    );
    const scale = Number(getComputedStyle(figure.querySelector(".figure-body") as Element).scale);
    const worded = shown.filter((element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim()),
    );
    const outside = shown.filter((element) => {
      const box = element.getBoundingClientRect();
      const limit = figure.contains(element) ? room : new DOMRect(0, 0, innerWidth, innerHeight);
      const scrolls =
        element.matches(".scrolls") &&
        (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1);
      return (
        box.width > 0 &&
        (scrolls || box.bottom > limit.bottom + 2 || box.right > limit.right + 2 || box.left < limit.left - 2)
      );
    });
    return {
      id: figure.id,
      smallest: scale * Math.min(...worded.map((element) => Number.parseFloat(getComputedStyle(element).fontSize))),
      outside: outside.slice(0, 3).map((element) => element.outerHTML.slice(0, 80)),
    };
  });
}

for (const [width, height] of [
  [1024, 768],
  [1366, 768],
  [1920, 1080],
]) {
  test(`every slide fits at ${width}×${height}`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: "dark" });
    await lesson.open("?view=present");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    const count = await page.locator("[data-slide]").count();
    expect(count).toBeGreaterThanOrEqual(10);
    for (let slide = 1; slide <= count; slide++) {
      await expect(page.locator(".slide-number")).toHaveText(`${slide} / ${count}`);
      await expect(page.locator("h2:visible, h3:visible")).toHaveCount(1);
      if (await page.locator("#figure-algorithms").isVisible())
        await expect
          .poll(async () => (await page.locator(".scatter .plot").last().boundingBox())?.height)
          .toBeGreaterThan(height / 4);
      const { id, smallest, outside } = await measureSlide(page);
      expect.soft(outside, id).toEqual([]);
      expect.soft(smallest, id).toBeGreaterThanOrEqual(width === 1920 ? 28 : 15);
      await page.keyboard.press("PageDown");
    }
  });
}

test("the lab's slide fits every preset at full size, and shrinks to fit 48 items", async ({ lesson, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await lesson.open("?preset=fixture&view=present");
  for (const preset of ["Singleton over-split", "Random", "Perfect"]) {
    await lesson.press(preset);
    expect((await measureSlide(page)).smallest, preset).toBeGreaterThanOrEqual(28);
  }
  await lesson.open(`${fullLab(12)}&view=present`);
  expect((await measureSlide(page)).outside).toEqual([]);
});

test("keys turn the slides unless an item or field has them, and a reload resumes", async ({ lesson, page }) => {
  await lesson.open();
  await lesson.press("Present");
  const number = page.locator(".slide-number");
  for (const [key, slide] of [
    ["Space", 2],
    ["ArrowRight", 3],
    ["ArrowLeft", 2],
    ["PageUp", 1],
    ["PageDown", 2],
  ] as const) {
    await page.keyboard.press(key);
    await expect(number).toHaveText(new RegExp(`^${slide} `));
  }
  await page.getByLabel("Your bet").press("ArrowRight");
  await expect(page.getByLabel("Your bet")).toHaveValue("51");
  for (let turn = 0; turn < 3; turn++) await page.keyboard.press("PageDown");
  await lesson.item("Elm").press("ArrowLeft");
  await expect(page).toHaveURL(/clusters=1,1,1.*view=present&slide=5$/);
  await page.reload();
  await expect(term(lesson.lab, "ARI")).toBeVisible();
  await expectTerms(lesson.lab, { ARI: "15/19" });
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Full screen");
  await lesson.expectAccessible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await lesson.press("Exit");
  await expect(lesson.item("Ash")).toBeInViewport();
  await expect(page).not.toHaveURL(/view=/);
});

test("hidden results are revealed term by term", async ({ lesson, page }) => {
  await lesson.open("?preset=fixture&view=present");
  await lesson.press("Hide results");
  await expect(page).toHaveURL(/results=hidden/);
  await page.reload();
  await lesson.ready();
  await lesson.expectAccessible();
  expect(await lesson.lab.innerText()).not.toMatch(/0\.444|44%|5\.5|4 × 7/);
  for (const name of ["S", "A", "B", "T", "E", "M", "purity", "RI", "ARI"]) {
    await expect(term(lesson.lab, name)).toBeHidden();
    await page.keyboard.press("PageDown");
    await expect(term(lesson.lab, name)).toBeVisible();
  }
});

for (const format of ["A4", "Letter"]) {
  test(`the worksheet prints on ${format}, with its key on a page of its own`, async ({ lesson, page }) => {
    await lesson.open("?view=worksheet&seed=7");
    await expect(page.locator(".sheet li")).toHaveCount(5);
    await expect(page.locator(".answer-key")).toContainText("−7/58");
    const pages = async () => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
    expect(await pages()).toBe(3);
    await page.addStyleTag({ content: "@media print { .answer-key { display: none } }" });
    expect(await pages()).toBe(2);
    await lesson.press("Another version");
    await expect(page).toHaveURL(/seed=8&view=worksheet/);
    await expect(page.locator(".answer-key")).not.toContainText("−7/58");
  });
}

test("the copied embed code works in its sandbox", async ({ lesson, page }) => {
  await lesson.open("?preset=perfect");
  await lesson.press("Copy embed code");
  const snippet = await page.getByLabel("Text to copy").inputValue();
  expect(snippet).toContain('sandbox="allow-scripts"');
  await page.route("**/course.html", (route) =>
    route.fulfill({ body: `<link rel="icon" href="data:,">${snippet}`, contentType: "text/html" }),
  );
  await page.goto(`${lesson.site}course.html`);
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-ready]").waitFor({ state: "attached" });
  await expect(frame.locator("section:visible")).toHaveId("lab");
  await expectTerms(frame.locator("#lab"), { ARI: "1" });
  await frame.locator('#lab [data-item="Yew"]').press("ArrowLeft");
  await expectTerms(frame.locator("#lab"), { S: "6" });
});

test("the one file works from an empty folder, workers too, with no request", async ({ lesson, page }, info) => {
  await lesson.open();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download for offline use" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("ari-lab.html");
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync(new URL("ari-lab.html", DIST), info.outputPath("ari-lab.html"));
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(info.outputPath("ari-lab.html"))}?data=iris&method=gmm`);
  await lesson.ready();
  await expect(term(page.locator("#algorithms"), "ARI")).toHaveText("0.904");
  await lesson.press("Perfect");
  await expectTerms(lesson.lab, { ARI: "1" });
  await page.locator("[type=file]").setInputFiles(new URL("../data/labels/workbook.xlsx", import.meta.url).pathname);
  await expectTerms(page.locator("#your-data"), { ARI: "4/9" });
  expect(
    await page.evaluate(() =>
      [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family),
    ),
  ).toEqual([expect.stringContaining("Packed Math")]);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1);
});
