import { fullLab } from "../support/inputs.js";
import { expect, expectTerms, term, test } from "./lesson.ts";

test("each preset updates every view, all on one laptop screen", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  const presets = [
    ["Singleton over-split", { S: "0", A: "0", E: "0", M: "7/2", purity: "1", RI: "3/4", ARI: "0" }, 8, "to itself"],
    ["Random", { S: "1", A: "4", E: "1", ARI: "0" }, 4, "no better than luck"],
    ["Perfect", { S: "7", A: "7", E: "7/4", M: "7", RI: "1", ARI: "1" }, 3, "whatever their names"],
    ["Fixture", { S: "3", B: "7", T: "28", purity: "7/8", ARI: "4/9" }, 4, "44% of the way"],
  ] as const;
  for (const [name, terms, clusters, reason] of presets) {
    await lesson.press(name);
    await expectTerms(lesson.lab, terms);
    await expect(lesson.lab.locator("td[data-cell]")).toHaveCount(3 * clusters);
    await expect(lesson.lab.locator(".why")).toContainText(reason);
    for (const part of [".choice", "table", ".breakdown", ".formula", ".why"])
      await expect(lesson.lab.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("a seed always gives the same shuffle, and shuffling again takes the next", async ({ lesson, page }) => {
  await lesson.open("?preset=random&seed=7");
  await expect(lesson.lab.locator("[data-item]")).toHaveText(["Elm", "Fig", "Bay", "Yew", "Ash", "Ivy", "Oak", "Rye"]);
  await lesson.press("Shuffle again");
  await expect(page).toHaveURL(/preset=random&seed=8$/);
});

test("a mouse drags an item to another cluster or a new one", async ({ lesson }) => {
  await lesson.open();
  await lesson.item("Elm").dragTo(lesson.item("Ash"));
  await expectTerms(lesson.lab, { S: "5", ARI: "15/19" });
  await expect(lesson.lab.getByRole("status").first()).toContainText("gained: Ash–Elm, Bay–Elm");
  await lesson.item("Yew").dragTo(lesson.lab.locator(".cluster.new"));
  await expectTerms(lesson.lab, { S: "4" });
  await lesson.item("Ash").dragTo(lesson.lab.locator(".breakdown"));
  await lesson.press("Undo", "#lab");
  await expectTerms(lesson.lab, { S: "5" });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("tap then tap moves an item, and a finger drags one", async ({ lesson, page }) => {
    await lesson.open();
    await lesson.item("Elm").tap();
    await expect(lesson.lab).toContainText("Holding Elm");
    await lesson.lab.getByRole("group", { name: "Cluster 1" }).tap();
    await expectTerms(lesson.lab, { ARI: "15/19" });

    const centre = (name: string) =>
      lesson.item(name).evaluate((item) => {
        const { x, y, width, height } = item.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
    const [from, to, session] = [await centre("Fig"), await centre("Ivy"), await page.context().newCDPSession(page)];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectTerms(lesson.lab, { ARI: "1" });
  });

  test("a tap lights a term's pairs, and a second puts them out", async ({ lesson }) => {
    await lesson.open();
    for (const lit of [7, 0]) {
      await lesson.lab.locator(".breakdown").getByRole("button", { name: /^B/ }).tap();
      await expect.poll(() => lesson.litTiles()).toBe(lit);
    }
  });
});

test("the keyboard alone edits, and the focus follows the item", async ({ lesson, page }) => {
  await lesson.open();
  await lesson.item("Elm").focus();
  const steps = [
    ["ArrowLeft", "5", "7"],
    ["ArrowLeft", "5", "7"],
    ["ArrowRight", "3", "7"],
    ["ArrowDown", "4", "8"],
  ];
  for (const [key, S, B] of steps) {
    await page.keyboard.press(key);
    await expectTerms(lesson.lab, { S, B });
    await expect(lesson.item("Elm")).toBeFocused();
  }
  await page.keyboard.press("Delete");
  await expectTerms(lesson.lab, { n: "7" });
  await expect(lesson.item("Fig")).toBeFocused();
});

test("the tools edit, and undo, redo and reset retrace them", async ({ lesson }) => {
  await lesson.open();
  await lesson.press("Swap sides");
  await expectTerms(lesson.lab, { A: "7", B: "4", ARI: "4/9" });
  await lesson.press("Rename clusters");
  await lesson.lab.getByLabel("Cluster name").fill("mine");
  await lesson.lab.getByLabel("Cluster name").press("Enter");
  await expect(lesson.item("Ash")).toHaveAccessibleName(/cluster mine/);
  await expect(lesson.lab).toContainText("ARI stays 0.444");
  await lesson.press("Add an item");
  await lesson.lab.getByLabel("Class", { exact: true }).selectOption("a new one");
  await expectTerms(lesson.lab, { n: "9", B: "4" });
  for (const [button, B] of [
    ["Undo", "6"],
    ["Redo", "4"],
    ["Reset", "7"],
  ]) {
    await lesson.press(button, "#lab");
    await expectTerms(lesson.lab, { B });
  }
});

test("pointing at one view lights the same pairs in the others", async ({ lesson, page }) => {
  await lesson.open();
  const lit = (selector: string) => lesson.lab.locator(`${selector}.lit`);
  await term(lesson.lab, "S").hover();
  await expect(lesson.lab).toContainText("S counts 3 pairs: Ash–Bay, Ivy–Oak, Rye–Yew.");
  await expect(lit(".item")).toHaveText(["Ash", "Bay", "Ivy", "Oak", "Rye", "Yew"]);
  expect(await lesson.litTiles()).toBe(3);
  await expect(lit("td")).toHaveCount(3);
  const side = (await lesson.lab.locator(".tiles svg").boundingBox())?.height ?? 0;
  await lesson.lab.locator(".tiles").hover({ position: { x: (side * 2.5) / 8, y: (side * 3.5) / 8 } });
  await expect(lit(".item")).toHaveText(["Elm", "Fig"]);
  await expect(lit(".breakdown .row")).toHaveText([/^A/]);
  await page.mouse.move(0, 0);
  await lesson.item("Yew").focus();
  for (const key of ["Tab", ...Array(4).fill("ArrowDown")]) await page.keyboard.press(key);
  await expect(lit(".item")).toHaveText(["Ash", "Bay", "Elm"]);
  expect(await lesson.litTiles()).toBe(3);
});

test("the address holds the state without filling the history, and the prose keeps its numbers", async ({
  lesson,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lesson.open();
  const prose = () =>
    page.locator("section > :is(p, h2, ul), #figure-pairs, #figure-steps, #figure-rulers").allInnerTexts();
  const [before, entries] = [await prose(), await page.evaluate(() => history.length)];
  await lesson.item("Elm").focus();
  for (let press = 0; press < 121; press++) await page.keyboard.press(press % 2 ? "ArrowRight" : "ArrowLeft");
  await expect(page).toHaveURL(/clusters=1,1,1,2,3,3,4,4$/);
  await lesson.press("Copy link");
  await expect(lesson.lab).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  expect([await prose(), await page.evaluate(() => history.length)]).toEqual([before, entries]);
  await page.reload();
  await lesson.ready();
  await expectTerms(lesson.lab, { ARI: "15/19" });
});

test("going back to an earlier section keeps the address current", async ({ lesson, page }) => {
  await lesson.open();
  await page.getByRole("link", { name: "The lab", exact: true }).click();
  await lesson.press("Perfect");
  await page.goBack();
  await expect(page).toHaveURL(/\?preset=perfect$/);
});

test("a bad link gets an alert and the fixture", async ({ lesson }) => {
  for (const [query, cause] of [
    ["?reference=a,b&clusters=1", "2 reference labels but 1 cluster label"],
    [fullLab(3).replaceAll("=", "=0,"), "at most 48"],
  ]) {
    await lesson.open(query);
    await expect(lesson.lab.getByRole("alert")).toContainText(cause);
    await expect(lesson.lab.getByRole("alert")).toBeInViewport();
    await expectTerms(lesson.lab, { ARI: "4/9" });
  }
  await lesson.expectAccessible();
});

test("labels from a link stay text", async ({ lesson, page }) => {
  const label = encodeURIComponent('"><img src=x onerror=alert(1)>');
  await lesson.open(`?reference=${label},b&clusters=${label},${label}`);
  await expect(lesson.lab.locator("table")).toContainText("<img src=x");
  await expect(page.locator("img")).toHaveCount(0);
});
