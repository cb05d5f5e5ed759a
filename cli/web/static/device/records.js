// The games, in the browser's database: the files that `whist serve` would have in its folder.

const STORE = "records";
// What the browser has refused lasts until the page is closed. Null stands for a deleted record.
const refused = new Map();
let [opening, isUnreachable, onChange] = [null, false, () => {}];

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("whist");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return outcome(request);
}

async function transaction(mode) {
  const begin = async () => (await (opening ??= open())).transaction(STORE, mode);
  // A phone may close the connection while the page is out of sight.
  return begin().catch(() => {
    opening = null;
    return begin();
  });
}

export const isKeepingGames = () => !isUnreachable && refused.size === 0;
export const hasUnkeptGames = () => refused.size > 0;

/** `handler` is called whenever `isKeepingGames` may have changed. */
export function whenKeepingChanges(handler) {
  onChange = handler;
  records();
}

/** Each record's `text` and when it was `saved`, by its name. */
export async function records() {
  const all = new Map();
  try {
    const store = (await transaction("readonly")).objectStore(STORE);
    const [names, found] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcome));
    names.forEach((name, place) => all.set(name, found[place]));
    isUnreachable = false;
  } catch {
    isUnreachable = true;
  }
  for (const [name, record] of refused) {
    if (record) all.set(name, record);
    else all.delete(name);
  }
  onChange();
  return all;
}

/** Keep all of the `changes`, or none and return false if one is no longer as it was `before`. */
export async function commit(before, changes) {
  if (!changes.size) return true;
  const isAsItWas = (name, record) => record?.text === before.get(name)?.text;
  const names = [...changes.keys()];
  if (names.some((name) => refused.has(name) && !isAsItWas(name, refused.get(name)))) return false;
  try {
    const writing = await transaction("readwrite");
    const store = writing.objectStore(STORE);
    const stored = names.filter((name) => !refused.has(name));
    const found = await Promise.all(stored.map((name) => outcome(store.get(name))));
    if (!stored.every((name, place) => isAsItWas(name, found[place]))) return false;
    const all = new Map([...refused, ...changes]);
    for (const [name, record] of all) {
      if (record) store.put(record, name);
      else store.delete(name);
    }
    await outcome(writing);
    for (const [name, record] of all)
      if (changes.has(name) || refused.get(name) === record) refused.delete(name);
  } catch {
    changes.forEach((record, name) => refused.set(name, record));
  }
  onChange();
  return true;
}
