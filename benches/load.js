import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../tests/support/server.js";
import { ms, percentile } from "./measure.js";

const SLOW_PHONE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const VISITS = 7;
/** This is a folder with another lesson's built site, which is visited in turn with ours. */
const PEER_FOLDER = process.env.ARI_LAB_PEER_SITE;

/** Our page says when it is live. Another is taken to be live once its deferred scripts have run. */
const WATCH = `
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: "layout-shift", buffered: true });
  window.paint = new Promise((done) => new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach((entry) => done(entry.startTime))).observe({ type: "paint", buffered: true }));
  window.live = new Promise((done) => {
    new MutationObserver(() => document.documentElement.hasAttribute("data-ready") && done(performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    addEventListener("DOMContentLoaded", () => document.documentElement.dataset.edition || done(performance.now()));
  });
`;
const REPORT = `Promise.all([paint, live]).then(async ([paint, live]) => {
  await new Promise((settled) => setTimeout(settled, 300));
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const bytesBy = (time) => files.filter((file) => file.responseEnd <= time).reduce((sum, file) => sum + file.encodedBodySize, 0);
  return { paint, live, shift, html: files[0].encodedBodySize, bytes: bytesBy(live) };
})`;

/** @typedef {{ paint: number, live: number, shift: number, html: number, bytes: number }} Visit */

/**
 * @param {import("./measure.js").Bench["browser"]} browser
 * @param {string} address
 * @param {{ width: number, height: number }} viewport
 * @returns {Promise<Visit>}
 */
async function visit(browser, address, viewport) {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_PHONE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(WATCH);
  await page.goto(address);
  /** @type {Visit} */
  const measured = await page.evaluate(REPORT);
  await page.close();
  return measured;
}

/** @type {(visits: Visit[], key: keyof Visit) => number} */
const median = (visits, key) =>
  percentile(
    visits.map((visit) => visit[key]),
    0.5,
  );

/**
 * A first visit at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×. The control is a file of one line, which shows
 * what the connection alone costs. A worker's own downloads are not in the count of bytes.
 * @param {import("./measure.js").Bench} bench
 */
export async function* load({ browser, site, control }) {
  const peer = PEER_FOLDER ? await serve({ folder: pathToFileURL(PEER_FOLDER + sep), gzip: true }) : undefined;
  const [phone, laptop] = [
    { width: 390, height: 844 },
    { width: 1366, height: 768 },
  ];
  const pages = [
    { name: "Control: one line of text", address: control, viewport: phone },
    ...(peer ? [{ name: "Peer", address: peer.url, viewport: phone }] : []),
    { name: "Lesson", address: site, viewport: phone },
    { name: "Lesson", address: site, viewport: laptop },
    ...["Practice", "Methods", "Calculator", "Teach"].map((name) => ({
      name,
      address: `${site}?view=${name.toLowerCase()}`,
      viewport: phone,
    })),
  ].map((page) => ({ ...page, visits: /** @type {Visit[]} */ ([]) }));
  try {
    // The pages take turns, so that a slow spell on the machine falls on all of them.
    for (let round = 0; round < VISITS; round++) {
      for (const page of pages) page.visits.push(await visit(browser, page.address, page.viewport));
    }
  } finally {
    peer?.close();
  }

  for (const { name, viewport, visits } of pages) {
    /** @type {(key: keyof Visit) => string} */
    const soonerThanPeer = (key) =>
      peer ? `${(median(pages[1].visits, key) / median(visits, key)).toFixed(2)}×` : "–";
    yield {
      Page: name,
      Screen: `${viewport.width}×${viewport.height}`,
      "First paint": ms(median(visits, "paint")),
      "Times the control": (median(visits, "paint") / median(pages[0].visits, "paint")).toFixed(2),
      "Paints sooner than the peer": soonerThanPeer("paint"),
      Live: ms(median(visits, "live")),
      "Live sooner than the peer": soonerThanPeer("live"),
      "Layout shift": median(visits, "shift").toFixed(3),
      HTML: `${(median(visits, "html") / 1000).toFixed(1)} KB`,
      "Until live": `${(median(visits, "bytes") / 1000).toFixed(1)} KB`,
    };
  }
}
