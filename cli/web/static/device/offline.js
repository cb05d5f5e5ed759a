// The page's side of the service worker, which keeps the site for use without a network.

const SCOPE = new URL(".", location.href).href;
// service-worker.js has the same names.
const [VERSIONS, USE] = [`whist version ${SCOPE} `, `whist use ${SCOPE}`];
const MILLISECONDS_BETWEEN_NOTES = 60_000;
let [noted, onChange] = [0, () => {}];

/** `kept` is null until it is known. */
export const offline = { kept: null, hasUpdate: false };

export function whenOfflineChanges(handler) {
  onChange = handler;
}

/** Called when the download is over, so that the files come from the browser's own cache. */
export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Without a network there is no newer version to find.
    await registration.update().catch(() => {});
    const coming = registration.installing ?? registration.waiting;
    while (coming && !["activated", "redundant"].includes(coming.state))
      await new Promise((resolve) => coming.addEventListener("statechange", resolve));
    const versions = (await caches.keys()).filter((name) => name.startsWith(VERSIONS));
    Object.assign(offline, { kept: versions.length > 0, hasUpdate: versions.length > 1 });
  } catch {
    offline.kept = false;
  }
  onChange();
}

/** A version that has been in use lately is not replaced, since a hand may be under way. */
export function noteUse() {
  if (Date.now() - noted < MILLISECONDS_BETWEEN_NOTES) return;
  noted = Date.now();
  self.caches
    ?.open(USE)
    .then((cache) => cache.put(SCOPE, new Response(String(noted))))
    .catch(() => {});
}

/** Returns false if another tab has the site open, and so holds on to this version. */
export async function update() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage("update", [port2]);
  const { data: isDone } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (isDone) location.reload();
  return isDone;
}
