// The service worker: it keeps one release whole, for use with no connection.
// build.py fills in the release's folder and files.

const RELEASE = "RELEASE_FOLDER";
const FILES = RELEASE_FILES;
// The kept page is shown if the host has not answered by then.
const PATIENCE_MS = 3000;

const home = registration.scope;
// worker.js knows the cache by the same name, and has put the large files in it.
const cacheName = `${home}${RELEASE}/`;

async function keepRelease() {
  const cache = await caches.open(cacheName);
  for (const file of FILES) {
    const address = cacheName + file;
    if (!(await cache.match(address))) await cache.add(address);
  }
  await cache.add(new Request(`${home}licenses.txt`, { cache: "no-cache" }));
  // The host may be half way through taking a new release.
  const frame = await fetch(home, { cache: "no-cache" });
  if (!(await frame.clone().text()).includes(RELEASE)) throw new Error("The host has another release's page.");
  await cache.put(home, frame);
  await skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${home}release-`) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
}

// The host's page names its newest release. Ours serves if the host is slow or out of reach.
async function newestFrame() {
  try {
    const frame = await fetch(home, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (frame.ok && !frame.redirected) return new Response(await frame.blob(), frame);
  } catch {
    // The kept page will do.
  }
  return (await caches.match(home, { cacheName })) ?? fetch(home);
}

async function keptOrFetched(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isFrame = [home, `${home}index.html`].includes(origin + pathname);
  event.respondWith(isFrame ? newestFrame() : keptOrFetched(event.request));
});
