import { fullLab } from "../support/inputs.js";
import { expect, expectTerms, test } from "./lesson.ts";

test("the bet is settled by shuffling once, many times or exactly", async ({ lesson, page }) => {
  await lesson.open();
  const results = page.locator("#naive .live-only");
  await expect(results).not.toContainText("68%");
  await page.getByLabel("Your bet").fill("30");
  await lesson.press("Shuffle once");
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  await lesson.press("100 times");
  await expect(results).toContainText("Sampled, over 101 shuffles");
  await lesson.press("Every way, exactly");
  await expect(results).toContainText(
    "You bet 30%. Luck’s RI averages 68%. Exact, over all 2,520 arrangements: S averages 1, and luck does as well as the observed clusters in 9%",
  );
  await expect(results).toContainText("variance is 6/7");
});

test("a lab too large to count is sampled, and says so", async ({ lesson, page }) => {
  await lesson.open(fullLab(6));
  await lesson.press("Every way, exactly");
  await expect(page.locator("#naive .live-only")).toContainText("Sampled instead, over 100,000 shuffles");
  await expect(page.locator("#naive .live-only")).toContainText("exact mean of S");
});

test("the tiles sort, the table steps, and both rulers land together", async ({ lesson, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lesson.open();
  await lesson.press("Sort into piles");
  await expect(page.locator("#hook .tag")).toHaveText(["TP", "FP", "FN", "TN"]);
  await lesson.press("Shuffle once");
  for (const counts of [["1", "1", "1", "1"], ["3", "3", "1"], ["28"]]) {
    await lesson.press("Next term");
    await expect(page.locator("#chance .pair-count:not(:empty)").filter({ hasText: /\d/ })).toHaveText(
      counts.map((count) => new RegExp(`^${count} pair`)),
    );
  }
  await lesson.press("3. Stretch to 1");
  const pins = page.locator("#formula .pin.S");
  await expect(pins).toHaveText([/0\.444/, /0\.444/]);
  expect(new Set(await pins.evaluateAll((all) => all.map((pin) => pin.getBoundingClientRect().x))).size).toBe(1);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the sliders redraw their figures", async ({ lesson, page }) => {
  await lesson.open();
  await page.locator("#interpretation").getByRole("slider").press("End");
  await expect(page.locator("#interpretation").getByRole("img")).toHaveAccessibleName(/For 1000 randomly labelled/);
  await page.locator("#complexity").getByRole("slider").press("End");
  await expect(page.locator("#complexity")).toContainText("499,999,500,000");
  const scores = page.locator("#figure-imbalance [data-term=ARI]");
  await expect(scores).toHaveText(["0.984", "0.270"]);
  await page.getByLabel("Class sizes").press("Home");
  const [scrambled, halved] = (await scores.allInnerTexts()).map(Number);
  expect(scrambled).toBeLessThan(halved);
});

test("either degenerate shape drops from 1 to 0 with one move", async ({ lesson, page }) => {
  await lesson.open();
  const shapes = await page.locator(".degenerate > *").all();
  expect(shapes).toHaveLength(2);
  for (const shape of shapes) {
    await expectTerms(shape, { ARI: "1" });
    await shape.locator("[data-item]").first().press("ArrowRight");
    await expectTerms(shape, { ARI: "0" });
  }
});

test("a counter-example opens in the lab, which the map and the models follow", async ({ lesson, page }) => {
  await lesson.open();
  await expect(page.locator("#models td")).toHaveText(
    "0.679 0.444 0.679 0.444 0.611 0.541 0.647 0.494 0.666 0.465 0.644 0.498".split(" "),
  );
  await page.locator("#open-crossed").click();
  await expectTerms(lesson.lab, { ARI: "-1/2" });
  await expectTerms(page.locator("#connections"), { RI: "1/3" });
  await expect(page.locator("#models")).toContainText("−0.361");
  await lesson.press("← Back to where you were");
  await expect(page.locator("#open-crossed")).toBeFocused();
  await page.getByRole("button", { name: /kappa/ }).click();
  await expect(page.getByText("exactly ARI")).toBeVisible();
});
