// Keeps one whole build for use offline. The build puts its id and its files, each with its hash, in
// front of this. A build that is served for development lists none.
/* global BUILD, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `pondhop ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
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

async function install() {
  const responses = await Promise.all(Object.entries(FILES).map(fetchWhole));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

// The build before this one stays, for pages that are still open on it.
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// A port on one's own machine serves another site tomorrow, so nothing may stay behind there.
async function leave() {
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const options = { ignoreVary: true };
  return (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(IS_KEPT ? activate() : leave()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && IS_KEPT) event.respondWith(respond(event.request));
});
