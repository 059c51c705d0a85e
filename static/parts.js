// Fetches the parts of the site that a first visit does without, and keeps them for use offline.
// The build lists each part's files in the page: their names, their addresses and their gzipped sizes.

/** @typedef {(bytesDone: number) => void} Progress */

globalThis.pondhopParts = (() => {
  /** @type {() => Record<string, [string, string, number][]>} */
  const listed = () => JSON.parse(document.getElementById("parts")?.textContent ?? "{}");
  /** @type {Map<string, { done: number, listeners: Set<Progress>, blobs: Promise<[string, Blob][]> }>} */
  const downloads = new Map();
  /** @type {Map<string, Promise<any>>} */
  const modules = new Map();

  /** @param {Blob} blob */
  const unpacked = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

  /** Without HTTPS or storage there is none, and what it would hold is fetched on every visit. */
  const openCache = (/** @type {string} */ name) => globalThis.caches?.open(name).catch(() => undefined);

  /**
   * @param {string} part
   * @param {Progress} hear Of each piece as it comes.
   * @returns {Promise<[string, Blob][]>}
   */
  async function download(part, hear) {
    // The service worker clears it of what no build needs.
    const cache = await openCache(`pondhop-fetched ${new URL(".", location.href)}`);
    const files = listed()[part].map(async ([name, address, size]) => {
      const kept = cache && (await caches.match(address));
      const response = kept ?? (await fetch(address));
      const counted = new TransformStream({
        transform(piece, onward) {
          hear(piece.length);
          onward.enqueue(piece);
        },
      });
      const blob = await new Response(response.body?.pipeThrough(counted)).blob();
      if (blob.size !== size) throw new Error(`${address} did not arrive whole`);
      if (!kept) await cache?.put(address, new Response(blob)).catch(() => {});
      return /** @type {[string, Blob]} */ ([name, blob]);
    });
    return Promise.all(files);
  }

  /**
   * However many ask, it is fetched once, unless that fails.
   * @param {string} part
   * @param {Progress} [progress]
   */
  async function fetchPart(part, progress = () => {}) {
    const shared = downloads.get(part) ?? {
      done: 0,
      listeners: new Set(),
      blobs: download(part, (bytes) => {
        shared.done += bytes;
        for (const listener of shared.listeners) listener(shared.done);
      }),
    };
    downloads.set(part, shared);
    shared.listeners.add(progress);
    try {
      return await shared.blobs;
    } catch (error) {
      downloads.delete(part);
      throw error;
    } finally {
      shared.listeners.delete(progress);
    }
  }

  /** @param {string} part */
  async function files(part) {
    const blobs = await fetchPart(part);
    return Object.fromEntries(await Promise.all(blobs.map(async ([name, blob]) => [name, await unpacked(blob)])));
  }

  /** @param {string} part */
  async function importPart(part) {
    const { [`${part}.js`]: script } = await files(part);
    return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }

  /**
   * A text that a host may change: a chapter or a translation. The last copy does when the network fails or stalls.
   * @param {string} address
   * @returns {Promise<string | undefined>} Nothing, if the host has no such file.
   */
  async function text(address) {
    const cache = await openCache("pondhop-texts");
    const kept = await cache?.match(address);
    try {
      const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(kept ? 3_000 : 30_000) });
      if (response.status >= 500) throw new Error(`The host failed to send ${address}`);
      // Some hosts answer an unknown address with their root page.
      const isThere = response.ok && !response.headers.get("content-type")?.startsWith("text/html");
      const body = isThere ? await response.text() : undefined;
      await cache?.put(address, new Response(body, { status: isThere ? 200 : 404 })).catch(() => {});
      return body;
    } catch (error) {
      if (kept) return kept.ok ? kept.text() : undefined;
      throw error;
    }
  }

  return {
    text,
    /** 0 for a part that this copy of the site lacks. */
    size: (/** @type {string} */ part) => (listed()[part] ?? []).reduce((sum, [, , size]) => sum + size, 0),
    fetch: fetchPart,
    files,
    /** A part that is a module of its own name. */
    async module(/** @type {string} */ part) {
      await fetchPart(part);
      if (!modules.has(part)) modules.set(part, importPart(part));
      return modules.get(part);
    },
  };
})();
