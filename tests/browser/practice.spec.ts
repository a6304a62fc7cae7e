import type { Locator, Page } from "@playwright/test";
import { expect, Lesson, test } from "./lesson.ts";

const KEY = "ari-lab-progress";
const PHONE = { width: 390, height: 844 };

const problem = (page: Page) => page.locator("#problems form");
const skill = (page: Page, name: string) => page.locator(".skill", { hasText: name }).locator("dd");
const field = (page: Page, term: string) => problem(page).getByLabel(term, { exact: true });
const remark = (page: Page, index: number) => problem(page).locator(".step-remark").nth(index);

/** Types into the fields in turn, and checks the answers. */
async function answer(page: Page, ...texts: string[]): Promise<Locator> {
  const fields = problem(page).getByRole("textbox");
  for (const [index, text] of texts.entries()) await fields.nth(index).fill(text);
  await fields.first().press("Enter");
  return problem(page);
}

test("Practice opens on one problem and its formula, with no list of things not tried", async ({ lesson, page }) => {
  await page.setViewportSize(PHONE);
  await lesson.open("?view=practice");
  await expect(field(page, "ARI")).toBeInViewport();
  await expect(problem(page).locator(".formula")).toBeInViewport();
  await expect(page.locator(".skill")).toHaveCount(0);
  await lesson.expectAccessible();
  await page.setViewportSize({ width: 320, height: 640 });
  for (const kind of ["Classify pairs", "Fill in the table", "Step by step", "Table to ARI", "Predict a move"]) {
    await lesson.press(kind, "#problems");
    await lesson.press("Show the solution", "#problems");
    await lesson.expectNoSidewaysScroll();
  }
});

test("a linked problem names mistakes, and progress survives a reload", async ({ lesson, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lesson.open("?problem=ari&seed=7");
  await expect(page.locator('[data-question="ari"] [data-cell]')).toHaveText(["1", "2", "1", "3", "1", "2"]);
  const form = await answer(page, "about a tenth");
  await expect(form).toContainText("Type a whole number");
  await expect(form).not.toHaveAttribute("data-result");
  await expect(page.locator(".skill")).toHaveCount(0);
  await expect(await answer(page, "7/58")).toContainText("The minus sign is missing");
  await expect(form).toHaveAttribute("data-result", "wrong");
  await expect(form.locator('[data-term="ARI"]')).toHaveCount(0);
  await expect(await answer(page, " −0,12 ")).toHaveAttribute("data-result", "right");
  await expect(form.locator('[data-term="ARI"]')).toHaveAttribute("value", "-7/58");
  await lesson.expectAccessible();
  await page.reload();
  await expect(form.locator(".solved")).toBeVisible();
  await answer(page, "-7/58");
  await expect(skill(page, "Table to ARI")).toHaveText("1 of 2 right");
  await lesson.press("Copy summary");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("ARI Lab progress\nTable to ARI: 1 of 2 right\n\nMistakes to watch for\nThe minus sign left out (once)");
  await lesson.press("Reset progress");
  await lesson.press("Yes, erase my progress");
  await expect(page.locator(".skill")).toHaveCount(0);
});

test("an ARI worked from a rounded E is right", async ({ lesson, page }) => {
  await lesson.open("?problem=steps&seed=1");
  await expect(await answer(page, "1", "5", "9", "21", "2.14", "7", "-0.23")).toHaveAttribute("data-result", "right");
  await lesson.open("?problem=ari&seed=1");
  await expect(await answer(page, "3.556/8.556")).toHaveAttribute("data-result", "right");
});

test("adding up the column totals is named, followed through, and offered for practice", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=1");
  // S = 8, A = 10 and T = 36. With B = 9, E is 2.5 and M is 9.5.
  await expect(await answer(page, "0.79")).toContainText("if you count items, not pairs, for B");
  await lesson.press("Check this table step by step");
  await expect(await answer(page, "8", "10", "9", "36", "2.5", "9.5", "0.79")).toHaveAttribute("data-result", "wrong");
  await expect(remark(page, 2)).toContainText("That counts items, not pairs.");
  for (const later of [4, 5, 6]) await expect(remark(page, later)).toContainText("Your method is right here");
  await lesson.expectAccessible();
  await lesson.press("Practise B");
  await expect(page).toHaveURL(/problem=steps&seed=2&.*step=B/);
  await page.reload();
  await expect(problem(page).getByRole("textbox")).toHaveCount(1);
  await expect(field(page, "B")).toBeEmpty();
});

test("a changed answer loses its tick, and typing is never wiped", async ({ lesson, page }) => {
  await lesson.open("?problem=steps&seed=7");
  const form = await answer(page, "5", "5", "9", "21", "15/7", "7", "10/17");
  await expect(form.getByRole("img", { name: "Right." })).toHaveCount(7);
  await field(page, "A").fill("9");
  await expect(form.getByRole("img", { name: "Right." })).toHaveCount(6);
  await expect(form).not.toHaveAttribute("data-result");
  await expect(form.getByRole("status")).toBeEmpty();
  for (const kind of ["Step by step", "Table to ARI", "Step by step"]) await lesson.press(kind, "#problems");
  await expect(field(page, "E")).toHaveValue("15/7");
  await lesson.press("Check", "#problems");
  await expect(remark(page, 1)).toContainText("A and B are swapped");
  await lesson.press("New problem");
  await expect(page).toHaveURL(/problem=steps&seed=8/);
  await expect(field(page, "S")).toBeEmpty();
});

test("an answer given after the solution does not count, even after a reload", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=7");
  await lesson.press("Show the solution", "#problems");
  await expect(problem(page).locator('[data-term="ARI"]')).toHaveAttribute("value", "-7/58");
  await page.reload();
  await lesson.ready();
  await expect(await answer(page, "-7/58")).toContainText("It does not count");
  await expect(page.locator(".skill")).toHaveCount(0);
});

test("the other kinds can be solved, with zero cells left empty", async ({ lesson, page }) => {
  await lesson.open("?problem=pairs&seed=7");
  const form = problem(page);
  const check = async (working: string) => {
    await lesson.press("Check", "#problems");
    await expect(form).toHaveAttribute("data-result", "right");
    await expect(form.locator(".solution")).toContainText(working);
    await lesson.expectAccessible();
  };
  for (const [index, kind] of ["TP", "TN", "FP", "FN"].entries())
    await form.getByRole("radiogroup").nth(index).getByLabel(kind).check();
  await check("so they are a TP.");
  await lesson.press("Fill in the table");
  await expect(await answer(page, "1", "", "1")).toContainText("5 items are not in your table yet");
  await answer(page, "1", "", "1", "1", "3", "1");
  await check("Cluster 2, class square: 3 (");
  await lesson.press("Predict a move");
  await form.getByLabel("It falls").check();
  await check("The ARI falls from");
});

test("the problem on screen is the one in the address", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=7");
  await field(page, "ARI").fill("0.1");
  await page.locator("header").getByRole("link", { name: "Lesson" }).click();
  await page.locator("header").getByRole("link", { name: "Practice" }).click();
  await lesson.press("New problem");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/problem=ari&seed=7$/);
  await expect(problem(page).locator("[data-cell]")).toHaveText(["1", "2", "1", "3", "1", "2"]);
  await expect(field(page, "ARI")).toHaveValue("0.1");
});

for (const [query, fault] of [
  ["?problem=ari&seed=7b", "“7b”"],
  ["?problem=sums", "pairs, table, steps, ari, move"],
  ["?problem=steps&step=Q", "S, A, B, T, E, M, ARI"],
]) {
  test(`${query} gets an alert`, async ({ lesson, page }) => {
    await lesson.open(query);
    await expect(page.locator("#view-practice").getByRole("alert")).toContainText(fault);
  });
}

test("a puzzle is solved by moving items, and one that was peeked at says why it does not count", async ({
  lesson,
  page,
}) => {
  await lesson.open("?view=practice");
  const puzzle = page.locator(".puzzle");
  const solveFourItems = async () => {
    await lesson.press("Four items");
    await puzzle.locator('[data-item="Ash"]').press("ArrowRight");
    await lesson.press("Four items");
    await expect(puzzle).not.toContainText("Solved");
    await puzzle.locator('[data-item="Elm"]').press("ArrowLeft");
    await expect(puzzle).toContainText("Solved, with an ARI of −1/2.");
  };
  await solveFourItems();
  await expect(skill(page, "Puzzles")).toHaveText("1 of 6 solved");
  await expect(page.getByRole("button", { name: "Four items Solved" })).toBeVisible();
  await lesson.expectAccessible();
  await lesson.press("Reset progress");
  await lesson.press("Yes, erase my progress");
  await lesson.press("Show a solution");
  await expect(puzzle).toContainText("Here is a solution");
  await lesson.press("Start again", "#puzzles");
  await solveFourItems();
  await expect(puzzle).toContainText("because you looked at a solution first");
  await expect(page.locator(".skill")).toHaveCount(0);
});

test("Ctrl+Z undoes one move of a puzzle", async ({ lesson, page }) => {
  await lesson.open("?view=practice");
  const puzzle = page.locator(".puzzle");
  const ash = puzzle.locator('[data-item="Ash"]');
  await ash.press("ArrowRight");
  await ash.press("ArrowRight");
  await ash.press("Control+z");
  await expect(puzzle.locator(".cluster").nth(1).locator("[data-item]")).toHaveText(["Ash", "Elm", "Fig"]);
});

test("progress saved by the first release opens whole", async ({ lesson, page }) => {
  const saved = "ari-lab-progress 1\nright.S=2\nwrong.S=1\nslip.ordered=1\nsolved.puzzle-floor=1\nsolved.same-ri=5\n";
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, saved]);
  await lesson.open("?view=practice");
  await expect(page.locator(".skill dd")).toHaveText(["2 of 3 right", "1 of 6 solved"]);
  await expect(page.locator("#progress li")).toHaveText(["Each pair counted twice (once)"]);
  await expect(page.locator('[data-question="same-ri"] .solved')).toBeVisible();
});

test("two tabs add to each other's progress", async ({ lesson, page, context }) => {
  const other = new Lesson(await context.newPage(), lesson.site);
  for (const tab of [lesson, other]) await tab.open("?problem=ari&seed=7");
  await answer(page, "9");
  await expect(skill(other.page, "Table to ARI")).toHaveText("0 of 1 right");
  await answer(other.page, "-7/58");
  for (const tab of [lesson, other]) await expect(skill(tab.page, "Table to ARI")).toHaveText("1 of 2 right");
});

const storages: [string, string, string | null][] = [
  ["blocked", `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })`, null],
  ["full", `Storage.prototype.setItem = () => { throw new Error("full"); }`, null],
  ["corrupt", `localStorage.setItem("${KEY}", "{\\0=")`, "ari-lab-progress 1\nright.ari=1\nsolved.ari-7=1\n"],
  ["from a later release", `localStorage.setItem("${KEY}", "ari-lab-progress 2\\nkeep")`, "ari-lab-progress 2\nkeep"],
];
for (const [state, script, stored] of storages) {
  test(`progress works when storage is ${state}`, async ({ lesson, page }) => {
    await page.addInitScript(script);
    await lesson.open("?problem=ari&seed=7");
    await answer(page, "-7/58");
    await expect(skill(page, "Table to ARI")).toHaveText("1 of 1 right");
    if (stored) expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(stored);
    else await expect(page.locator("#progress")).toContainText("not saving");
  });
}

test("on a slide with its results hidden, no problem or puzzle shows an answer", async ({ lesson, page }) => {
  await lesson.open("?view=present&slide=practice&results=hidden&problem=move&seed=7");
  const slide = page.locator("#view-present");
  await slide.getByRole("button", { name: "Show the solution" }).click();
  await expect(slide.locator(".solution")).toContainText("hidden");
  await expect(slide).not.toContainText("falls from");
  await lesson.open("?view=present&slide=puzzles&results=hidden");
  await slide.getByRole("button", { name: "Four items" }).press("Enter");
  await slide.locator('[data-item="Ash"]').press("ArrowRight");
  await slide.locator('[data-item="Elm"]').press("ArrowLeft");
  await expect(slide.locator(".puzzle [data-term]")).toHaveText(["?", "?", "?"]);
  await expect(slide.locator(".narration")).toHaveText("Elm moved to cluster 1.");
  await expect(slide.locator(".verdict")).toBeEmpty();
  await expect(slide.getByRole("img", { name: "Solved" })).toHaveCount(0);
});

test("another version of the worksheet leaves the open problem as it was", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=7");
  await page.locator("header").getByRole("link", { name: "Teach" }).click();
  await lesson.ready();
  await page.locator('#view-teach a[href*="view=worksheet"]').first().click();
  await lesson.press("Another version");
  await page.goBack();
  await page.locator("header").getByRole("link", { name: "Practice" }).click();
  await expect(page).toHaveURL(/problem=ari&seed=7/);
  await expect(problem(page).locator("[data-cell]")).toHaveText(["1", "2", "1", "3", "1", "2"]);
});
