import { expect, expectTerms, test } from "./lesson.ts";

test("each kind of link opens the view that holds its subject", async ({ lesson, page }) => {
  const links = {
    "": "Lesson",
    "?preset=perfect": "Lesson",
    "?problem=ari&seed=7": "Practice",
    "?problem=ari#lab": "Lesson",
    "?data=iris": "Methods",
    "#models": "Methods",
    "#your-data": "Calculator",
    "?view=teach": "Teach",
  };
  for (const [link, view] of Object.entries(links)) {
    await page.goto("about:blank");
    await lesson.open(link);
    await expect(page.locator("header [aria-current]"), link).toHaveText(view);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    if (link.includes("#")) await expect(page.locator(link.slice(link.indexOf("#")))).toBeInViewport();
  }
});

test("a view's code loads only when it is wanted", async ({ lesson, page }) => {
  const modules: string[] = [];
  page.on("request", (request) => modules.push(...(request.url().match(/[\w-]+(?=\.wasm)/) ?? [])));
  await lesson.open();
  expect(modules).toEqual(["lesson"]);
  await page.locator("header").getByRole("link", { name: "Practice" }).click();
  await lesson.ready();
  expect(modules).toEqual(["lesson", "practice"]);
});

test("edits add no history, and Back from a jump restores the place and the reader's own items", async ({
  lesson,
  page,
}) => {
  await lesson.open();
  const entries = await page.evaluate(() => history.length);
  await lesson.item("Elm").press("ArrowLeft");
  await lesson.press("Edit");
  await lesson.press("Add an item");
  await expectTerms(lesson.lab, { n: "9" });
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const question = page.locator("#confusions form").first();
  await question.getByRole("radio").first().check();
  await question.getByRole("button", { name: "Check" }).click();
  await question.getByRole("link").click();
  await expect(lesson.lab.locator(".board")).toBeInViewport();
  await expect(lesson.lab.locator('[data-term="n"]')).not.toHaveAttribute("value", "9");
  await page.goBack();
  await expect(question).toBeInViewport();
  await expectTerms(lesson.lab, { n: "9" });
});

test("a change of view keeps the lab, and Back returns to the same place", async ({ lesson, page }) => {
  await lesson.open("?preset=perfect");
  const link = page.locator("#exercises").getByRole("link", { name: "Practice" });
  await link.click();
  await expect(page).toHaveURL(/\?preset=perfect&.*view=practice/);
  await expect(page.locator("#lab")).toBeHidden();
  await page.goBack();
  await expect(link).toBeInViewport();
  await expectTerms(lesson.lab, { ARI: "1" });
});
