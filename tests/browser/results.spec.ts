import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectTerms, term, test } from "./lesson.ts";

const results = (page: Page) => page.locator("#your-data .results");
const attributes = (rows: Locator, name: string) =>
  rows.evaluateAll((rows, name) => rows.map((row) => row.getAttribute(name)), name);
const value = async (within: Locator, name: string) => Number(await term(within, name).getAttribute("value"));

async function type(page: Page, reference: string, clusters: string): Promise<void> {
  await page.getByLabel("Reference labels").fill(reference);
  await page.getByLabel("Cluster labels").fill(clusters);
}

/** 400 cells. "louvain" has the mistakes of "leiden" and 11 more, and "kmeans" merges two of the four types. */
async function chooseCells(page: Page): Promise<void> {
  const rows = Array.from({ length: 400 }, (_, item) => {
    const leiden = (item + +(item % 7 === 0)) % 4;
    const louvain = item % 33 === 1 ? (item + 2) % 4 : leiden;
    const kmeans = item === 3 ? 0 : Math.min(item % 4, 2);
    return [`cell${item}`, ["T", "B", "NK", "DC"][item % 4], leiden, louvain, kmeans];
  });
  const buffer = Buffer.from(["id,cell_type,leiden,louvain,kmeans", ...rows].join("\n"));
  await page.locator("#your-data [type=file]").setInputFiles({ name: "cells.csv", mimeType: "text/csv", buffer });
  await page.getByLabel("Cluster column").selectOption({ label: "leiden" });
  await expect(results(page).getByRole("button", { name: "leiden" })).toHaveAttribute("aria-pressed", "true");
}

async function download(page: Page, name: string): Promise<Buffer> {
  const pressed = results(page).getByRole("button", { name, exact: true }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), pressed]);
  return readFileSync(await file.path());
}

test.beforeEach(({ lesson }) => lesson.open("?view=calculator"));

test("a small example has every score, no interval, and opens in the lab", async ({ lesson, page }) => {
  await type(page, "secret secret secret y y y z z", "0 0 1 1 2 2 3 3");
  await expectTerms(results(page), { ARI: "4/9", n: "8", S: "3", M: "11/2", RI: "23/28", Jaccard: "3/8" });
  expect(await value(results(page), "NMI")).toBeCloseTo(0.7364087154289768, 12);
  expect(await value(results(page), "AMI")).toBeCloseTo(0.5158037429793889, 12);
  await expect(results(page)).toContainText("cannot be trusted with fewer than 100 items");
  await expect(results(page).locator("[data-term=ARI-low], [data-clustering], [data-lost]")).toHaveCount(0);
  await results(page).getByRole("link", { name: "Open in the lab" }).click();
  await expectTerms(lesson.lab, { ARI: "4/9", n: "8" });
  expect(page.url()).not.toContain("secret");
  await page.goBack();
  await expect(term(results(page), "ARI")).toBeVisible();
});

test("noise shows its three policies, and missing labels the score if kept", async ({ page }) => {
  await type(page, "a,a,a,a,b,b,b,b,NA", "0,0,0,-1,1,1,-1,-1,1");
  await expect(results(page).locator("[data-term=ARI]")).toHaveText(["0.308", "0.308", "0.364", "1"]);
  await expect(results(page)).toContainText("1 row is left out for a missing label");
});

test("clusterings are ranked by the paired jackknife, sorted, and chosen by keyboard", async ({ page }) => {
  await chooseCells(page);
  const rows = results(page).locator("[data-clustering]");
  expect(await attributes(rows, "data-clustering")).toEqual(["kmeans", "leiden", "louvain"]);
  expect(await attributes(rows, "data-standing")).toEqual(["best", "close", "behind"]);
  // The standard error is from scikit-learn's ARI with each item left out in turn.
  const width = (await value(results(page), "ARI-high")) - (await value(results(page), "ARI-low"));
  expect(width / 2 / 1.959964).toBeCloseTo(0.03371021, 6);
  await expect(results(page)).toContainText("“kmeans” still loses 1 of the classes.");

  const heading = results(page).getByRole("columnheader", { name: "Clustering" });
  await heading.getByRole("button").dblclick();
  await expect(heading).toHaveAttribute("aria-sort", "descending");
  expect(await attributes(rows, "data-clustering")).toEqual(["louvain", "leiden", "kmeans"]);

  const kmeans = results(page).getByRole("button", { name: "kmeans" });
  await kmeans.press("Enter");
  await expect(results(page).locator("[data-lost] th")).toHaveText(
    "DCLost in cluster “2”, where “NK” is the commonest class",
  );
  await expect(page.getByLabel("Cluster column").locator(":checked")).toHaveText("kmeans");
  await expect(kmeans).toBeFocused();
  expect(await attributes(rows, "data-clustering")).toEqual(["louvain", "leiden", "kmeans"]);
  expect(await attributes(results(page).locator("[data-class]"), "data-class")).toEqual(["DC", "T", "B", "NK"]);
});

test("the heat map and every table download, and the methods text has the page's numbers", async ({ page }) => {
  await chooseCells(page);
  await results(page).getByRole("button", { name: "Counts", exact: true }).click();
  const svg = String(await download(page, "Download SVG"));
  expect(svg).toMatch(/>\s*Items\s*</);
  const png = await download(page, "Download PNG");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual([
    "PNG",
    Math.floor(3.2 * Number(/<svg[^>]* width="(\d+)"/.exec(svg)?.[1])),
  ]);
  const firstCells = [];
  for (const table of ["Counts", "Classes", "Clusterings", "Agreement"]) {
    const lines = String(await download(page, `${table} (CSV)`)).split("\n");
    firstCells.push(lines[1].split(",")[0]);
  }
  expect(firstCells).toEqual(["0", '"T"', '"kmeans"', '"cell_type"']);
  const [ari, low, high] = await Promise.all(
    ["ARI", "ARI-low", "ARI-high"].map((name) => term(results(page), name).textContent()),
  );
  await expect(results(page).locator("blockquote")).toContainText(`1985) of ${ari} and`);
  await expect(results(page).locator("blockquote")).toContainText(`was ${low} to ${high}.`);
  await expect(results(page).locator("pre")).toContainText(['open("cells.csv"', 'readLines("cells.csv"']);
});

test("labels stay text on the page and in the downloads", async ({ page }) => {
  await type(page, "<b>B</b>\n<b>B</b>\n=1+1\na&b\na&b", "1\n1\n1\n2\n2");
  await expect(results(page).locator("[data-lost] th")).toHaveText(
    "=1+1Lost in cluster “1”, where “<b>B</b>” is the commonest class",
  );
  await expect(results(page).locator(".heat-map text").filter({ hasText: "<b>B</b>" })).toHaveCount(1);
  const svg = String(await download(page, "Download SVG"));
  const foreign = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror, b").length,
    svg,
  );
  expect(foreign).toBe(0);
  expect(String(await download(page, "Counts (CSV)"))).toContain('"\'=1+1"');
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`every answer is accessible and fits a phone, in the ${colorScheme} theme`, async ({ lesson, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await chooseCells(page);
    for (const summary of await results(page).locator("summary").all()) await summary.click();
    await lesson.expectAccessible();
    await lesson.expectNoSidewaysScroll();
  });
}
