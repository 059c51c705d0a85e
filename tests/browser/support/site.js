// A build served on loopback, under a sub-path as a school's host might have it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const BASE = "/maths/pondhop/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * `alter(file, body)` may return another body for a file, or null to have it missing. A host that
 * `redirects` sends its folder to `index.html`. The site's `folder` may be changed for another build's.
 */
export async function serve(alter = (_, body) => body, { redirects = false } = {}) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname);
    if (redirects && path === BASE) return response.writeHead(302, { location: `${BASE}index.html` }).end();
    const file = path.slice(BASE.length) || "index.html";
    const body = path.startsWith(BASE) ? alter(file, await readFile(join(site.folder, file)).catch(() => null)) : null;
    const type = String(body?.slice(0, 9)).toLowerCase() === "<!doctype" ? "text/html" : TYPES[extname(file)];
    response.writeHead(body ? 200 : 404, { "content-type": type ?? "text/plain" }).end(body ?? "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = {
    folder: "dist",
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

export const link = (puzzle, text, rest = "") => `#/${puzzle}?${rest}${rest && "&"}input=${encodeURIComponent(text)}`;

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};
