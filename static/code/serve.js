// What every runner shares: its files, its port, and going through a batch.
/** @import { Batch, Reply, Request, RunResult } from "./protocol" */

const scope = /** @type {Record<string, any>} */ (globalThis);
/** @type {{ files: Record<string, ArrayBuffer>, port: MessagePort }} */
const { files, port } = scope.given;
delete scope.given;
// A solution may replace what is global.
const { parse, stringify } = JSON;
const post = port.postMessage.bind(port);

export { files };

export const MOST_PRINTED = 2_000;

let change = 0;
/** The number of the change that the present case runs. */
export const presentChange = () => change;

/** Answers a runtime's own requests for its files, since there is no network. */
export function fetchFromFiles() {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "content-type": type } });
  };
}

/** @param {unknown} error */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** @param {(request: string) => string | Promise<string>} answer */
export function serveText(answer) {
  // Nothing that a solution starts may outlast its case.
  for (const name of ["Worker", "postMessage", "close", "setInterval"]) scope[name] = undefined;
  port.onmessage = async ({ data }) => {
    try {
      post(await answer(data));
    } catch (error) {
      post(stringify({ lost: { limit: isStackOverflow(error) ? "depth" : undefined, message: String(error) } }));
    }
  };
  post(stringify("ready"));
}

/** @param {(request: Request) => Reply | Promise<Reply>} answer */
export function serve(answer) {
  serveText(async (request) => stringify(await answer(parse(request))));
}

/**
 * @param {Batch} batch
 * @param {(args: string, isNew: boolean) => RunResult} runCase `isNew` asks for a new instance of the program.
 * @returns {RunResult[]}
 */
export function runBatch({ cases, changes, enough, renewEvery }, runCase) {
  /** @type {RunResult[]} */
  const results = [];
  let steps = 0;
  for (const args of cases) {
    const isNew = results.length % renewEvery === 0;
    if (results.length > 0 && steps >= enough && (isNew || renewEvery === 0)) break;
    change = changes[results.length] ?? 0;
    const result = runCase(args, isNew);
    results.push(result);
    steps += result.steps;
    if (result.fault) break;
  }
  return results;
}
