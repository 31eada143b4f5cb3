// The service worker. The build writes BUILD, PAGES and FILES ahead of this text, with paths below the site's root.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Other sites may share the origin, and with it the caches.
const family = `tohe ${root} `;
const cacheName = family + BUILD;
/** After this a page comes from the cache, because a phone can have a signal and no data. */
const PATIENCE_MS = 2500;

async function precache() {
  const cache = await caches.open(cacheName);
  // One at a time, and pages last, so that a cached page always has its files.
  for (const path of [...FILES, ...PAGES]) {
    const isHashed = path.startsWith("assets/");
    const kept = isHashed && (await caches.match(root + path));
    const response = kept || (await fetch(root + path, { cache: isHashed ? "default" : "no-cache", priority: "low" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(root + path, response);
  }
  await worker.skipWaiting();
}

/** A page of an earlier build needs that build's files for as long as it is open. */
async function dropEarlierBuilds() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 0) return;
  // In the order of their making. Those after ours belong to a worker that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName)))) await caches.delete(name);
}

/**
 * The network comes first, so that the next visit gets a new deploy.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const fetched = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(root + path, { cacheName });
  if (!kept) return fetched;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetched.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/(index\.html)?([?#].*)?$/, "");
  if (request.mode === "navigate" && PAGES.includes(path)) {
    event.respondWith(page(request, path));
    event.waitUntil(dropEarlierBuilds());
  } else if (path.startsWith("assets/")) {
    event.respondWith(caches.match(root + path).then((kept) => kept || fetch(request)));
  }
});
