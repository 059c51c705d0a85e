// Keeps one whole build for use offline. The build puts its id and its files, each with its hash, in
// front of this. A build that is served for development lists none.
/* global BUILD, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `pondhop ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
// The page adds to it too. A part's address holds its hash, so builds can share it.
const PARTS = `pondhop-fetched ${worker.registration.scope}`;
const IS_KEPT = Object.keys(FILES).length > 0;

/**
 * In the middle of an upload, a host can serve half a file, or another build's.
 * @param {[string, string]} entry
 * @returns {Promise<[string, Response]>}
 */
async function fetchWhole([file, integrity]) {
  // The second try goes past the browser's cache, which may hold what an earlier visit got.
  const response = await fetch(file, { integrity, cache: "no-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
  // A copy, because a response that was redirected cannot answer a navigation.
  return [file, new Response(await response.blob(), { headers: response.headers })];
}

/** @returns {Promise<string[]>} */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The cache of the build before this one, if there was one. */
async function previousCache() {
  return (await ownCaches()).filter((name) => name !== CACHE).at(-1);
}

/**
 * The addresses and the sizes of the files of each part, as a build's page lists them.
 * @param {string | undefined} cacheName
 * @returns {Promise<Record<string, [string, string, number][]>>}
 */
async function partsOf(cacheName) {
  const page = cacheName ? await (await caches.match("./", { cacheName, ignoreVary: true }))?.text() : undefined;
  return JSON.parse(page?.match(/id="?parts"?[^>]*>([^<]*)/)?.[1] ?? "{}");
}

/** @param {[string, string, number][]} files */
async function lacking(files) {
  const kept = await Promise.all(files.map(([, address]) => caches.match(address)));
  return files.filter((_, index) => !kept[index]);
}

/** The files that this build lacks, of the parts that were opened with the one before it. */
async function filesToCatchUp() {
  const [before, now] = await Promise.all([partsOf(await previousCache()), partsOf(CACHE)]);
  const wanted = Object.entries(before).map(async ([part, files]) => ((await lacking(files)).length > 0 ? [] : lacking(now[part] ?? [])));
  return (await Promise.all(wanted)).flat();
}

async function catchUp() {
  for (const [, address, size] of await filesToCatchUp()) {
    const blob = await (await fetch(address)).blob();
    if (blob.size !== size) throw new Error(`${address} did not arrive whole`);
    await (await caches.open(PARTS)).put(address, new Response(blob));
  }
}

async function install() {
  const responses = await Promise.all(Object.entries(FILES).map(fetchWhole));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
    await catchUp();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * Removes every part of this site's that none of the `builds` has.
 * @param {(string | undefined)[]} builds
 */
async function keepPartsOf(builds) {
  const files = (await Promise.all(builds.map(partsOf))).flatMap(Object.values).flat();
  const wanted = files.map(([, address]) => new URL(address, worker.registration.scope).href);
  for (const name of (await caches.keys()).filter((name) => name.endsWith(` ${worker.registration.scope}`))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
    if (name !== PARTS && (await cache.keys()).length === 0) await caches.delete(name);
  }
}

// The build before this one stays, for pages that are still open on it.
async function activate() {
  const kept = [CACHE, await previousCache()];
  await Promise.all((await ownCaches()).filter((name) => !kept.includes(name)).map((name) => caches.delete(name)));
  await keepPartsOf(kept);
  await worker.clients.claim();
}

// A port on one's own machine serves another site tomorrow, so nothing may stay behind there.
async function leave() {
  await keepPartsOf([]);
  await Promise.all([PARTS, ...(await ownCaches())].map((name) => caches.delete(name)));
  await worker.registration.unregister();
}

/**
 * Only a build's own files are answered from here. Chapters and translations are the host's to change.
 * @param {FetchEvent} event
 */
async function respond(event) {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const builds = [CACHE, await previousCache()];
  // A page of the last build may have opened a part since this one came. That build opens until this has it too.
  if (event.request.mode === "navigate" && (await filesToCatchUp()).length > 0) {
    event.waitUntil(catchUp());
    builds.reverse();
  }
  for (const cacheName of builds) {
    const kept = cacheName && (await caches.match(address, { cacheName, ignoreVary: true }));
    if (kept) return kept;
  }
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(IS_KEPT ? activate() : leave()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && IS_KEPT) event.respondWith(respond(event));
});
