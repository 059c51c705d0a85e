// A second build, in which a chapter, a translation and a runner have changed.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

const PARTS = ["editor", "javascript"];

/** Runs the build's own last steps in `folder`, on the wasm of `dist/`, and gives the new site's path. */
export function buildNextRelease(folder) {
  const site = join(folder, "dist");
  const change = (file, edit) => writeFileSync(join(folder, file), edit(readFileSync(join(folder, file))));
  cpSync("dist", site, { recursive: true, filter: (path) => path !== "dist/parts" });
  rmSync(join(site, "service-worker.js"));
  const sources = ["scripts/lib", "static/service-worker.js", ...PARTS.flatMap((part) => [`target/parts/${part}`, `target/parts/${part}.txt`])];
  for (const source of sources) cpSync(source, join(folder, source), { recursive: true });

  change("target/parts/javascript/runner.js.gz", (runner) => gzipSync(`${gunzipSync(runner)}\n// The next release.`));
  change("dist/index.html", (page) => String(page).replace(/(id="?parts"?[^>]*>)[^<]*/, "$1PARTS_OF_THIS_BUILD").replace("<body>", '<body data-release="next">'));
  change("dist/languages/zh-Hant.po", (file) => String(file).replace(/(msgid "Notebook"\nmsgstr ")/, "$1新"));
  appendFileSync(join(site, "course/en/index.md"), "\nA sentence of the next release.\n");
  const env = { ...process.env, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release", PONDHOP_PARTS: PARTS.join(" ") };
  execFileSync("sh", ["scripts/lib/finish-site.sh"], { cwd: folder, env });
  return site;
}
