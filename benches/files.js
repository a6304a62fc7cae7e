import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { labelFile } from "../tests/support/inputs.js";
import { checkAgreement, ms, open, peers, percentile, python, ratio, startStopwatch } from "./measure.js";

/**
 * From choosing a file to its score, in a new tab each time. The worker loads as the view opens.
 * @param {import("./measure.js").Bench} bench
 */
export async function* files(bench) {
  const path = join(bench.scratch, "labels.csv");
  /** @type {[number, number, string][]} */
  const shapes = [
    [1e3, 10, "CSV"],
    [1e6, 20, "CSV"],
    [1e6, 5000, "CSV"],
    [1e6, 1e6, "CSV"],
    [1e7, 20, "CSV"],
    [1e6, 20, "two CSVs, joined"],
    [1e5, 20, "xlsx"],
    [1e6, 20, "eight clusterings"],
  ];
  for (const [rows, groups, form] of shapes) {
    writeFileSync(path, labelFile(rows, groups));
    /** @type {string[]} */
    const paths = form === "CSV" ? [path] : python("reshape.py", [path, form]);
    const { pandas } = peers(form === "eight clusterings" ? ["--clusterings", ...paths] : paths);
    const times = [];
    for (let run = 0; run < (rows > 1e6 ? 1 : 5); run++) {
      const page = await open(bench, "?view=calculator");
      await page.locator(".data-status").waitFor({ state: "attached" });
      await page.waitForTimeout(1000);
      await page.evaluate(startStopwatch, /** @type {[string, string]} */ (["change", "#your-data [data-term=ARI]"]));
      await page.locator("[type=file]").setInputFiles(paths);
      times.push(await page.evaluate("stopwatch"));
      const [top, bottom = 1] = String(await page.locator("#your-data [data-term=ARI]").first().getAttribute("value"))
        .split("/")
        .map(Number);
      checkAgreement(top / bottom, pandas);
      await page.close();
    }
    const time = percentile(times, 0.5);
    yield {
      Form: form,
      Rows: rows.toLocaleString("en"),
      "Labels a side": groups.toLocaleString("en"),
      Size: `${Number((paths.reduce((sum, own) => sum + statSync(own).size, 0) / 1e6).toPrecision(2))} MB`,
      "ARI Lab": ms(time),
      "pandas and scikit-learn": ms(pandas[0]),
      Ratio: ratio(pandas, time),
    };
  }
}
