// What lasts between visits. Where the browser refuses it, it lasts until the page is closed.

const refused = new Map();

function attempt(step) {
  try {
    return step() ?? null;
  } catch {
    return null;
  }
}

export const keptText = (name) => refused.get(name) ?? attempt(() => localStorage.getItem(name));

export function forget(name) {
  refused.delete(name);
  attempt(() => localStorage.removeItem(name));
}

export function keepText(name, text) {
  try {
    localStorage.setItem(name, text);
    refused.delete(name);
  } catch {
    // An older text must not come back after a reload.
    forget(name);
    refused.set(name, text);
  }
}

export const kept = (name) => attempt(() => JSON.parse(keptText(name)));
export const keep = (name, value) => keepText(name, JSON.stringify(value));

export const isKeepingAll = () => refused.size === 0;

/** Add `name` to a list of kept things, and forget the oldest of those that no longer fit. */
export function shelve(shelf, name, { count, characters }) {
  const names = [...(kept(shelf) ?? []).filter((other) => other !== name), name];
  const size = () => names.reduce((sum, each) => sum + (keptText(each)?.length ?? 0), 0);
  while (names.length > 1 && (names.length > count || size() > characters)) forget(names.shift());
  keep(shelf, names);
}

/** 32 hex digits. There is no `randomUUID` where the page comes over the local network. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
