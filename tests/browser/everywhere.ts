import { expect, type Lesson, term } from "./lesson.ts";

/** Each view and mode, with what it takes to show its fullest state. */
export const STATES: Record<string, (lesson: Lesson, language: string) => Promise<void>> = {
  lesson: async (lesson, language) => {
    await lesson.open(`${language}?preset=fixture`);
    for (const toggle of await lesson.lab.locator("button[aria-expanded]").all()) await toggle.click();
    await lesson.lab.locator("button.working-line").last().click();
    const next = lesson.page.locator(".scene .button.primary:not(#figure-guess *)");
    while (await next.count()) await next.first().dispatchEvent("click");
  },
  "faulty link": (lesson, language) => lesson.open(`${language}?view=practice&seed=7b`),
  practice: async (lesson, language) => {
    await lesson.open(`${language}?problem=steps&seed=1`);
    const field = lesson.page.locator("#problems form input").first();
    await field.fill("99");
    await field.press("Enter");
  },
  methods: (lesson, language) => lesson.open(`${language}?data=blobs&method=dbscan`),
  calculator: async (lesson, language) => {
    await lesson.open(`${language}?view=calculator`);
    await lesson.page.locator("#your-data [data-sample]").click();
    await expect(term(lesson.page.locator("#your-data"), "ARI")).toBeVisible({ timeout: 30_000 });
  },
  "calculator in doubt": async (lesson, language) => {
    await lesson.open(`${language}?view=calculator`);
    const buffer = Buffer.from("x,1\nNone,1\ny,2\ny,2\n");
    await lesson.page.locator("input[type=file]").setInputFiles({ name: "1.csv", mimeType: "text/csv", buffer });
    await expect(lesson.page.locator("#your-data").getByRole("alert").first()).toBeVisible({ timeout: 30_000 });
  },
  teach: (lesson, language) => lesson.open(`${language}?view=teach`),
  worksheet: (lesson, language) => lesson.open(`${language}?view=worksheet&seed=7`),
  slide: (lesson, language) => lesson.open(`${language}?view=present&slide=5`),
  embed: (lesson, language) => lesson.open(`${language}?view=embed`),
};

export async function openDisclosures(lesson: Lesson): Promise<void> {
  await lesson.page.$$eval("main details", (all) => all.map((details) => details.setAttribute("open", "")));
}
