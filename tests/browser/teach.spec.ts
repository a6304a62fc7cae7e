import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { fullLab } from "../support/inputs.js";
import { expect, expectTerms, type Lesson, test } from "./lesson.ts";

const TEXTBOOK = { n: "17", RI: "23/34", ARI: "60/247" };

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(lesson: Lesson, button: string): Promise<string> {
  await lesson.press(button);
  await expect(lesson.page.getByRole("status").filter({ hasText: "Copied." })).toBeVisible();
  return lesson.page.evaluate(() => navigator.clipboard.readText());
}

async function download(lesson: Lesson, button: string): Promise<Buffer> {
  const [file] = await Promise.all([lesson.page.waitForEvent("download"), lesson.press(button)]);
  return readFileSync(await file.path());
}

async function printedPages(page: Page, format: string): Promise<number | undefined> {
  return (await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } }))
    .toString("latin1")
    .match(/\/Type \/Page\b/g)?.length;
}

/** The ARI by a formula that the product does not use. */
function ari(rows: number[][]): number {
  const items = rows.flatMap((row, cluster) =>
    row.flatMap((count, kind) => Array.from({ length: count }, () => ({ cluster, kind }))),
  );
  let [both, clusterOnly, kindOnly, neither] = [0, 0, 0, 0];
  items.forEach((x, index) => {
    for (const y of items.slice(0, index)) {
      if (x.cluster === y.cluster) x.kind === y.kind ? both++ : clusterOnly++;
      else x.kind === y.kind ? kindOnly++ : neither++;
    }
  });
  const room = (both + kindOnly) * (kindOnly + neither) + (both + clusterOnly) * (clusterOnly + neither);
  return (2 * (both * neither - clusterOnly * kindOnly)) / room;
}

test("one link carries a typed example to the slides and the worksheet", async ({ lesson, page }) => {
  await lesson.open("?view=teach");
  await lesson.press("Two lists");
  await page.getByLabel("The class of each item").fill("<b>oak</b>, <b>oak</b>, pine, pine");
  await expect(page.getByRole("alert")).toContainText("equally long");
  await page.getByLabel("The cluster of each item").fill("north, south, north, south");
  await page.getByLabel("The name of each item").fill("Ana, Bo, Cy, Di");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectTerms(page.locator("#your-example"), { n: "4", ARI: "-1/2" });

  await page.goto(await copy(lesson, "Copy link"));
  await lesson.ready();
  await expect(page.getByLabel("Counts, with a row")).toHaveValue(/<b>oak<\/b>, +pine\nnorth, +1, +1\nsouth, +1, +1/);
  await page.getByRole("link", { name: "Present" }).click();
  await lesson.press("Next");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("4 items, sorted into 2 clusters");
  await expect(page.locator(".slide")).toContainText("Ana");
  await lesson.press("Exit");

  await page.getByRole("link", { name: "Open the worksheet" }).click();
  const worked = page.locator(".worked-example");
  await expectTerms(worked, { S: "0", E: "2/3", ARI: "-1/2" });
  await expect(worked.getByRole("columnheader", { name: "<b>oak</b>" })).toBeVisible();
});

test("names come through an edit of the table as they were", async ({ lesson, page }) => {
  await lesson.open("?view=teach&reference=R%26D,R%26D,class%203,class%203&clusters=1,1,2,2");
  const table = page.getByLabel("Counts, with a row");
  await table.fill((await table.inputValue()).replace(/2$/, "3"));
  await expectTerms(page.locator("#your-example"), { n: "5", ARI: "1" });
  await expect(page.locator("#your-example [role=img][aria-label*='R&D']")).toHaveCount(2);
  await expect(page.locator("#your-example [role=img][aria-label*='class 3']")).toHaveCount(3);
});

test("a typed example outlasts Reset in the lab, and a reload on the way back to Teach", async ({ lesson, page }) => {
  await lesson.open("?view=teach");
  await page.getByLabel("Counts, with a row").fill("oak pine\n3 1\n0 4");
  await page.getByLabel("Versions").fill("3");
  await page.getByRole("link", { name: "Print a class set" }).click();
  await page.reload();
  await lesson.ready();
  await lesson.press("Close");
  await expect(page.getByLabel("Versions")).toHaveValue("3");
  await page.locator("header").getByRole("link", { name: "Lesson" }).click();
  await lesson.ready();
  await lesson.item("Ash").press("ArrowRight");
  await lesson.press("Reset", "#lab");
  await expectTerms(lesson.lab, { S: "9", A: "12", B: "13" });
});

test("the textbook's example loads, and Back brings the teacher's own back", async ({ lesson, page }) => {
  await lesson.open("?view=teach");
  await page.getByLabel("Counts, with a row").fill("red blue\n3 0\n1 2");
  await lesson.press("Manning’s 17 points");
  await expectTerms(page.locator("#your-example"), TEXTBOOK);
  expect(await copy(lesson, "Copy the working")).toMatch(/= \\frac\{60\}\{247\} \\approx 0\.2429\n/);
  await page.goBack();
  await expect(page.getByLabel("Counts, with a row")).toHaveValue(/^red +blue\n +3 +0\n +1 +2$/);
});

test("each Moodle version has its own table, and the key agrees with a count of its pairs", async ({
  lesson,
  page,
}) => {
  await lesson.open("?view=teach");
  await page.getByLabel("Versions").fill("120");
  const questions = await page.evaluate(
    (xml) => {
      const parse = (text: string, type: DOMParserSupportedType) => new DOMParser().parseFromString(text, type);
      return [...parse(xml, "text/xml").querySelectorAll("question[type=numerical]")].map((question) => ({
        rows: [
          ...parse(question.querySelector("questiontext")?.textContent ?? "", "text/html").querySelectorAll("tbody tr"),
        ].map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))),
        answer: Number(question.querySelector("answer[fraction='100'] > text")?.textContent),
      }));
    },
    String(await download(lesson, "Moodle XML")),
  );
  expect(new Set(questions.map(({ rows }) => String(rows))).size).toBe(120);
  expect(questions.filter(({ answer }) => answer > 0)).toHaveLength(108);
  for (const { rows, answer } of questions) expect(Math.abs(answer - ari(rows))).toBeLessThan(0.000_051);

  await page.reload();
  await lesson.ready();
  const key = String(await download(lesson, "Answer key"))
    .trim()
    .split("\n");
  expect(key.slice(1).map((line) => Number(line.split(",")[3]))).toEqual(questions.map(({ answer }) => answer));
  expect(String(await download(lesson, "LaTeX")).match(/^\\sheet\{/gm)).toHaveLength(120);
  expect((await download(lesson, "Canvas QTI")).toString("latin1")).toMatch(/^PK.*imsmanifest\.xml/s);
});

test("a homework that cannot be made says why", async ({ lesson, page }) => {
  await lesson.open("?view=teach");
  for (const versions of ["501", "0", "2.5", ""]) {
    await page.getByLabel("Versions").fill(versions);
    await expect(page.getByRole("alert")).toHaveText(/from 1 to 500\.$/);
    await expect(page.getByRole("button", { name: "Moodle XML" })).toBeDisabled();
  }
  await page.getByLabel("Versions").fill("500");
  await page.getByLabel("Table to ARI").uncheck();
  await expect(page.getByRole("alert")).toHaveText("Choose at least one kind of problem.");
  await lesson.expectAccessible();
});

for (const format of ["A4", "Letter"]) {
  test(`a class set has a version and a name line on every ${format} page, and no key`, async ({ lesson, page }) => {
    for (const [kinds, pages] of [
      ["pairs,table,steps,ari,move", 3],
      ["table,steps", 1],
    ] as const) {
      await lesson.open(`?view=teach&kinds=${kinds}&level=hard&versions=4`);
      await page.getByRole("link", { name: "Print a class set" }).click();
      await expect(page.locator(".sheet-head")).toHaveText(
        Array.from({ length: 4 * pages }, (_, sheet) => new RegExp(`Version ${Math.floor(sheet / pages) + 1}Name$`)),
      );
      expect(await page.locator(".printout").textContent()).not.toMatch(/\d\.\d|≈/);
      expect(await printedPages(page, format)).toBe(4 * pages);
    }
  });

  test(`a worksheet prints on ${format}, and only the teacher's link has the key`, async ({ lesson, page }) => {
    await lesson.open("?view=worksheet&seed=7&key=shown");
    await expect(page.locator(".answer-key")).toContainText("= −7/58 ≈");
    expect(await printedPages(page, format)).toBe(3);
    await lesson.expectAccessible();
    await page.goto(await copy(lesson, "Copy link for students"));
    await expect(page).toHaveURL(/\?seed=7&view=worksheet$/);
    await expect(page.locator(".sheet li")).toHaveCount(5);
    await expect(page.locator(".answer-key")).toHaveCount(0);
    for (let version = 8; version < 14; version++) {
      expect(await printedPages(page, format)).toBe(2);
      await lesson.press("Another version");
      await expect(page.locator(".sheet-head b")).toHaveText([`Version ${version}`, `Version ${version}`]);
    }
  });
}

test("a worksheet leaves a problem's seed alone, and names a seed that it cannot read", async ({ lesson, page }) => {
  await lesson.open("?problem=ari&seed=5");
  await page.getByRole("link", { name: "Teach", exact: true }).click();
  for (const leave of [() => lesson.press("Close"), () => page.goBack()]) {
    await page.getByRole("link", { name: "Open the worksheet" }).click();
    await lesson.press("Another version");
    await leave();
    await expect(page).toHaveURL(/\?problem=ari&seed=5&view=teach$/);
  }
  await lesson.open("?view=worksheet&seed=7b");
  await expect(page.getByRole("alert")).toContainText("“7b”");
});

test("the embed fits 700px in its sandbox, and Reset returns to the teacher's example", async ({ lesson, page }) => {
  const host = `${lesson.site}course.html`;
  for (const [query, items] of [
    ["?reference=x,x,y&clusters=1,1,2", "3"],
    ["?preset=fixture", "8"],
    [fullLab(12), "48"],
  ] as const) {
    await lesson.open(`${query}&view=teach`);
    const code = await copy(lesson, "Copy embed code");
    expect(code).toContain('sandbox="allow-scripts"');
    const body = `<link rel="icon" href="data:,"><div style="width:700px">${code}</div>`;
    await page.route(host, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(host);
    const frame = page.frameLocator("iframe");
    const root = frame.locator("html[data-ready]");
    for (const button of ["Singleton over-split", "Perfect", "Reset"]) {
      await root.getByRole("button", { name: button, exact: true }).click();
      expect(await root.evaluate((html) => html.scrollHeight - html.clientHeight), `${items}: ${button}`).toBe(0);
    }
    await expectTerms(frame.locator("#lab"), { n: items });
  }
});

test("every figure downloads as an SVG that needs nothing from the page", async ({ lesson, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await lesson.open("?view=teach");
  const choice = page.getByRole("combobox", { name: "Figure" });
  const count = await choice.locator("option").count();
  expect(count).toBeGreaterThanOrEqual(12);
  for (let index = 0; index < count; index++) {
    await choice.selectOption({ index });
    const svg = String(await download(lesson, "Download SVG"));
    expect(svg).not.toMatch(/var\(--|color\(srgb/);
    const faults = await page.evaluate((text) => {
      const file = new DOMParser().parseFromString(text, "image/svg+xml");
      const isDrawn = (use: Element) => file.querySelector(use.getAttribute("href") ?? "");
      return {
        unparsed: file.querySelectorAll("parsererror").length,
        undrawn: [...file.querySelectorAll("use")].filter((use) => !isDrawn(use)).length,
        isWordless: file.querySelectorAll("text").length === 0,
      };
    }, svg);
    expect(faults, await choice.inputValue()).toEqual({ unparsed: 0, undrawn: 0, isWordless: false });
    // Chromium drops downloads that follow one another too closely.
    await page.waitForTimeout(150);
  }
  const png = await download(lesson, "Download PNG");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(1999);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the view is accessible and fits a small phone, ${colorScheme}`, async ({ lesson, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await lesson.open("?view=teach&kinds=pairs,table,steps,ari,move");
    await lesson.expectAccessible();
    await lesson.expectNoSidewaysScroll();
  });
}

test("the one file presents with no request, and says that sharing needs a host", async ({ lesson, page }, info) => {
  await lesson.open("?view=teach");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download for offline use" }).click(),
  ]);
  mkdirSync(info.outputDir, { recursive: true });
  const path = info.outputPath(file.suggestedFilename());
  await file.saveAs(path);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(path)}?view=teach`);
  await lesson.ready();
  await expect(page.getByRole("link", { name: "Download for offline use" })).toBeHidden();
  await lesson.press("Copy embed code");
  await lesson.press("Copy link");
  await expect(page.getByRole("status").filter({ hasText: "web server" })).toHaveCount(2);
  await lesson.press("Manning’s 17 points");
  await page.getByRole("link", { name: "Present" }).click();
  await lesson.press("Next");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("17 items, sorted into 3 clusters");
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1);
});
