import { seededRng } from "../support/inputs.js";
import { expect, test } from "./lesson.ts";

/** Runs in the page. Each action is one thing a reader might do to a random control. */
async function act({ actions, below }: { actions: number; below: (bound: number) => number }): Promise<string[]> {
  const pick = <T>(options: ArrayLike<T>) => options[below(options.length)];
  const texts = ["", "4/9", "-0,5", "1/0", "x x y y", "1 1 2 2", "[0, 1", "<b>", "a\nA\nb\nb", "2 0\n1 1", "-1 -1 0 0"];
  const LEAVES_THE_PAGE =
    /Download|Copy|Share|Print|Present|worksheet|class set|Moodle|Canvas|LaTeX|Answer key|SVG|PNG|CSV|Choose/;
  const faults: string[] = [];
  for (let action = 0; action < actions; ) {
    if (below(40) === 0) pick(document.querySelectorAll<HTMLElement>("header nav a")).click();
    const area = pick([...document.querySelectorAll("section")].filter((section) => section.checkVisibility()));
    const control = pick(
      area.querySelectorAll<HTMLElement>("button, input:not([type=file]), select, textarea, td, [role=button]"),
    );
    if (!control || LEAVES_THE_PAGE.test(control.textContent ?? "")) continue;
    action++;
    if (control.dataset.item && below(3) > 0) {
      control.dispatchEvent(
        new KeyboardEvent("keydown", {
          key: pick(["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "Delete"]),
          bubbles: true,
        }),
      );
    } else if (control instanceof HTMLSelectElement) {
      control.selectedIndex = below(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("textarea, [type=text], [type=number], [type=range]")) {
      const field = control as HTMLInputElement;
      field.value = ["range", "number"].includes(field.type) ? String(below(Number(field.max) + 1)) : pick(texts);
      for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
    } else {
      control.dispatchEvent(new PointerEvent("pointerenter"));
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    await new Promise((turn) => setTimeout(turn));
    if (/NaN|Infinity|\binf\b/.test(area.outerHTML.replace(/<pre.*?<\/pre>/gs, "")))
      faults.push(`${area.id} after ${control.outerHTML}`);
  }
  return faults;
}

test("5,000 random actions across the five views give no panic or NaN, and take little memory", async ({
  lesson,
  page,
}) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(`{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => instantiate(...args).then((made) => ((window.memories ??= []).push(made.instance.exports.memory), made));
  }`);
  await lesson.open();
  for (const link of await page.locator("header nav a").all()) {
    await link.click();
    await lesson.ready();
  }
  const session = await page.context().newCDPSession(page);
  const run = async (seed: number) => {
    const faults = await page.evaluate(`(${act})({ actions: 2500, below: (${seededRng})(${seed}) })`);
    expect(faults).toEqual([]);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return {
      ...(await session.send("Memory.getDOMCounters")),
      usedSize,
      wasm: (await page.evaluate("memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)")) as number,
    };
  };
  const [first, second] = [await run(1), await run(2)];
  // Each view that is mounted anew leaves a few kilobytes behind, and the undo histories are still filling.
  expect(second.wasm - first.wasm).toBeLessThan(3_000_000);
  expect(second.usedSize - first.usedSize).toBeLessThan(1_000_000);
  expect(second.nodes).toBeLessThan(first.nodes * 1.5);
  expect(second.jsEventListeners).toBeLessThan(first.jsEventListeners * 1.5);
});
