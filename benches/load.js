import { ms, percentile } from "./measure.js";

const SLOW_PHONE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

const WATCH = `
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: "layout-shift", buffered: true });
  window.live = new Promise((done) => new MutationObserver(() => done(performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
`;
const REPORT = `live.then(async (live) => {
  await new Promise((settled) => setTimeout(settled, 300));
  const sizes = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) => entry.encodedBodySize);
  return [performance.getEntriesByName("first-contentful-paint")[0].startTime, live, shift, sizes[0], sizes.reduce((x, y) => x + y)];
})`;

/**
 * A first visit at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×.
 * @param {import("./measure.js").Bench} bench
 */
export async function* load({ browser, site }) {
  for (const [width, height] of [
    [390, 844],
    [1366, 768],
  ]) {
    /** @type {number[][]} */
    const visits = [];
    for (let visit = 0; visit < 7; visit++) {
      const page = await browser.newPage({ viewport: { width, height } });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", SLOW_PHONE);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(WATCH);
      await page.goto(site);
      visits.push(await page.evaluate(REPORT));
      await page.close();
    }
    const [paint, live, shift, first, all] = visits[0].map((_, column) =>
      percentile(
        visits.map((visit) => visit[column]),
        0.5,
      ),
    );
    yield {
      Screen: `${width}×${height}`,
      "First paint": ms(paint),
      Live: ms(live),
      "Layout shift": shift.toFixed(3),
      "HTML and CSS": `${(first / 1000).toFixed(1)} KB`,
      "Until live": `${(all / 1000).toFixed(1)} KB`,
    };
  }
}
