import type { Page } from "@playwright/test";
import { expect, expectTerms, test } from "./lesson.ts";

const PHONE = { width: 390, height: 844 };

const question = (page: Page, id: string) => page.locator(`[data-question="${id}"]`);

for (const [view, count] of [
  ["lesson", 6],
  ["practice", 13],
] as const) {
  test(`each question in the ${view} view has one right choice, and a reason for each`, async ({ lesson, page }) => {
    await lesson.open(`?view=${view}`);
    const outcomes = await page.locator(`#view-${view} form.concept`).evaluateAll(async (forms) => {
      const all = [];
      for (const form of forms) {
        const choices = [];
        for (const choice of form.querySelectorAll("input")) {
          choice.click();
          form.querySelector("button")?.click();
          await new Promise((done) => setTimeout(done));
          choices.push({ result: form.dataset.result, reason: form.querySelector(".verdict span")?.textContent });
        }
        all.push(choices);
      }
      return all;
    });
    expect(outcomes).toHaveLength(count);
    for (const choices of outcomes) {
      expect(choices.map(({ result }) => result).sort()).toEqual(["right", ...Array(choices.length - 1).fill("wrong")]);
      expect(new Set(choices.map(({ reason }) => reason).filter(Boolean)).size).toBe(choices.length);
    }
  });
}

test("a question counts once, keeps its mark, and does not count after its answer is opened", async ({
  lesson,
  page,
}) => {
  await lesson.open();
  const choose = async (id: string, choice: number) => {
    await question(page, id).getByRole("radio").nth(choice).check();
    await question(page, id).getByRole("button", { name: "Check" }).click();
  };
  for (const choice of [0, 1, 0, 1, 1]) await choose("observed-term", choice);
  await question(page, "negative-meaning").getByText("Show the answer").click();
  await choose("negative-meaning", 0);
  await expect(question(page, "negative-meaning")).toContainText("It does not count");
  await question(page, "negative-meaning").getByRole("radio").last().check();
  await expect(question(page, "negative-meaning")).not.toHaveAttribute("data-result");
  await page.reload();
  await expect(page.locator("#exercises .solved")).toHaveCount(1);
  await choose("observed-term", 1);
  await page.locator("header").getByRole("link", { name: "Practice" }).click();
  await expect(page.locator(".skill dd")).toHaveText(["1 of 2 right"]);
});

for (const [view, id, terms] of [
  ["lesson", "singleton-purity", { purity: "1", ARI: "0" }],
  ["practice", "nearly-same", { n: "22", ARI: "0" }],
] as const) {
  test(`“Show me” in the ${view} view opens the example, and both ways back land on the question`, async ({
    lesson,
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await lesson.open(`?preset=perfect&view=${view}`);
    const back = page.getByRole("button", { name: "Back to the question" });
    for (const goBack of [() => back.click(), () => page.goBack()]) {
      const link = question(page, id).getByRole("link", { name: "Show me" });
      await link.evaluate((element) => element.scrollIntoView());
      await link.click();
      await expectTerms(lesson.lab, terms);
      await expect(lesson.item("Ash")).toBeInViewport();
      await expect(back).toBeInViewport();
      await goBack();
      await expect(question(page, id).locator("legend")).toBeInViewport({ ratio: 1 });
      await expect(link).toBeFocused();
      await expect(page).toHaveURL(/preset=perfect/);
      await expect(back).toHaveCount(0);
    }
  });
}

test("the guided problem fits a phone, goes a term at a time, and ends with the working", async ({ lesson, page }) => {
  await page.setViewportSize(PHONE);
  await lesson.open();
  const form = question(page, "guided");
  const working = form.locator('[data-term="ARI"]');
  await form.getByRole("textbox").fill("9");
  await page.keyboard.press("Enter");
  await expect(form).toContainText("That counts items, not pairs.");
  await form.getByRole("button", { name: "Show me" }).click();
  await expect(form.getByRole("textbox")).toHaveValue("8");
  for (const [term, value] of Object.entries({ A: "18", B: "10", T: "36", E: "5", M: "14", ARI: "0.33" })) {
    await page.keyboard.press("Enter");
    await expect(form.getByRole("textbox", { name: term, exact: true })).toBeFocused();
    await expect(working).toBeHidden();
    expect((await form.boundingBox())?.height).toBeLessThan(700);
    await page.keyboard.type(value);
    await page.keyboard.press("Enter");
    await expect(form).toHaveAttribute("data-result", "right");
  }
  await expect(working).toHaveAttribute("value", "1/3");
  await expect(working).toBeVisible();
  await lesson.expectAccessible();
  await form.getByRole("link", { name: "Try more problems" }).click();
  await expect(page.locator(".skill", { hasText: "Step S" }).locator("dd")).toHaveText("0 of 1 right");
  await expect(page.locator(".skill", { hasText: "Step E" }).locator("dd")).toHaveText("1 of 1 right");
});
