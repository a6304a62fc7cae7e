import { fullLab } from "../support/inputs.js";
import { expect, expectTerms, term, test } from "./lesson.ts";

const SLOW = { timeout: 60_000 };

test("it opens on k-means cutting the moons, which DBSCAN finds", async ({ lesson, page }) => {
  await lesson.open();
  expect(page.workers()).toHaveLength(0);
  await page.getByRole("navigation").getByRole("link", { name: "Methods" }).click();
  const section = page.locator("#algorithms");
  await expect(term(section, "ARI")).toHaveText("0.288", SLOW);
  await lesson.press("DBSCAN");
  await expectTerms(section, { ARI: "1", RI: "1", n: "200" });
  await expect(section.locator(".scatter-cluster")).toHaveCount(2);
  await expect(section.getByRole("img", { name: /against “Radius”.* 1\.00 at 0\.24.* at 0\.48/ })).toBeVisible(SLOW);
  await lesson.expectAccessible();
});

test("the ranking is in order of ARI, and holds the related scores", async ({ lesson, page }) => {
  await lesson.open("?data=iris&method=kmeans");
  const ranking = page.getByRole("group", { name: "Methods ranked by ARI" });
  await expect(ranking).not.toContainText("…", SLOW);
  const scores = (await ranking.locator("th + td").allTextContents()).map(Number);
  expect(scores).toHaveLength(7);
  expect(scores).toEqual(scores.toSorted((x, y) => y - x));
  // These are scikit-learn's values.
  const chosen = ranking.locator("[aria-current] td");
  await expect(ranking.getByRole("columnheader")).toHaveText(["Method", "ARI", "Rand index", "NMI", "AMI"]);
  await expect(chosen).toHaveText(["0.730", "0.880", "0.758", "0.755"]);
  await lesson.press("Show more scores");
  await expect(chosen).toHaveCount(10);
  await expect(chosen.nth(4)).toHaveText("0.751");
});

test("a link's result is there by the time the page is ready", async ({ lesson, page }) => {
  for (const [query, ari] of [
    ["iris&method=kmeans", "0.730"],
    ["iris&method=agglomerative", "0.731"],
    ["iris&method=louvain", "0.568"],
    ["moons&method=louvain", "1"],
    ["moons&method=spectral", "1"],
  ]) {
    await lesson.open(`?data=${query}`);
    expect(await page.$eval("#algorithms [data-term=ARI]", (data) => data.textContent)).toBe(ari);
  }
});

test("the address holds the parameters, through a reload and through Back", async ({ lesson, page }) => {
  await lesson.open("?data=moons&method=dbscan");
  const [section, radius] = [page.locator("#algorithms"), page.getByRole("slider", { name: "Radius" })];
  await radius.press("Home");
  await radius.press("ArrowRight");
  await radius.press("ArrowRight");
  await expect(page).toHaveURL(/data=moons&method=dbscan&radius=0\.09&minpoints=5$/);
  await lesson.press("DBSCAN");
  await page.reload();
  await lesson.ready();
  await expect(term(section, "ARI")).toHaveText("0.076");
  await page.getByRole("navigation").getByRole("link", { name: "Lesson" }).click();
  await page.goBack();
  await expect(radius).toHaveAttribute("aria-valuetext", "0.09");
  await expect(term(section, "ARI")).toHaveText("0.076");

  await lesson.press("Agglomerative");
  await expect(page.getByRole("slider", { name: "Clusters" })).toHaveValue("1");
  await lesson.press("Ward");
  await expect(page).toHaveURL(/method=agglomerative&linkage=ward&k=2$/);
});

test("a long table says how much it leaves out, and noise is scored three ways", async ({ lesson, page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await lesson.open("?data=moons&method=dbscan&radius=0.09");
  const table = page.getByRole("group", { name: "Counts by cluster and class" });
  await expect(table).toContainText("7 more clusters are not shown.");
  await lesson.press("Show all 15 clusters");
  await expect(table.getByRole("rowheader")).toHaveCount(16);
  const counts = await table.locator("[data-cell]").allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(200);
  const noise = page.getByRole("table", { name: "ARI depends on how the noise is counted" });
  await expect(noise.getByRole("cell")).toHaveText(["0.076", "0.056", "0.129"]);
  await lesson.expectNoSidewaysScroll();

  await lesson.open("?data=customers&method=dbscan&radius=0.3&minpoints=2");
  await lesson.expectNoSidewaysScroll();
  await lesson.expectAccessible();
});

test("an outdated result is never offered as the score", async ({ lesson, page }) => {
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

test("a faulty link gets an alert with no score, and a way on", async ({ lesson, page }) => {
  const section = page.locator("#algorithms");
  for (const [query, fault] of [
    ["?data=mnist", "unknown data set"],
    ["?method=dbscan&radius=7", "from 0.03 to 0.48, in steps of 0.01"],
  ]) {
    await lesson.open(query);
    await expect(section.getByRole("alert")).toContainText(fault);
    await expect(section.locator("[data-term]")).toHaveCount(0);
  }
  await lesson.expectAccessible();
  await lesson.press("Run the methods");
  await expect(term(section, "ARI")).toHaveText("0.288", SLOW);
});

test("a worker that is cut short gets an alert and a retry", async ({ lesson, page }) => {
  await page.route("**/methods-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "{" }));
  await lesson.open("?view=methods");
  const section = page.locator("#algorithms");
  await expect(section.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  lesson.errors.length = 0;
  await lesson.press("Try again", "#algorithms");
  await expect(term(section, "ARI")).toHaveText("0.288", SLOW);
});

test("the random models score the lab's example, and each draw keeps what its model keeps", async ({
  lesson,
  page,
}) => {
  await lesson.open("#models");
  const cells = (name: string) => page.getByRole("table", { name }).getByRole("cell");
  await expect(cells("Same cluster sizes")).toHaveText(["0.679", "0.444", "0.679", "0.444"]);
  await expect(cells("Same number of clusters")).toHaveText(["0.611", "0.541", "0.647", "0.494"]);
  await expect(cells("Any clustering")).toHaveText(["0.666", "0.465", "0.644", "0.498"]);
  const draws = page.locator("#models li .models-draw");
  const pictures = () => draws.evaluateAll((all) => all.map((draw) => draw.innerHTML));
  const before = await pictures();
  await lesson.press("Draw again");
  await expect.poll(pictures).not.toEqual(before);
  const sizes = await draws.evaluateAll((all) =>
    all.map((draw) => [...draw.children].map((box) => box.children.length)),
  );
  expect(sizes.slice(0, 3)).toEqual(Array(3).fill([2, 2, 2, 2]));
  expect(sizes.slice(3, 6).map((draw) => draw.length)).toEqual([4, 4, 4]);
});

test("at 48 items the draws stay apart", async ({ lesson, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await lesson.open(`${fullLab(5)}#models`);
  const boxes = await page
    .locator("#models li .models-draw")
    .evaluateAll((all) => all.map((draw) => draw.getBoundingClientRect().toJSON() as DOMRect));
  expect(boxes).toHaveLength(9);
  for (const [index, box] of boxes.slice(1).entries()) expect(box.top - boxes[index].bottom).toBeGreaterThan(16);
  await lesson.expectNoSidewaysScroll();
});
