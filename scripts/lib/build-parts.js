// Builds the parts of the site that are fetched only when they are needed: the editor and the runtimes.
// Usage: node build-parts.js FOLDER PART...  Each part's files go, gzipped, into a folder of its name.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { precompiled } from "../../static/code/cpp/precompile.js";
import { licences } from "./licences.js";
import { snapshot } from "./snapshot.js";
import { fetchWheels } from "./wheels.js";

const [folder, ...wanted] = process.argv.slice(2);
const packages = new Set();

/** @param {string[]} patterns */
const copied = (...patterns) => Object.fromEntries(globSync(patterns).map((path) => [basename(path), readFileSync(path)]));

/** @param {string} entry */
async function bundled(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`static/code/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    legalComments: "none",
    // Only under Node do the packages import these.
    external: ["node:*", "ws"],
    // A runner is evaluated as text, and has no address of its own.
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
  });
  for (const path of Object.keys(metafile.inputs)) packages.add(path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return { [basename(entry)]: outputFiles[0].contents };
}

function pythonPackages() {
  const { wheels, descriptions } = fetchWheels("static/code/python/requirements.txt", join(folder, "wheels"));
  for (const description of descriptions) packages.add(description);
  return Object.fromEntries(wheels.map((path) => [basename(path), readFileSync(path)]));
}

/** @type {Record<string, () => Promise<Record<string, Uint8Array>>>} */
const PARTS = {
  editor: () => bundled("editor/editor.js"),
  javascript: () => bundled("javascript/runner.js"),
  python: async () => ({
    ...(await bundled("python/runner.js")),
    ...(await snapshot(copied("static/code/python/judge/*.py"))),
    ...pythonPackages(),
    ...copied("node_modules/pyodide/{pyodide.asm.wasm,python_stdlib.zip,pyodide-lock.json}"),
  }),
  cpp: async () => ({
    ...(await bundled("cpp/runner.js")),
    ...copied("node_modules/@yowasp/clang/gen/*.{wasm,tar}"),
    ...(await precompiled(copied("static/code/cpp/*.{hpp,cpp}"))),
  }),
};

/** @param {string} part */
function fingerprint(part) {
  const sources = globSync(["package-lock.json", "scripts/lib/{build-parts,licences,snapshot,wheels}.js", "static/code/*.js", `static/code/${part}/**`]);
  return sources.sort().reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
}

for (const part of wanted) {
  const [stamp, made] = [join(folder, `${part}.stamp`), join(folder, part)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(part) && readdirSync(made).length > 0) continue;
  packages.clear();
  const files = await PARTS[part]();
  rmSync(made, { recursive: true, force: true });
  mkdirSync(made, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(made, `${name}.gz`), gzipSync(bytes));
  writeFileSync(join(folder, `${part}.txt`), licences([...packages].filter(Boolean)));
  writeFileSync(stamp, fingerprint(part));
}
