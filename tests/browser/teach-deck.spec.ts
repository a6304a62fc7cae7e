import type { Page } from "@playwright/test";
import { fullLab } from "../support/inputs.js";
import { expect, expectTerms, term, test } from "./lesson.ts";

const MAIN_SLIDES = 15;
const ALL_SLIDES = 23;

function expectSlide(page: Page, name: string): Promise<void> {
  return expect(page.locator(".slide")).toHaveAttribute("data-slide", name);
}

/** The slide's visible words, its smallest text in pixels, and whatever pokes out of its room. */
function measureSlide(page: Page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const slide = document.querySelector(".slide") as HTMLElement;
    const figure = slide.querySelector(".slide-figure") as HTMLElement;
    const shown = [...slide.querySelectorAll("*")].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, .absent, option"),
    );
    const ownText = (element: Element) =>
      [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data.trim() : [])).join(" ");
    const worded = shown.filter((element) => ownText(element).trim());
    const size = (element: Element) =>
      Number.parseFloat(getComputedStyle(element).fontSize) *
      (element instanceof SVGGraphicsElement
        ? Math.hypot(element.getScreenCTM()?.a ?? 1, element.getScreenCTM()?.b ?? 0)
        : figure.getBoundingClientRect().width / figure.offsetWidth);
    const room = slide.getBoundingClientRect();
    const isOutside = (element: Element) => {
      const box = element.getBoundingClientRect();
      return box.bottom > room.bottom + 2 || box.right > room.right + 2 || box.left < room.left - 2;
    };
    return {
      name: slide.dataset.slide,
      words: worded.map(ownText).join(" "),
      smallest: Math.min(...worded.map(size)),
      outside: worded.filter((element) => !element.closest(".scroll") && isOutside(element)).map(ownText),
    };
  });
}

for (const [width, height, smallest] of [
  [1024, 768, 10],
  [1366, 768, 11],
  [1920, 1080, 16],
] as const) {
  test(`every slide fits at ${width}×${height}`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: "dark" });
    await lesson.open("?view=present&topics=all");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
    for (let slide = 1; slide <= ALL_SLIDES; slide++) {
      await expect(page.locator(".slide-number")).toHaveText(`Slide ${slide} of ${ALL_SLIDES}`);
      await expect(page.locator(".slide [data-loading]")).toHaveCount(0, { timeout: 60_000 });
      const measured = await measureSlide(page);
      expect.soft(measured.outside, measured.name).toEqual([]);
      expect.soft(measured.smallest, measured.name).toBeGreaterThanOrEqual(smallest);
      if (width === 1366) await lesson.expectAccessible();
      if (slide < ALL_SLIDES) await page.locator(".deck-bar").getByRole("button", { name: "Next" }).click();
    }
  });
}

test("the lab's slide shrinks to fit 48 items", async ({ lesson, page }) => {
  await lesson.open(`${fullLab(12)}&view=present`);
  expect((await measureSlide(page)).outside).toEqual([]);
});

test("the slides survive the smallest, the emptiest and the largest examples", async ({ lesson, page }) => {
  for (const example of ["?reference=x&clusters=1", "?reference=x,y,z&clusters=1,2,3", fullLab(12)]) {
    await lesson.open(`${example}&view=present&slide=example`);
    while ((await page.locator(".slide").getAttribute("data-slide")) !== "practice") {
      expect(await page.locator(".slide").innerHTML(), example).not.toMatch(/NaN|\binf\b/);
      await page.keyboard.press("PageDown");
    }
  }
});

test("on a phone the slides are readable, and the controls are in reach", async ({ lesson, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await lesson.open("?view=present");
  await expect(page.getByRole("button", { name: "Full screen" })).toHaveCount(0);
  const next = page.locator(".deck-bar").getByRole("button", { name: "Next" });
  for (let slide = 1; slide <= MAIN_SLIDES; slide++) {
    await expect(page.locator(".slide-number")).toHaveText(`Slide ${slide} of ${MAIN_SLIDES}`);
    const { name, smallest } = await measureSlide(page);
    expect.soft(smallest, name).toBeGreaterThanOrEqual(10);
    await expect(next).toBeInViewport({ ratio: 1 });
    if (slide < MAIN_SLIDES) await next.click();
  }
});

test("numbered links and links to a subject open the slide on that idea", async ({ lesson, page }) => {
  const numbered = `pairs shuffle table formula lab random-labels degenerate growth rare-classes practice puzzles
    related-scores methods models`.split(/\s+/);
  const links = {
    ...Object.fromEntries(numbered.map((name, index) => [`slide=${index + 1}`, name])),
    "slide=99": "models",
    "slide=expected": "expected",
    "preset=singletons": "lab",
    "problem=steps&seed=7": "practice",
    "data=moons&method=kmeans": "methods",
  };
  for (const [query, name] of Object.entries(links)) {
    await lesson.open(`?view=present&${query}`);
    await expectSlide(page, name);
  }
  await lesson.open("?view=present&slide=nowhere");
  await expect(page.getByRole("alert")).toContainText("does not exist");
});

test("the forward key steps a figure and then turns, past the side topics", async ({ lesson, page }) => {
  await lesson.open("?view=present&slide=shuffle");
  for (let step = 0; step < 3; step++) await page.keyboard.press("Space");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Luck alone scores 68%");
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await expectSlide(page, "choose-two");
  await page.keyboard.press("PageUp");
  await page.reload();
  await expectSlide(page, "beyond-luck");
  await page.locator(".slide-number").click();
  await page.getByLabel("Include the side topics").check();
  await lesson.press("What does pure guessing score?");
  await expectSlide(page, "random-labels");
});

test("after a touch the keys go to the deck, and after Tab to the control", async ({ lesson, page }) => {
  await lesson.open("?view=present&slide=good-score");
  const slider = page.locator(".slide").getByRole("slider");
  await slider.click({ position: { x: 2, y: 10 } });
  await page.keyboard.press("h");
  await expect(page).toHaveURL(/results=hidden/);
  await page.keyboard.press("h");
  await page.keyboard.press("Tab");
  await slider.press("ArrowRight");
  await expect(slider).toHaveValue("1");
  await slider.click();
  await page.keyboard.press("ArrowLeft");
  await expectSlide(page, "lab");

  await lesson.press("Random", ".slide");
  await page.keyboard.press("Space");
  await expectSlide(page, "good-score");
  await expect(page).toHaveURL(/preset=random&seed=3&/);
});

test("playing in the lab leaves the other slides on the teacher's example", async ({ lesson, page }) => {
  await lesson.open("?reference=x,x,y&clusters=1,1,2&view=present");
  await lesson.press("Singleton over-split", ".slide");
  await page.keyboard.press("Home");
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("3 items, sorted into 2 clusters");
  await page.keyboard.press("Escape");
  await expectTerms(page.locator("#your-example"), { n: "3" });
});

test("the list of keys closes by mouse and by key, and F fills the screen", async ({ lesson, page }) => {
  await lesson.open("?view=present");
  await lesson.press("Keys");
  await lesson.expectAccessible();
  await lesson.press("Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Full screen");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectSlide(page, "guess");
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("the lab's hidden results are revealed term by term, and the next slide starts hidden", async ({
  lesson,
  page,
}) => {
  await lesson.open("?preset=fixture&view=present");
  await lesson.press("Hide results");
  await page.reload();
  await lesson.ready();
  await lesson.expectAccessible();
  expect((await measureSlide(page)).words).not.toMatch(/0\.444|44%|4\/9|5\.5|4 × 7/);
  for (const name of ["S", "A", "B", "T", "E", "M", "purity", "RI", "ARI"]) {
    await expect(term(page.locator(".slide"), name)).toHaveText("?");
    await page.keyboard.press("PageDown");
    await expect(term(page.locator(".slide"), name)).toHaveText(/^\d/);
  }
  await page.keyboard.press("PageDown");
  await expectSlide(page, "good-score");
  expect((await measureSlide(page)).words).not.toMatch(/1\.00/);
});

for (const [name, answer] of Object.entries({
  pairs: /\b23\b|82%/,
  shuffle: /68%/,
  "beyond-luck": /4\/9|0\.44/,
  "choose-two": /\b10\b/,
  table: /\b28\b/,
  expected: /= +1\b/,
  perfect: /5\.5/,
  formula: /4\/9/,
})) {
  test(`the slide “${name}” keeps its answer until it is revealed`, async ({ lesson, page }) => {
    await lesson.open(`?view=present&slide=${name}&results=hidden`);
    const step = page.locator(".slide .button.primary");
    while (await step.count()) {
      await step.click();
      expect((await measureSlide(page)).words).not.toMatch(answer);
    }
    await page.keyboard.press("PageDown");
    expect((await measureSlide(page)).words).toMatch(answer);
  });
}

test("a move in a puzzle gives no score away while results are hidden", async ({ lesson, page }) => {
  await lesson.open("?view=present&slide=puzzles&results=hidden");
  await page.locator(".slide [data-item]").first().press("ArrowRight");
  await expectSlide(page, "puzzles");
  expect((await measureSlide(page)).words).not.toMatch(/0\.\d{3}/);
});
