import { expect, expectTerms, test } from "./lesson.ts";

const PHONE = { width: 390, height: 844 };

test("each preset shows its exact terms", async ({ lesson }) => {
  await lesson.open();
  await expectTerms(lesson.lab, {
    n: "8",
    S: "3",
    A: "4",
    B: "7",
    T: "28",
    E: "1",
    M: "11/2",
    RI: "23/28",
    ARI: "4/9",
  });
  await lesson.press("Singleton over-split");
  await expectTerms(lesson.lab, { S: "0", A: "0", E: "0", M: "7/2", purity: "1", RI: "3/4", ARI: "0" });
  await lesson.press("Perfect");
  await expectTerms(lesson.lab, { S: "7", E: "7/4", M: "7", ARI: "1" });
  await lesson.press("Random");
  await lesson.press("Random");
  await expect(lesson.page).toHaveURL(/\?preset=random&seed=4$/);
});

test("the presets, the table, the terms and the score fit a laptop, with few controls", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  for (const part of [".choice", ".board", ".score", "table", ".working", ".formula"])
    await expect(lesson.lab.locator(part)).toBeInViewport({ ratio: 1 });
  const controls = lesson.lab.locator("figure :is(button, input, select, a):not([data-item], .working-line):visible");
  expect(await controls.count()).toBeLessThanOrEqual(12);
});

test("an item moves by key, by drag and by two taps, and Ctrl+Z undoes each", async ({ lesson, page }) => {
  await lesson.open("?preset=fixture");
  const first = lesson.lab.locator(".cluster").first();
  const moves = [
    () => lesson.item("Elm").press("ArrowLeft"),
    () => lesson.item("Elm").dragTo(first),
    async () => {
      await lesson.item("Elm").click();
      await first.locator(".destination span").click();
    },
  ];
  for (const move of moves) {
    await move();
    await expectTerms(lesson.lab, { S: "5", ARI: "15/19" });
    await expect(lesson.item("Elm")).toBeFocused();
    await expect(lesson.lab.locator(".narration")).toHaveText(
      "Elm moved to cluster 1. The ARI rose from 0.444 to 0.789.",
    );
    await page.keyboard.press("Control+z");
    await expectTerms(lesson.lab, { ARI: "4/9" });
  }
});

test("a tap on a second item lights it, and moves nothing", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  await lesson.item("Ash").click();
  await lesson.item("Rye").click();
  await expect(lesson.item("Rye")).toHaveAttribute("aria-pressed", "true");
  await expect(lesson.lab.locator(".narration")).toContainText("Rye is in 7 pairs, and 1 is matched.");
  await expectTerms(lesson.lab, { ARI: "4/9" });
});

test("a term, a cell and a tile light their pairs, and the other tiles only dim", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  await lesson.press("Every pair, and other scores");
  const tiles = lesson.lab.locator(".triangle > svg .tile");
  const lit = tiles.and(lesson.lab.locator(":not(.dim)"));
  await lesson.lab.locator("button.working-line").first().click();
  await expect(lesson.lab.locator(".narration")).toHaveText("S counts 3 pairs: Ash–Bay, Ivy–Oak, Rye–Yew.");
  await expect(lit).toHaveCount(3);
  await lesson.lab.locator("td.B").first().click();
  await expect(lit).toHaveCount(3);
  await tiles.first().click();
  await expect(lit).toHaveCount(1);
  await expect(tiles.and(lesson.lab.locator(".FN.dim"))).toHaveCount(4);
  await expect(lesson.lab.locator('[data-term="AMI"]')).toHaveAttribute("value", /^0\.5158\d{8}/);
});

test("a half-typed name leaves the boxes where they are", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  await lesson.press("Edit");
  await lesson.lab.getByLabel("Name of cluster 1").fill("zoo");
  await lesson.item("Ivy").click();
  await lesson.press("Remove");
  await expect(lesson.lab.locator("[data-item]")).toHaveText(["Ash", "Bay", "Elm", "Fig", "Oak", "Rye", "Yew"]);
  await expect(lesson.lab.locator(".cluster-name")).toHaveText(["zoo", "2", "3", "4"]);
});

test("a refused name stays in its field, with the reason in view", async ({ lesson, page }) => {
  await page.setViewportSize(PHONE);
  await lesson.open("?preset=fixture");
  await lesson.press("Edit");
  const field = lesson.lab.getByLabel("Name of cluster 2");
  await field.fill("cats, dogs");
  await field.press("Enter");
  await expect(field).toHaveValue("cats, dogs");
  await expect(lesson.lab.getByRole("alert")).toContainText("comma");
  await expect(lesson.lab.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(lesson.lab.locator(".score")).toBeInViewport({ ratio: 1 });
});

test("Tab passes the other items without choosing them", async ({ lesson, page }) => {
  await lesson.open("?preset=fixture");
  await lesson.press("Edit");
  await lesson.item("Elm").press("Enter");
  const add = lesson.lab.getByRole("button", { name: "Add an item" });
  while (!(await add.evaluate((button) => button === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(lesson.lab.locator(".narration")).toContainText("Aloe was added beside Elm.");
  await page.keyboard.press("Control+z");
  await expectTerms(lesson.lab, { n: "8" });
});

test("a typed table with names becomes the lab, and its link opens the same", async ({ lesson, page }) => {
  await lesson.open("?preset=fixture");
  await lesson.press("Edit");
  await lesson.lab.getByLabel("Your own table").fill("pear <b>apple\n4 0\n1 3");
  await lesson.press("Use this table");
  await page.reload();
  await lesson.ready();
  await expectTerms(lesson.lab, { n: "8", S: "9", ARI: "48/97" });
  await expect(lesson.lab.locator(".class-heading")).toHaveText(["pear", "<b>apple"]);
});

test("a reload keeps a burst of edits, and Reset still returns to the start", async ({ lesson, page }) => {
  await lesson.open("?preset=perfect");
  await lesson.item("Ash").focus();
  for (let press = 0; press < 61; press++) await page.keyboard.press(press % 2 ? "ArrowRight" : "ArrowLeft");
  await page.reload();
  await lesson.ready();
  await expect(lesson.lab.locator(".cluster").nth(1).locator("[data-item]")).toHaveText(["Ash", "Rye", "Yew"]);
  await lesson.press("Reset");
  await expectTerms(lesson.lab, { ARI: "1" });
});

test("a swipe up from an item scrolls the page", async ({ lesson }) => {
  await lesson.open("?preset=fixture");
  await expect(lesson.item("Ash")).toHaveCSS("touch-action", "pan-y");
});

test("a faulty link names its fault and shows the usual example", async ({ lesson }) => {
  await lesson.open("?reference=a,b,c&clusters=1,2");
  await expect(lesson.lab.getByRole("alert")).toContainText("the reference has 3 labels and the clusters have 2");
  await expect(lesson.lab.getByRole("alert")).toBeInViewport();
  await expectTerms(lesson.lab, { ARI: "4/9" });
});

test("the embed works in a sandboxed frame, and Reset returns to the teacher's example", async ({ lesson, page }) => {
  const source = `${lesson.site}?reference=x,x,y,y&clusters=1,2,1,2&view=embed`;
  await lesson.open();
  await page.setContent(`<iframe sandbox="allow-scripts" width="700" height="760" src="${source}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-ready]").waitFor({ state: "attached" });
  await frame.getByRole("button", { name: "Perfect", exact: true }).click();
  await expectTerms(frame.locator("#lab"), { ARI: "1" });
  await frame.getByRole("button", { name: "Reset" }).click();
  await expectTerms(frame.locator("#lab"), { ARI: "-1/2" });
  await expect(frame.locator("#hook")).toBeHidden();
});
