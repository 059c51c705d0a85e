// Keeps one whole build for use offline. The build puts its id and its files in front of this.
/* global BUILD, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `pondhop ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    // In the middle of an upload, a host can serve one build's page beside another's files.
    const page = (await (await cache.match("./"))?.text()) ?? "";
    if (FILES.some((file) => /-[0-9a-f]{8,}/.test(file) && !page.includes(file))) throw new Error("The page is of another build.");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

// The build before this one stays, for pages that are still open on it.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const options = { ignoreVary: true };
  return (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && FILES.length > 0) event.respondWith(respond(event.request));
});
