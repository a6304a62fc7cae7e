import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "./lesson.ts";
import { type Driver, EDITIONS, smokeTest } from "./smoke.ts";

const WEBKIT = process.env.ARI_LAB_WEBKIT ?? "";
/** These are WebDriver's names for two keys, and for the id of an element. */
const [ENTER, RIGHT_ARROW, ELEMENT] = ["\uE007", "\uE014", "element-6066-11e4-a52e-4f735466cecf"];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function command<T>(url: string, body: object): Promise<T> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error} ${value.message}`);
  return value;
}

function driverOf(session: string): Driver {
  const act = (source: object) => command<void>(`${session}/actions`, { actions: [source] });
  const type = (text: string) => {
    const strokes = [...text.replaceAll("\n", ENTER)].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return act({ type: "key", id: "keyboard", actions: strokes });
  };
  return {
    open: (url) => command(`${session}/url`, { url }),
    evaluate: (expression) => command(`${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
    type,
    pressRightArrow: () => type(RIGHT_ARROW),
    drag: (from, to) => {
      const actions = [
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1, duration: 100 },
        { type: "pointerMove", ...to, duration: 100 },
        { type: "pointerUp", button: 0 },
      ];
      return act({ type: "pointer", id: "mouse", actions });
    },
    async upload(value, text) {
      const found = await command<Record<string, string>>(`${session}/element`, { using: "css selector", value });
      await command(`${session}/element/${found[ELEMENT]}/value`, { text });
    },
  };
}

// Playwright drives only its own build of WebKit, so this speaks plain WebDriver to WebKitGTK.
for (const [edition, address] of Object.entries(EDITIONS)) {
  test(`${edition} works in WebKit`, async ({ site }, info) => {
    test.skip(!WEBKIT, "WebKitWebDriver and xvfb-run are not installed");
    test.slow();
    const port = await freePort();
    const root = `http://127.0.0.1:${port}`;
    // The display, the driver and the browser form a process group of their own, so that they all end together.
    const group = spawn("xvfb-run", ["--auto-servernum", WEBKIT, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    await once(group, "spawn");
    try {
      await expect(() => fetch(`${root}/status`)).toPass({ timeout: 60_000 });
      const { sessionId } = await command<{ sessionId: string }>(`${root}/session`, { capabilities: {} });
      await smokeTest(driverOf(`${root}/session/${sessionId}`), address(site), info);
    } finally {
      if (group.pid && group.exitCode === null) process.kill(-group.pid);
    }
  });
}
