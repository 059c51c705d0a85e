// Rulings, as a script gets them.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** A kit spends most of its time in Java's compiler, which these make twice as quick on a busy machine. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/** What a kit prints, line by line, with any other files `beside` it. `look` sees its folder afterwards. */
export async function runKit(kit, flags = [], beside = {}, look = () => {}) {
  const folder = await mkdtemp(join(tmpdir(), "kit-"));
  try {
    for (const [name, text] of Object.entries({ ...beside, "Judge.java": kit })) await writeFile(join(folder, name), text);
    const { stdout } = await promisify(execFile)("java", [...QUICK_START, "Judge.java", ...flags], { cwd: folder, maxBuffer: 1 << 26 });
    const lines = stdout.trim().split("\n");
    look(folder, lines);
    return lines;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** With the `size` of any failing input. */
export async function rule(page, problem, language, source) {
  const ask = (name) => page.evaluate(([name, ...words]) => window.pondhop[name](...words), [name, problem, language, source]);
  const ruling = language === "java" ? JSON.parse((await runKit(await ask("kit"), ["--json"])).at(-1)) : await ask("judge");
  const [first, second] = ruling.args ?? [];
  return { ...ruling, size: first?.length ?? first + second };
}
