import { readFileSync } from "node:fs";
import { DIST } from "../support/server.js";
import { openDisclosures, STATES } from "./everywhere.ts";
import { expect, expectTerms, term, test } from "./lesson.ts";

test("the language menu keeps the view and the state, and numbers follow the language", async ({ lesson, page }) => {
  await lesson.open("?preset=fixture");
  await lesson.item("Elm").press("ArrowLeft");
  await page.locator(".languages summary").click();
  await page.getByRole("link", { name: "Español" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await lesson.ready();
  await expectTerms(lesson.lab, { ARI: "15/19" });
  await expect(term(lesson.lab, "ARI")).toHaveText("0,789");

  await page.locator('header [href^="?view=calculator"]').click();
  await page.locator(".languages summary").click();
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL(/\/zh\/index.html\?reference=.*view=calculator/);
  await expect(page.locator("#your-data")).toBeVisible();
});

test("a reader loads only their own language", async ({ lesson, page }) => {
  const catalogues: string[] = [];
  page.on("request", (request) => catalogues.push(...(request.url().match(/\w+\.\w\w\.js$/) ?? [])));
  await lesson.open("zh/");
  expect(catalogues).toEqual(["lesson.zh.js"]);
  expect(readFileSync(new URL("zh/ari-lab.html", DIST), "utf8")).not.toContain("Guess again");
});

test.describe("in a browser set to Spanish", () => {
  test.use({ locale: "es-MX" });

  test("the English page offers Spanish, and stays where it is", async ({ lesson, page }) => {
    await lesson.open("?preset=perfect");
    const offer = page.locator(".language-offer:visible");
    await expect(offer.getByRole("link")).toHaveAttribute("href", /es\/index.html\?preset=perfect$/);
    await lesson.expectAccessible();
    await offer.getByRole("button").click();
    await expect(offer).toHaveCount(0);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

/** The words in the files that the calculator is given, which are the user's own. */
const DATA = "sample cells cell type leiden louvain kmeans monocyte Dendritic Regulatory Plasma Platelet None".split(
  " ",
);

/** Runs in the page. In pseudo-English each letter from a message has an accent, so a plain word came from elsewhere. */
function plainWords(): string[] {
  const words = new Set<string>();
  const collect = (text: string | null) => {
    for (const [word] of (text ?? "").matchAll(/[A-Za-z]{4,}/g)) words.add(word);
  };
  for (const figure of document.querySelectorAll("[data-figure]")) {
    // These are drawn at build time, or hold the reader's own data or code.
    if (!figure.checkVisibility() || figure.matches("[data-still]")) continue;
    for (const element of figure.querySelectorAll(
      ":not(pre, pre *, textarea, style, [translate=no], [translate=no] *)",
    )) {
      for (const name of ["aria-label", "title", "placeholder", "aria-valuetext"]) collect(element.getAttribute(name));
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) collect(node.textContent);
    }
  }
  return [...words];
}

for (const [name, show] of Object.entries(STATES)) {
  test(`${name}: every word comes from the catalogue`, async ({ lesson, page }) => {
    await page.route(
      (url) => url.pathname.endsWith("/"),
      async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          body: (await response.text()).replace('<html lang="en"', '<html lang="en-XA"'),
        });
      },
    );
    await show(lesson, "");
    await openDisclosures(lesson);
    expect(await page.locator("main").innerText()).toContain("\u0301");
    expect((await page.evaluate(plainWords)).filter((word) => !DATA.includes(word))).toEqual([]);
  });
}
