import type { Locator, Page } from "@playwright/test";
import { expect, expectTerms, Lesson, test } from "./lesson.ts";

const KEY = "ari-lab-progress";

async function answerAri(page: Page, text: string): Promise<Locator> {
  const form = page.locator('[data-question="ari"]');
  await form.getByRole("textbox").fill(text);
  await form.getByRole("textbox").press("Enter");
  return form;
}

const skill = (page: Page, name: string) => page.locator(".skill", { hasText: name });

test("every concept question has one right choice, and its own reason for each wrong one", async ({ lesson, page }) => {
  await lesson.open();
  await page.getByText("More questions").click();
  const outcomes = await page.$$eval("form.concept", (forms) =>
    forms.map((form) =>
      [...form.querySelectorAll("input")].map((choice) => {
        choice.click();
        form.querySelector("button")?.click();
        return { result: form.dataset.result, feedback: form.querySelector(".feedback")?.textContent };
      }),
    ),
  );
  expect(outcomes).toHaveLength(19);
  for (const choices of outcomes) {
    expect(choices.map(({ result }) => result).sort()).toEqual(["right", ...Array(choices.length - 1).fill("wrong")]);
    expect(new Set(choices.map(({ feedback }) => feedback)).size).toBe(choices.length);
  }
  await lesson.expectAccessible();
});

test("“Show me” opens the counter-example, with a way back", async ({ lesson, page }) => {
  await lesson.open();
  const link = page.locator('[data-question="singleton-purity"]').getByRole("link", { name: "Show me" });
  await link.click();
  await expectTerms(lesson.lab, { purity: "1", ARI: "0" });
  await expect(lesson.item("Ash")).toBeInViewport();
  await lesson.press("← Back to where you were");
  await expect(link).toBeInViewport();
});

test("a linked problem names slips, and progress survives a reload", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=7");
  await expect(page.locator('[data-question="ari"] [data-cell]')).toHaveText(["1", "2", "1", "3", "1", "2"]);
  const form = await answerAri(page, "about a tenth");
  await expect(form).toContainText("Type a whole number");
  await expect(form).not.toHaveAttribute("data-result");
  await expect(skill(page, "Table to ARI")).toContainText("not tried");
  await expect(await answerAri(page, "7/58")).toContainText("The sign dropped");
  await expect(form).toHaveAttribute("data-result", "wrong");
  await expect(await answerAri(page, " −0,12 ")).toHaveAttribute("data-result", "right");
  await page.reload();
  await expect(skill(page, "Table to ARI")).toContainText("1 of 2 right");
  await lesson.press("Copy summary");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/Table to ARI: 1 of 2 right[\s\S]*The sign dropped/);
  await lesson.press("Reset progress");
  await lesson.press("Yes, erase my progress");
  await expect(skill(page, "Table to ARI")).toContainText("not tried");
});

test("each step is checked as it comes, and the hints end in the solution", async ({ lesson, page }) => {
  await lesson.open("?problem=steps&seed=7");
  const form = page.locator('[data-question="steps"]');
  await form.getByLabel("S", { exact: true }).fill("5");
  await form.getByLabel("A", { exact: true }).fill("9");
  await lesson.press("Check", "form.generated");
  await expect(form).toContainText("A: A and B swapped");
  for (const label of ["Hint", "Hint", "Show the solution"]) await lesson.press(label);
  await expect(form.locator(".hint").last()).toContainText("= 10/17");
  await lesson.press("New problem");
  await expect(page).toHaveURL(/problem=steps&seed=8/);
  await expect(form.getByLabel("S", { exact: true })).toBeEmpty();
});

test("the other kinds of problem can be solved", async ({ lesson, page }) => {
  await lesson.open("?problem=pairs&seed=7");
  const form = page.locator("form.generated");
  const check = async () => {
    await lesson.press("Check", "form.generated");
    await expect(form).toHaveAttribute("data-result", "right");
  };
  for (const [index, kind] of ["TP", "TN", "FP", "FN"].entries())
    await form.getByRole("radiogroup").nth(index).getByLabel(kind).check();
  await check();
  await lesson.press("Fill in the table");
  for (const [index, count] of [..."101131"].entries()) await form.getByRole("textbox").nth(index).fill(count);
  await check();
  await lesson.press("Predict a move");
  await form.getByLabel("It falls").check();
  await check();
});

test("a puzzle is solved by moving items, and peeking earns nothing", async ({ lesson, page }) => {
  await lesson.open();
  const form = page.locator(".puzzle");
  await lesson.press("Show a solution");
  await expect(form).toContainText("Solved");
  await lesson.press("Four items");
  await form.locator('[data-item="Ash"]').press("ArrowRight");
  await expect(form).not.toContainText("Solved");
  await form.locator('[data-item="Elm"]').press("ArrowLeft");
  await expect(form).toContainText("Solved, with ARI −1/2");
  await expect(skill(page, "Puzzles")).toContainText("1 of 6");
});

test("two tabs add to each other's progress", async ({ lesson, page, context }) => {
  const other = new Lesson(await context.newPage(), lesson.site);
  for (const tab of [lesson, other]) await tab.open("?problem=ari&seed=7");
  await answerAri(page, "1");
  await answerAri(other.page, "-7/58");
  for (const tab of [lesson, other]) await expect(skill(tab.page, "Table to ARI")).toContainText("1 of 2 right");
});

const storages: [string, string, string | null][] = [
  ["blocked", `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })`, null],
  ["full", `Storage.prototype.setItem = () => { throw new Error("full"); }`, null],
  ["corrupt", `localStorage.setItem("${KEY}", "{\\0=")`, "ari-lab-progress 1\nright.ari=1\n"],
  ["from a later release", `localStorage.setItem("${KEY}", "ari-lab-progress 2\\nkeep")`, "ari-lab-progress 2\nkeep"],
];
for (const [state, script, stored] of storages) {
  test(`progress works when storage is ${state}`, async ({ lesson, page }) => {
    await page.addInitScript(script);
    await lesson.open("?problem=ari&seed=7");
    await answerAri(page, "-7/58");
    await expect(skill(page, "Table to ARI")).toContainText("1 of 1 right");
    if (stored) expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(stored);
    else await expect(page.locator("#figure-progress")).toContainText("not saving");
  });
}
