import { readdirSync } from "node:fs";
import { fullLab } from "../support/inputs.js";
import { openDisclosures, STATES } from "./everywhere.ts";
import { expect, test } from "./lesson.ts";

const CONTENT = readdirSync(new URL("../../content", import.meta.url), { withFileTypes: true });
const LANGUAGES = CONTENT.filter((entry) => entry.isDirectory()).map(({ name }) => (name === "en" ? "" : `${name}/`));

test.use({ reducedMotion: "reduce" });

for (const [name, show] of Object.entries(STATES)) {
  test(`${name}: no axe violation on a laptop, in light or dark`, async ({ lesson, page }) => {
    await show(lesson, "");
    await openDisclosures(lesson);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await lesson.expectAccessible();
    }
  });

  for (const language of LANGUAGES) {
    test(`${name}: fits 320px with no axe violation in ${language || "English"}`, async ({ lesson, page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await show(lesson, language);
      await openDisclosures(lesson);
      await lesson.expectNoSidewaysScroll();
      await lesson.expectAccessible();
    });
  }
}

// 683px is a laptop at 200% zoom.
for (const width of [320, 683]) {
  test(`a full lab fits ${width}px`, async ({ lesson, page }) => {
    await page.setViewportSize({ width, height: 640 });
    await lesson.open(fullLab(12));
    await lesson.press("Edit");
    await lesson.expectNoSidewaysScroll();
    await lesson.expectAccessible();
  });
}

test("Tab reaches the lesson's buttons, and the focus survives pressing each", async ({ lesson, page }) => {
  await lesson.open();
  const reached = new Set<string>();
  await page.locator("h1:visible").click();
  for (let stop = 0; stop < 300 && !reached.has("score your own labels"); stop++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus");
    const [name, isButton] = await focused.evaluate((own) => [own.textContent ?? "", own.matches("button")] as const);
    reached.add(name);
    if (isButton && name !== "Share") {
      await page.keyboard.press("Enter");
      await expect(focused, name).toHaveCount(1);
    }
  }
  const expected = [
    "Guess again",
    "Make every pair",
    "Fill the table",
    "Perfect",
    "Swap sides",
    "score your own labels",
  ];
  expect(expected.filter((name) => !reached.has(name))).toEqual([]);
});
