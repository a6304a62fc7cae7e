import { writeFileSync } from "node:fs";
import type { TestInfo } from "@playwright/test";
import { labelFile } from "../support/inputs.js";
import { DIST } from "../support/server.js";
import { expect } from "./lesson.ts";

export type Point = { x: number; y: number };

/** The little that the smoke test needs of a browser that Playwright cannot drive. */
export interface Driver {
  open(address: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  /** Types into the focused element. */
  type(text: string): Promise<void>;
  pressRightArrow(): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  upload(selector: string, path: string): Promise<void>;
}

const PATIENCE = { timeout: 30_000 };

export const EDITIONS = {
  "the site": (site: string) => site,
  "the one-file edition": () => new URL("ari-lab.html", DIST).href,
};

/** One pass through every view, with both workers. */
export async function smokeTest(driver: Driver, address: string, info: TestInfo): Promise<void> {
  const element = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const eventually = (expression: string) =>
    expect.poll(() => driver.evaluate(expression), { ...PATIENCE, message: expression });
  const term = (section: string, name: string) =>
    eventually(`${element(`#${section} [data-term=${name}]`)}?.getAttribute("value")`);
  const open = async (query: string) => {
    await driver.open(address + query);
    await eventually(`document.documentElement.hasAttribute("data-ready")`).toBe(true);
    await eventually(`document.documentElement.hasAttribute("data-outdated")`).toBe(false);
  };
  const centre = (selector: string) =>
    driver.evaluate<Point>(`(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))(
      ${element(selector)}.getBoundingClientRect())`);

  // A seed gives the same shuffle in every engine.
  await open("?preset=random&seed=7");
  await eventually(`[...document.querySelectorAll("#lab [data-item]")].map((item) => item.dataset.item).join()`).toBe(
    "Elm,Fig,Bay,Yew,Ash,Ivy,Oak,Rye",
  );
  await driver.evaluate(`${element("#lab [data-item=Elm]")}.focus()`);
  await driver.pressRightArrow();
  await term("lab", "ARI").toBe("-1/19");

  await open("?reference=x,x,y,y&clusters=1,2,2,2&items=Ash,Elm,Fig,Oak");
  await driver.evaluate(`${element("#lab [data-item=Elm]")}.scrollIntoView({ block: "center" })`);
  await driver.drag(await centre("#lab [data-item=Elm]"), await centre("#lab [data-item=Ash]"));
  await term("lab", "ARI").toBe("1");

  await open("?view=present&slide=2");
  const slide = () => driver.evaluate(`new URLSearchParams(location.search).get("slide")`);
  const first = await slide();
  // A slide may have several steps before the next one comes.
  await expect(async () => {
    await driver.pressRightArrow();
    expect(await slide()).not.toBe(first);
  }).toPass(PATIENCE);

  await open("?problem=ari&seed=7");
  const question = "form[data-question=ari]";
  await driver.evaluate(`${element(`#view-practice ${question} input`)}.focus()`);
  await driver.type("-0.49\n");
  await eventually(`${element(`#view-practice ${question}`)}.dataset.result`).toBe("wrong");

  await open("?data=iris&method=kmeans");
  await term("algorithms", "ARI").toBe("22587/30931");

  await open("?view=calculator");
  for (const [label, labels] of [
    ["Reference labels", "x x x y y y z z"],
    ["Cluster labels", "1 1 2 2 3 3 4 4"],
  ]) {
    await driver.evaluate(`[...document.querySelectorAll("#your-data label")]
      .find((label) => label.textContent.trim().startsWith("${label}")).control.focus()`);
    await driver.type(labels);
  }
  await term("your-data", "ARI").toBe("4/9");
  const path = info.outputPath("labels.csv");
  writeFileSync(path, labelFile(100_000, 20));
  await driver.upload("#your-data input[type=file]", path);
  await term("your-data", "n").toBe("100000");
}
