import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { labelFile } from "../support/inputs.js";
import { expect, expectTerms, test } from "./lesson.ts";

const section = (page: Page) => page.locator("#your-data");
const alert = (page: Page) => section(page).getByRole("alert");
const sample = (name: string) => fileURLToPath(new URL(`../../crates/import/tests/data/${name}`, import.meta.url));
const choose = (page: Page, ...paths: string[]) => section(page).locator("[type=file]").setInputFiles(paths);
const chooseText = (page: Page, name: string, text: string) =>
  section(page)
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function type(page: Page, reference: string, clusters: string): Promise<void> {
  await page.getByLabel("Reference labels").fill(reference);
  await page.getByLabel("Cluster labels").fill(clusters);
}

test.beforeEach(({ lesson }) => lesson.open("?view=calculator"));

test("pasted lists are scored as they are typed, and never leave a stale score", async ({ lesson, page }) => {
  await type(page, "x x x y y y z z", "array([0, 0, 1, 1, 2, 2, 3, 3])");
  await expectTerms(section(page), { ARI: "4/9", n: "8" });
  await page.getByLabel("Reference labels").pressSequentially(" z");
  await expect(alert(page)).toContainText("9 reference labels but 8 cluster labels");
  await expect(section(page).locator("[data-term]")).toHaveCount(0);
  await lesson.expectAccessible();
  await type(page, "rep(1:2, 4)", "[]");
  await expect(alert(page)).toContainText("This looks like code");
  await type(page, "[]", "[]");
  await expect(alert(page)).toContainText("There are no labels here.");
  expect([new URL(page.url()).search, await page.evaluate(() => localStorage.length)]).toEqual(["?view=calculator", 0]);
});

test("the sample's best clustering loses rare types, and typed text is kept", async ({ lesson, page }) => {
  await type(page, "a a b", "1 1 2");
  await lesson.press("Load a sample");
  await expectTerms(section(page), { n: "938" });
  await expect(section(page).locator("[data-clustering]")).toHaveCount(5);
  await expect(section(page).locator("[data-clustering]").first()).toHaveAttribute("data-clustering", "leiden_0.4");
  await expect(section(page).locator("[data-lost]")).toHaveCount(4);
  await page.getByText("Change how this is read").click();
  await lesson.expectAccessible();
  await page.setViewportSize({ width: 320, height: 640 });
  await lesson.expectNoSidewaysScroll();
  await lesson.press("Remove sample-cells.csv");
  await expectTerms(section(page), { n: "3" });
});

test("a typed table is scored, once its totals are settled", async ({ lesson, page }) => {
  await page.getByText("Or type a contingency table").click();
  await page.getByLabel("Contingency table, one row per cluster").fill("5 1 0\n1 4 1\n2 0 3\n8 5 4");
  await expect(alert(page)).toContainText("A row looks like totals");
  await lesson.press("Score as shown");
  await expectTerms(section(page), { ARI: "60/247" });
});

test("all doubts show together, marked in the preview, and each can be answered", async ({ lesson, page }) => {
  await chooseText(page, "a.csv", "type,cluster\nB,1\nb,1\nB,1\nNone,2\nNone,2\nT,3\nT,3\nTotal,7\n");
  await expect(alert(page).getByRole("listitem")).toHaveCount(3);
  await expect(section(page).locator("[data-term]")).toHaveCount(0);
  await expect(section(page).locator("tr.left-out.doubted")).toContainText("Total");
  await lesson.expectAccessible();
  await lesson.press("One label");
  await expect(alert(page).getByRole("listitem")).toHaveCount(2);
  await lesson.press("Score as shown");
  await expectTerms(section(page), { ARI: "1", n: "7" });

  await page.getByText("Change how this is read").click();
  const isMissing = page.getByLabel("“None” means a missing label");
  await isMissing.check();
  await expectTerms(section(page), { n: "5" });
  await expect(isMissing).toBeFocused();
  await page.getByLabel("Last row", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  await expectTerms(section(page), { n: "3" });
});

test("the columns can be changed, and choosing the other side's swaps them", async ({ page }) => {
  await choose(page, sample("excel-europe.csv"));
  await expectTerms(section(page), { ARI: "4/9" });
  await page.getByLabel("Reference column").selectOption({ label: "cluster" });
  await expect(page.getByLabel("Cluster column").locator(":checked")).toHaveText("type");
  await page.getByLabel("Cluster column").selectOption({ label: "id" });
  await expectTerms(section(page), { ARI: "0" });
  await page.getByRole("button", { name: "excel-europe.csv", exact: true }).click();
  await expect(page.getByLabel("Cluster column").locator(":checked")).toHaveText("id");
});

test("a second file joins the first, even under the same name", async ({ page }) => {
  await chooseText(page, "clusters.csv", "Barcode,Cluster\na,1\nb,1\nc,2\nd,2\n");
  await expect(alert(page)).toContainText("add a second file");
  await chooseText(page, "clusters.csv", "Barcode,Cluster\nc,5\na,40\nd,5\nb,40\n");
  await expectTerms(section(page), { ARI: "1", n: "4" });
  await expect(page.getByLabel("Cluster column").locator(":checked")).toHaveText("Cluster (clusters.csv 2)");
  await expect(section(page).locator(".rows tbody tr", { hasText: "2 · 3" }).locator("td")).toContainText([
    "a",
    "1",
    "a",
    "40",
  ]);
  await page.getByLabel("Match rows by").selectOption({ label: "Position" });
  await expectTerms(section(page), { ARI: "-1/2" });
});

test("a file may be dropped anywhere, and its labels stay text", async ({ lesson, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["type,cluster\n<b>B</b>,1\n<b>B</b>,1\nT,2\nT,2\n"], "markup.csv"));
    return dragged;
  });
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  await expect(section(page).locator(".rows")).toContainText("<b>B</b>");
  await expectTerms(section(page), { ARI: "1" });
  const [download] = await Promise.all([page.waitForEvent("download"), lesson.press("Counts (CSV)")]);
  expect(download.suggestedFilename()).toBe("contingency-table.csv");
  await lesson.press("Remove markup.csv");
  await choose(page, await download.path());
  await expectTerms(section(page), { ARI: "1", n: "4" });
});

test("a long paste stays out of its text area", async ({ page }) => {
  for (const label of ["Reference labels", "Cluster labels"]) {
    await page.getByLabel(label).evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "1\n2\n".repeat(50_000));
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect(page.getByLabel(label)).toHaveValue("");
  }
  await expect(section(page).getByText("Pasted text, 200 kB")).toHaveCount(2);
  await expectTerms(section(page), { n: "100000" });
  await page.getByLabel("Cluster labels").press("7");
  await expect(alert(page)).toBeVisible();
  await page.getByLabel("Cluster labels").press("Backspace");
  await expectTerms(section(page), { n: "100000" });
});

test("a large file shows progress, can be cancelled, and is refused once it has changed", async ({
  lesson,
  page,
}, info) => {
  const path = info.outputPath("large.csv");
  writeFileSync(path, labelFile(2_000_000, 2_000_000));
  await page.evaluate(() => {
    const cancelOnProgress = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll("button")].find((button) => button.textContent === "Cancel");
      if (cancel) cancelOnProgress.disconnect();
      cancel?.click();
    });
    cancelOnProgress.observe(document.body, { subtree: true, childList: true });
  });
  await choose(page, path);
  await expect(section(page)).toContainText("Cancelled.", { timeout: 30_000 });
  writeFileSync(path, labelFile(1000, 20));
  await lesson.press("Try again");
  await expect(alert(page)).toContainText("changed or moved");
  await lesson.press("Remove large.csv");
  await choose(page, path);
  await expectTerms(section(page), { n: "1000" });
});

test("a crashed worker is reported and replaced", async ({ lesson, page }) => {
  await type(page, "a a b", "1 1 2");
  await expectTerms(section(page), { ARI: "1" });
  const worker = page.workers().find((worker) => worker.url().includes("calculator"));
  await worker?.evaluate("postMessage = () => reportError(new Error('crash'))");
  await page.getByLabel("Cluster labels").fill("1 2 3");
  await expect(alert(page)).toContainText("The reader stopped");
  await lesson.press("Try again");
  await expectTerms(section(page), { ARI: "0" });
  lesson.errors.length = 0;
});
