import type { Locator } from "@playwright/test";
import { expect, expectTerms, test } from "./lesson.ts";

const SECTIONS =
  "hook naive chance formula lab interpretation degenerate implementation complexity confusions exercises connections";

/** Presses a figure's main button until its last step, and returns what it says there. */
async function finish(figure: Locator): Promise<Locator> {
  const next = figure.locator(".button.primary");
  while (await next.count()) await next.click();
  return figure.getByRole("status");
}

test("the lesson has its twelve sections in at most 24 phone screens, and opens on something to press", async ({
  lesson,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lesson.open();
  const ids = await page.locator("section:visible").evaluateAll((sections) => sections.map(({ id }) => id));
  expect(ids.join(" ")).toBe(SECTIONS);
  expect(await page.evaluate(() => document.documentElement.scrollHeight / innerHeight)).toBeLessThanOrEqual(24);
  const opening = page.locator("#hook figure").first();
  await expect(opening).toBeInViewport({ ratio: 1 });
  await lesson.press("Guess again");
  await expect(opening.getByRole("status")).toHaveText(/^Guess number 2 scores 8[23]%\./);
});

test("two taps make a pair, and each kind can be found", async ({ lesson, page }) => {
  await lesson.open();
  const figure = page.locator("#figure-one-pair");
  for (const name of ["Ash", "Bay", "Ash", "Elm", "Elm", "Fig", "Fig"])
    await figure.getByRole("button", { name }).click();
  await figure.getByRole("button", { name: "Yew" }).press("Enter");
  await expect(figure.getByRole("status")).toHaveText(
    /^Fig and Yew .* the answers agree\. You have found every kind\.$/,
  );
});

test("the figures lead from 23 of 28 to 4/9, and then to the same by the formula", async ({ lesson, page }) => {
  await lesson.open("?preset=singletons#hook");
  const ends = {
    "all-pairs": "23 of the 28 pairs, which is 82%",
    bet: "all 2,520 possible shuffles. On average, luck alone scores 68%. You bet 50%",
    "beyond-luck": "is at 4/9, or about 0.44",
    "choose-two": "there are 10 pairs",
    "counting-table": "With 8 items, it is 28",
    "expected-matches": "we get 4 × 1/4 = 1.",
    "perfect-matches": "S would have to be 11 / 2 = 5.5",
    "build-formula": "The answer is 4/9",
  };
  for (const [name, end] of Object.entries(ends)) {
    const figure = page.locator(`#figure-${name}`);
    await expect(figure.getByRole("status")).not.toContainText(end);
    const { height } = (await figure.boundingBox()) ?? {};
    await expect(await finish(figure)).toContainText(end);
    expect((await figure.boundingBox())?.height, `${name} keeps its height`).toBe(height);
  }
});

test("a quarter of the items misplaced scores 0.44", async ({ lesson, page }) => {
  await lesson.open();
  await page.locator("#figure-spoil").getByRole("slider").fill("5");
  await expect(page.locator("#figure-spoil svg")).toContainText(/25% in a wrong cluster\s*ARI\s*0\.44/);
});

test("the degenerate cases score 1, and say why a move changes nothing", async ({ lesson, page }) => {
  await lesson.open();
  await page.locator("#degenerate summary").click();
  const alone = page.locator("#figure-degenerate .stack").last();
  await expectTerms(alone, { E: "0", M: "0", ARI: "1" });
  await alone.locator('[data-item="Elm"]').press("ArrowRight");
  await expect(alone.getByRole("status")).toHaveText("Elm already has a cluster to itself.");
  await alone.locator('[data-item="Elm"]').press("ArrowLeft");
  await expectTerms(alone, { ARI: "0" });
});
