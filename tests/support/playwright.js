// The benchmarks lie outside this folder, so they reach its packages through here.
export { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
