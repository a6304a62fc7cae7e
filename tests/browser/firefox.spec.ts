import { launch, type Page } from "puppeteer-core";
import { expect, test } from "./lesson.ts";
import { type Driver, EDITIONS, smokeTest } from "./smoke.ts";

const driverOf = (page: Page): Driver => ({
  open: async (address) => void (await page.goto(address)),
  evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
  type: (text) => page.keyboard.type(text),
  pressRightArrow: () => page.keyboard.press("ArrowRight"),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await page.mouse.up();
  },
  upload: async (selector, path) =>
    (await page.$(selector))?.toElement("input").then((input) => input.uploadFile(path)),
});

// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
for (const [edition, address] of Object.entries(EDITIONS)) {
  test(`${edition} works in Firefox`, async ({ site }, info) => {
    test.slow();
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.ARI_LAB_FIREFOX,
      // A Firefox that was installed as a snap cannot see the system's temporary folder.
      userDataDir: info.outputPath("profile"),
      defaultViewport: { width: 1366, height: 768 },
    });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on("pageerror", (error) => void errors.push(error));
      await smokeTest(driverOf(page), address(site), info);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
