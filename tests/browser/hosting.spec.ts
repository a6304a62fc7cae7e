import type { Route } from "@playwright/test";
import { expect, expectTerms, term, test } from "./lesson.ts";

/** docs/teaching.md gives this policy. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

const DAMAGE: Record<string, (route: Route) => Promise<void>> = {
  empty: async (route) => route.fulfill({ response: await route.fetch(), body: "" }),
  "cut short": async (route) => {
    const response = await route.fetch();
    const body = await response.body();
    await route.fulfill({ response, body: body.subarray(0, body.length / 2) });
  },
  stalled: async () => {},
};

test("every view and both workers run under the documented policy", async ({ lesson, page }) => {
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": POLICY } });
  });
  await lesson.open("?data=moons&method=dbscan");
  await expectTerms(page.locator("#algorithms"), { ARI: "1" });
  for (const view of ["Lesson", "Practice", "Teach", "Calculator"]) {
    await page.locator("header").getByRole("link", { name: view }).click();
    await lesson.ready();
  }
  await lesson.press("Load a sample");
  await expect(term(page.locator("#your-data"), "ARI")).toBeVisible();
  await expect(page.locator(".failed")).toBeHidden();
});

for (const [state, damage] of Object.entries(DAMAGE)) {
  test(`a view whose file is ${state} says so, and a retry mends it`, async ({ lesson, page }) => {
    await page.clock.install();
    for (const file of ["practice.wasm", "practice.js", "practice.en.js"]) {
      await page.route(`**/${file}`, damage, { times: 1 });
      await page.goto(`${lesson.site}?view=practice`, { waitUntil: "domcontentloaded" });
      if (state === "stalled") await page.clock.fastForward(21_000);
      await expect(page.getByRole("alert"), file).toContainText("has not loaded");
      await page.getByRole("link", { name: "Try again" }).click();
      await lesson.ready();
      await expect(page.locator(".failed")).toBeHidden();
    }
    // The browser itself reports a script that is cut short.
    lesson.errors.length = 0;
  });
}

test("the lesson still reads, and says why it stands still, when its first script is empty", async ({
  lesson,
  page,
}) => {
  await page.route("**/boot.js", DAMAGE.empty);
  await page.goto(lesson.site);
  await expect(page.getByRole("alert")).toContainText("has not loaded", { timeout: 20_000 });
  await expect(term(lesson.lab, "ARI")).toBeVisible();
  await lesson.expectAccessible();
});

test("every file of a build is in that build's own folder", async ({ lesson, page }) => {
  const folders = new Set<string>();
  page.context().on("request", (request) => folders.add(new URL(".", request.url()).href.slice(lesson.site.length)));
  await lesson.open("?data=iris");
  expect([...folders]).toEqual(["", expect.stringMatching(/^assets\/[0-9a-f]{8}\/$/)]);
});
