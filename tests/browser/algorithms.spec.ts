import { expect, expectTerms, term, test } from "./lesson.ts";

test("it opens on k-means cutting the moons, which DBSCAN finds", async ({ lesson, page }) => {
  await lesson.open();
  expect(page.workers()).toHaveLength(0);
  const section = page.locator("#algorithms");
  await section.scrollIntoViewIfNeeded();
  await expect(term(section, "ARI")).toHaveText(/^0\.2/);
  await lesson.press("DBSCAN");
  await expectTerms(section, { ARI: "1" });
  await expect(page).toHaveURL(/data=moons&method=dbscan/);
  await expect(section.getByRole("table", { name: "Methods ranked by ARI" }).locator("tbody tr")).toHaveCount(7);
  await section.getByLabel("Radius", { exact: true }).fill("3");
  await expect(section.getByRole("table", { name: "The score under each policy" }).locator("tbody tr")).toHaveCount(3);
  await expect(section.getByRole("img", { name: /RI and ARI by radius.*0\.48: RI/ })).toBeVisible();
});

test("a link's result is there by the time the page is ready", async ({ lesson, page }) => {
  for (const [query, ari] of [
    ["iris&method=kmeans", "0.730"],
    ["iris&method=agglomerative", "0.731"],
    ["rings&method=spectral", "1"],
  ]) {
    await lesson.open(`?data=${query}`);
    expect(await page.$eval("#algorithms [data-term=ARI]", (data) => data.textContent)).toBe(ari);
  }
});

test("an outdated result is never shown", async ({ lesson, page }) => {
  await lesson.open("?data=iris&method=kmeans");
  const scores = await page.evaluate(async () => {
    const slider = document.querySelector("#algorithms input") as HTMLInputElement;
    const seen: (string | null | undefined)[] = [];
    const look = () => seen.push(document.querySelector("#algorithms [data-term=ARI]")?.textContent);
    for (const position of ["7", "5", "1", "0"]) {
      slider.value = position;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (let frame = 0; frame < 2000 && seen.at(-1) !== "0"; frame++)
      await new Promise(requestAnimationFrame).then(look);
    return [...new Set(seen)].filter(Boolean);
  });
  expect(scores).toEqual(["0"]);
});

test("an unknown data set gets an alert, and a way on", async ({ lesson, page }) => {
  await lesson.open("?data=mnist");
  await expect(page.locator("#algorithms").getByRole("alert")).toContainText("unknown data set");
  await lesson.expectAccessible();
  await lesson.press("Run the methods");
  await expect(term(page.locator("#algorithms"), "ARI")).toBeVisible();
});
