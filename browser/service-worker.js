// Keeps the site for use without a network. The build puts VERSION and FILES before this.
//
// Each version has a folder and a cache of its own, so no page can be given another's file. The
// oldest cache is the one in use. It makes way only when no hand can be under way.

/* global VERSION, FILES */

const SCOPE = self.registration.scope;
const [VERSIONS, USE] = [`whist version ${SCOPE} `, `whist use ${SCOPE}`];
const MILLISECONDS_OF_REST = 3 * 60 * 60 * 1000;

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(VERSIONS));
const pageOf = (cacheName) =>
  caches.match(`${SCOPE}${cacheName.slice(VERSIONS.length)}/page.html`, { cacheName });

async function install() {
  const own = VERSIONS + VERSION;
  if (await pageOf(own)) return;
  try {
    // All of them are kept, or none.
    await (await caches.open(own)).addAll(FILES.map((name) => `${VERSION}/${name}`));
  } catch (error) {
    await caches.delete(own);
    throw error;
  }
}

/** Drop the versions before this one, unless more than `mostTabs` have the site open. */
async function moveOn(mostTabs) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length > mostTabs) return false;
  const own = VERSIONS + VERSION;
  if (self.registration.installing || !(await pageOf(own))) return false;
  await Promise.all((await versions()).map((name) => name !== own && caches.delete(name)));
  return true;
}

async function page(request) {
  const used = Number(await (await caches.match(SCOPE, { cacheName: USE }))?.text());
  if (!(Date.now() - used < MILLISECONDS_OF_REST)) await moveOn(0);
  const pages = await Promise.all((await versions()).map(pageOf));
  const found = pages.find(Boolean);
  // Some hosts redirect a name that ends in .html, and a browser takes no such answer for a page.
  return found ? new Response(found.body, { headers: found.headers }) : fetch(request);
}

const file = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", (event) =>
  event.waitUntil(install().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil(moveOn(1).then((isDone) => event.ports[0].postMessage(isDone))),
);
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if ([SCOPE, `${SCOPE}index.html`].includes(address)) event.respondWith(page(event.request));
  else if (address.startsWith(SCOPE)) event.respondWith(file(event.request));
});
