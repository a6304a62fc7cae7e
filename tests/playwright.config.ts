import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: "browser/results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.ARI_LAB_CHROMIUM },
  },
});
