// A view's state lives in the URL, so that it can be bookmarked and survives a reload.

const MOMENT = [
  "deal",
  "game",
  "rules",
  "dealer",
  "bids",
  "mode",
  "bidder",
  "trump",
  "leader",
  "contract",
  "vulnerable",
  "result",
  "ruling",
  "signals",
];
const SEATS = [..."NESW"];

/** What a record says of its result, which holds only for the cards that it has. */
export const NO_RESULT = { result: null, taken: null, ruling: false };

export function address(view, values = {}) {
  const query = new URLSearchParams();
  const taken = values.taken && SEATS.map((seat) => values.taken[seat]);
  for (const [name, value] of Object.entries({ ...values, taken })) {
    const text = Array.isArray(value) ? value.join(" ") : String(value ?? "");
    if (text && value !== false) query.set(name, text);
  }
  return `#/${view}?${query}`.replace(/\?$/, "").replaceAll("%3A", ":");
}

/** Change the URL without opening the view again. */
export function remember(view, values) {
  history.replaceState(null, "", address(view, values));
  window.dispatchEvent(new Event("remembered"));
}

export function go(view, values) {
  location.hash = address(view, values);
}

export const listIn = (query, name) => (query.get(name) ?? "").split(/[ ,]+/).filter(Boolean);

export function momentIn(query) {
  const given = MOMENT.filter((name) => query.get(name)).map((name) => [name, query.get(name)]);
  const counts = listIn(query, "taken").map((count, place) => [SEATS[place], count]);
  if (counts.length) given.push(["taken", Object.fromEntries(counts)]);
  return { ...Object.fromEntries(given), played: listIn(query, "played") };
}

/** A choice that lasts between visits, where the browser allows that. */
export const setting = {
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch {
      // The choice then lasts until the page is closed.
    }
  },
};
