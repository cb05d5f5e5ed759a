// A view's state is a few named texts, which the URL holds so that it can be bookmarked.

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
// The parts of a moment that have a number for each seat or side.
const COUNTS = { taken: [..."NESW"], standing: ["ns", "ew"] };

/** What a record says of its result, which holds only for the cards that it has. */
export const NO_RESULT = { result: null, taken: null, ruling: false };

/** Lists and counts become text, and what is empty is left out. */
export function queryText(values) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const isCounts = value && typeof value === "object" && !Array.isArray(value);
    const text = [isCounts ? COUNTS[name].map((key) => value[key]) : value].flat().join(" ");
    if (text && value !== false) query.set(name, text);
  }
  return String(query).replaceAll("%3A", ":");
}

export const valuesIn = (text) => Object.fromEntries(new URLSearchParams(text));

export const address = (view, values = {}) => `#/${view}?${queryText(values)}`.replace(/\?$/, "");

export const listIn = (text) => (text ?? "").split(/[ ,]+/).filter(Boolean);

/** What the server takes as a Moment. */
export function momentIn(values) {
  const given = MOMENT.filter((name) => values[name]).map((name) => [name, values[name]]);
  for (const [name, keys] of Object.entries(COUNTS)) {
    const counts = listIn(values[name]).map((count, place) => [keys[place], count]);
    if (counts.length) given.push([name, Object.fromEntries(counts)]);
  }
  return { ...Object.fromEntries(given), played: listIn(values.played) };
}
