import { dice } from "../support/inputs.js";
import { expect, test } from "./lesson.ts";

/** Runs in the page. Each action is one thing a reader might do to a random control. */
async function act({ actions, below }: { actions: number; below: (bound: number) => number }): Promise<string[]> {
  const pick = <T>(options: ArrayLike<T>) => options[below(options.length)];
  const texts = ["", "4/9", "-0,5", "1/0", "x x y y", "1 1 2 2", "[0, 1", "<b>", "a\nA\nb\nb", "2 0\n1 1", "-1 -1 0 0"];
  const faults: string[] = [];
  for (let action = 0; action < actions; ) {
    const area = pick([document.querySelector("#lab") as Element, pick(document.querySelectorAll("section"))]);
    const control = pick(
      area.querySelectorAll<HTMLElement>("button, input:not([type=file]), select, textarea, [data-spot], a[href^='?']"),
    );
    if (!control || /^(Download|Copy|Share)/.test(control.textContent ?? "")) continue;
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
    } else if (control.matches("textarea, [type=text], [type=range]")) {
      const field = control as HTMLInputElement;
      field.value = field.type === "range" ? String(below(Number(field.max) + 1)) : pick(texts);
      for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
    } else {
      control.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
      control.click();
    }
    await new Promise((turn) => setTimeout(turn));
    if (/NaN|Infinity|\binf\b/.test(area.innerHTML)) faults.push(`${area.id} after ${control.outerHTML}`);
  }
  return faults;
}

test("5,000 random actions give no panic, no NaN and no growing memory", async ({ lesson, page }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(`{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => instantiate(...args).then((made) => (window.memory = made.instance.exports.memory, made));
  }`);
  await lesson.open("?data=iris");
  const session = await page.context().newCDPSession(page);
  const run = async (seed: number) => {
    const faults = await page.evaluate(`(${act})({ actions: 2500, below: (${dice})(${seed}) })`);
    expect(faults).toEqual([]);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return {
      ...(await session.send("Memory.getDOMCounters")),
      usedSize,
      wasm: (await page.evaluate("memory.buffer.byteLength")) as number,
    };
  };
  const [first, second] = [await run(1), await run(2)];
  console.log(first, second);
  expect(second.wasm - first.wasm).toBeLessThan(1_000_000);
  expect(second.usedSize - first.usedSize).toBeLessThan(1_000_000);
  expect(second.nodes).toBeLessThan(first.nodes * 1.5);
  expect(second.jsEventListeners).toBeLessThan(first.jsEventListeners * 1.5);
});
