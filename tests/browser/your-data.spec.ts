import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { labelFile } from "../support/inputs.js";
import { expect, expectTerms, test } from "./lesson.ts";

const section = (page: Page) => page.locator("#your-data");
const sample = (name: string) => fileURLToPath(new URL(`../data/labels/${name}`, import.meta.url));
const choose = (page: Page, ...paths: string[]) => page.locator("[type=file]").setInputFiles(paths);

async function type(page: Page, reference: string, clusters: string): Promise<void> {
  await page.getByLabel("Reference labels").fill(reference);
  await page.getByLabel("Cluster labels").fill(clusters);
}

test("pasted lists are scored as they are typed, and never leave a stale score", async ({ lesson, page }) => {
  await lesson.open();
  await type(page, "x x x y y y z z", "array([0, 0, 1, 1, 2, 2, 3, 3])");
  await expectTerms(section(page), {
    ARI: "4/9",
    n: "8",
    S: "3",
    A: "4",
    B: "7",
    T: "28",
    E: "1",
    M: "11/2",
    RI: "23/28",
    purity: "7/8",
  });
  await page.getByLabel("Reference labels").pressSequentially(" z");
  await expect(section(page).getByRole("alert")).toContainText("9 reference labels but 8 cluster labels");
  await expect(section(page).locator("[data-term]")).toHaveCount(0);
  await expect(page.getByLabel("Reference labels")).toHaveValue("x x x y y y z z z");
  expect([new URL(page.url()).search, await page.evaluate(() => localStorage.length)]).toEqual(["", 0]);
  await lesson.expectAccessible();
});

test("the sample loads without losing what was typed, and opens in the lab", async ({ lesson, page }) => {
  await lesson.open();
  await type(page, "my own", "");
  await lesson.press("Load a sample");
  await expectTerms(section(page), { n: "40" });
  await section(page).getByRole("link", { name: "Open in the lab" }).click();
  await expectTerms(lesson.lab, {
    n: "40",
    ARI: (await section(page).locator("[data-term=ARI]").getAttribute("value")) ?? "",
  });
  expect(page.url()).not.toContain("cell");
  await lesson.press("Put my text back");
  await expect(page.getByLabel("Reference labels")).toHaveValue("my own");
});

test("a typed table is scored", async ({ lesson, page }) => {
  await lesson.open();
  await page.getByText("Or type a contingency table").click();
  await page.getByLabel("Contingency table, one row per cluster").fill("5 1 0\n1 4 1\n2 0 3");
  await expectTerms(section(page), { ARI: "60/247" });
});

test("files are previewed, joined and questioned, and their columns can be changed", async ({ lesson, page }) => {
  await lesson.open();
  await choose(page, sample("excel-europe.csv"));
  await expectTerms(section(page), { ARI: "4/9" });
  await expect(page.getByLabel("Reference column").locator(":checked")).toHaveText("type");
  await page.getByLabel("Cluster column").selectOption({ label: "id" });
  await expectTerms(section(page), { ARI: "0" });
  await choose(page, sample("join-clusters.csv"), sample("join-reference.csv"));
  await expect(section(page)).toContainText("1 row had no partner: “c99”");
  await choose(page, sample("noise.csv"));
  await expect(section(page).locator("[data-term=ARI]")).toHaveText(["0.308", "0.308", "0.364", "1"]);
  await choose(page, sample("two-spellings.csv"));
  await expect(section(page).getByRole("alert")).toContainText("“B cell” and “b cell”");
  await expect(section(page).locator("[data-term]")).toHaveCount(0);
  await lesson.expectAccessible();
  await lesson.press("One label");
  await expectTerms(section(page), { ARI: "4/9" });
});

test("a dropped file's labels stay text, on the page and in downloads", async ({ lesson, page }) => {
  await lesson.open();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "markup.csv"));
      return dragged;
    },
    readFileSync(sample("markup.csv"), "utf8"),
  );
  await section(page).dispatchEvent("drop", { dataTransfer });
  await expect(section(page)).toContainText("“<b>B</b>” is split");
  for (const [button, text] of [
    ["Download the table (CSV)", '"\'=1+1"'],
    ["Download the chart (SVG)", "&lt;b&gt;B"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), lesson.press(button)]);
    expect(readFileSync(await download.path(), "utf8")).toContain(text);
  }
});

test("two downloads asked for at once both arrive", async ({ lesson, page }) => {
  await lesson.open();
  await choose(page, sample("plain.csv"));
  await expectTerms(section(page), { ARI: "4/9" });
  const names: string[] = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await section(page)
    .getByRole("button", { name: "Download" })
    .evaluateAll((buttons: HTMLElement[]) => buttons.map((button) => button.click()));
  await expect.poll(() => names.map((name) => name.split(".").pop()).sort()).toEqual(["csv", "svg"]);
});

test("a large file shows progress, can be cancelled, and is then scored", async ({ lesson, page }, info) => {
  const path = info.outputPath("large.csv");
  writeFileSync(path, labelFile(1_500_000, 1_500_000));
  await lesson.open();
  await page.evaluate(() => {
    const cancelOnProgress = new MutationObserver(() => {
      if (!/… [1-9]\d*%/.test(document.querySelector(".data-status")?.textContent ?? "")) return;
      cancelOnProgress.disconnect();
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Cancel")?.click();
    });
    cancelOnProgress.observe(document.body, { subtree: true, characterData: true, childList: true });
  });
  await choose(page, path);
  await expect(section(page)).toContainText("Cancelled.", { timeout: 30_000 });
  await choose(page, path);
  await expectTerms(section(page), { n: "1500000", B: "0" });
});

test("a crashed worker is reported and replaced", async ({ lesson, page }) => {
  await lesson.open();
  await type(page, "a a b", "1 1 2");
  await expectTerms(section(page), { ARI: "1" });
  await page
    .workers()
    .find((worker) => worker.url().includes("labels"))
    ?.evaluate("postMessage = () => reportError(new Error('crash'))");
  await page.getByLabel("Cluster labels").fill("1 2 2");
  await expect(section(page).getByRole("alert")).toContainText("The reader stopped");
  await page.getByLabel("Cluster labels").fill("1 2 3");
  await expectTerms(section(page), { ARI: "0" });
  lesson.errors.length = 0;
});

test("a file is read where the browser cannot stream it, and refused once it has changed", async ({
  lesson,
  page,
}, info) => {
  const path = info.outputPath("labels.csv");
  writeFileSync(path, labelFile(50_000, 20));
  await page.route("**/labels-worker.js*", async (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `delete self.ReadableStreamBYOBReader;${await (await route.fetch()).text()}`,
    }),
  );
  await lesson.open();
  await choose(page, path);
  await expectTerms(section(page), { n: "50000" });
  writeFileSync(path, labelFile(40_000, 20));
  await lesson.press("No header");
  await expect(section(page).getByRole("alert")).toContainText("changed or moved");
});
