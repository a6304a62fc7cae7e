import { writeFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { labelFile } from "../support/inputs.js";
import { DIST } from "../support/server.js";
import { expect, test } from "./lesson.ts";

// Playwright drives only its own build of Firefox.
test("the site and the one file work in Firefox", async ({ site }, info) => {
  const path = info.outputPath("labels.csv");
  writeFileSync(path, labelFile(100_000, 20));
  const browser = await launch({ browser: "firefox", executablePath: process.env.ARI_LAB_FIREFOX });
  try {
    for (const address of [site, new URL("ari-lab.html", DIST).href]) {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on("pageerror", (error) => errors.push(error));
      const ari = (section: string) =>
        page.evaluate((id) => document.querySelector(`#${id} [data-term=ARI]`)?.getAttribute("value"), section);
      await page.goto(`${address}?preset=random&seed=7&data=iris&method=kmeans`);
      await page.waitForSelector("html[data-ready]");
      expect(await page.$$eval("#lab [data-item]", (items) => items.map((item) => item.textContent).join())).toBe(
        "Elm,Fig,Bay,Yew,Ash,Ivy,Oak,Rye",
      );
      expect(await ari("algorithms")).toBe("22587/30931");
      await page.focus("#lab [data-item=Elm]");
      await page.keyboard.press("ArrowRight");
      await expect.poll(() => ari("lab")).toBe("-1/19");
      await page.type("#reference-labels", "x x x y y y z z");
      await page.type("#cluster-labels", "1 1 2 2 3 3 4 4");
      await expect.poll(() => ari("your-data")).toBe("4/9");
      await (await page.$("input[type=file]"))?.uploadFile(path);
      await page.waitForSelector("#your-data [data-term=n][value='100000']");
      expect(errors).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
