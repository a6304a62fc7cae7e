import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/course/week-3/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Serves a folder from a sub-path, as a plain static host does: no CORS headers and no fallback page.
 * @param {{ folder?: URL, gzip?: boolean }} options
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve({ folder = DIST, gzip = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const bodies = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.replace(/\/$/, "/index.html").slice(SUB_PATH.length);
    try {
      if (!pathname.startsWith(SUB_PATH)) throw new Error("outside the site");
      if (!bodies.has(name)) {
        const bytes = await readFile(new URL(`./${name}`, folder));
        bodies.set(name, gzip ? gzipSync(bytes) : bytes);
      }
      if (gzip) response.setHeader("content-encoding", "gzip");
      response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(bodies.get(name));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => void server.close().closeAllConnections() };
}
