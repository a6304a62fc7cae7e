import { createRequire } from "node:module";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { serve } from "../support/server.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** The page, through its contract. */
export class Lesson {
  readonly errors: string[] = [];
  readonly lab: Locator;

  constructor(
    readonly page: Page,
    readonly site: string,
  ) {
    this.lab = page.locator("#lab");
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) this.errors.push(message.text());
    });
  }

  async open(query = ""): Promise<void> {
    await this.page.goto(this.site + query);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator("html[data-ready]").waitFor({ state: "attached" });
  }

  item(name: string): Locator {
    return this.lab.locator(`[data-item="${name}"]`);
  }

  press(name: string, within = "body"): Promise<void> {
    return this.page.locator(within).getByRole("button", { name, exact: true }).click();
  }

  async expectAccessible(): Promise<void> {
    await this.page.addScriptTag({ path: AXE });
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = (await this.page.evaluate(
      `axe.run({ runOnly: ${JSON.stringify(tags)} })`,
    )) as import("axe-core").AxeResults;
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 4).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`),
      ),
    ).toEqual([]);
  }

  async expectNoSidewaysScroll(): Promise<void> {
    expect(
      await this.page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
    ).toBe(0);
  }
}

export function term(within: Locator | FrameLocator, name: string): Locator {
  return within.locator(`[data-term="${name}"]`).first();
}

export async function expectTerms(within: Locator | FrameLocator, terms: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(terms))
    await expect(term(within, name), name).toHaveAttribute("value", value, { timeout: 30_000 });
}

/** Every test also fails on a console error, or on a request to another origin. */
export const test = base.extend<{ lesson: Lesson }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  lesson: async ({ page, site }, use) => {
    const lesson = new Lesson(page, site);
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(site))
        lesson.errors.push(`request to ${request.url()}`);
    });
    await use(lesson);
    expect(lesson.errors).toEqual([]);
  },
});

export { expect };
