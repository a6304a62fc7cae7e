import { fullLab } from "../support/inputs.js";
import { expect, type Lesson, term, test } from "./lesson.ts";

/** Opens every disclosure, fills both workers' sections, and lights some pairs. */
async function showEverything(lesson: Lesson, query: string): Promise<void> {
  await lesson.open(`${query}&data=blobs&method=dbscan`);
  await lesson.page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
  await lesson.press("Every way, exactly");
  await lesson.press("Load a sample");
  await term(lesson.page.locator("#your-data"), "ARI").waitFor();
  await term(lesson.lab, "M").click();
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the whole lesson passes axe in ${colorScheme}`, async ({ lesson, page }) => {
    await page.emulateMedia({ colorScheme });
    await showEverything(lesson, "?problem=table");
    await lesson.expectAccessible();
  });

  test(`the embed and the worksheet pass axe in ${colorScheme}`, async ({ lesson, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const view of ["embed", "worksheet"]) {
      await lesson.open(`?view=${view}`);
      await lesson.expectAccessible();
    }
  });
}

test("every slide passes axe", async ({ lesson, page }) => {
  await lesson.open("?view=present");
  for (let left = await page.locator("[data-slide]").count(); left > 0; left--) {
    await lesson.expectAccessible();
    await page.keyboard.press("PageDown");
  }
});

// 683px is a laptop at 200% zoom.
for (const width of [320, 683]) {
  test(`a full lab and all disclosures fit ${width}px`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height: 640 });
    await showEverything(lesson, `${fullLab(12)}&problem=pairs`);
    await lesson.expectNoSidewaysScroll();
    await lesson.expectAccessible();
    await lesson.open("?view=worksheet");
    await lesson.expectNoSidewaysScroll();
  });
}

test("forced colours keep the marks and show what is lit", async ({ lesson, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await lesson.open();
  await term(lesson.lab, "S").hover();
  await expect(lesson.item("Ash").locator(".mark")).toHaveCSS("background-color", "rgb(14, 147, 173)");
  await expect(lesson.item("Ash")).toHaveCSS("outline-style", "solid");
});

test("Tab reaches every button with a visible focus, which survives pressing it", async ({ lesson, page }) => {
  await lesson.open("?data=iris");
  await lesson.press("Load a sample");
  await term(page.locator("#your-data"), "ARI").waitFor();
  await page.locator(".contents a").last().focus();
  const reached = new Set<string>();
  for (let stop = 0; stop < 400 && !reached.has("Download the table (CSV)"); stop++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus");
    const { name, isButton, outline } = await focused.evaluate((element) => ({
      name: element.textContent ?? "",
      isButton: element.matches("button"),
      outline: getComputedStyle(element).outlineStyle,
    }));
    expect(outline, name).toBe("solid");
    reached.add(name);
    if (isButton && !/^(See what luck|Yes, erase|Download)/.test(name)) {
      await page.keyboard.press("Enter");
      await expect(focused, name).toHaveCount(1);
      if (name === "Load a sample") await term(page.locator("#your-data"), "ARI").waitFor();
    }
  }
  const expected = [
    "Sort into piles",
    "Perfect",
    "Swap sides",
    "Hint",
    "Runner-up",
    "Louvain",
    "Download the table (CSV)",
  ];
  expect(expected.filter((name) => !reached.has(name))).toEqual([]);
});
