// The play as it was recorded, which is kept beside whatever is tried in its place.

import { NO_RESULT, momentIn, queryText, valuesIn } from "../../address.js";

// Says that the cards in the address are the user's own, so that they are not taken for a record.
const NO_RECORD = "none";

const cleared = (moment) => Object.fromEntries(Object.keys(moment).map((name) => [name, null]));

/** `line` is every card chosen, and `at` how many of them are on the table. */
export function lineIn(values) {
  const { played: line, ...setup } = momentIn(values);
  const at = Number.parseInt(values.at ?? line.length, 10) || 0;
  return { setup, line, at: Math.max(0, Math.min(at, line.length)) };
}

/** The recorded moment. A link that has a play and names no other record is its own. */
export function recordIn(values) {
  const moment = momentIn(values.record ? valuesIn(values.record) : values);
  return moment.played.length ? moment : null;
}

/** The `changes`, with what it takes to find the way back from them. */
export function keepingRecord(values, changes) {
  const record = recordIn(values);
  return { ...changes, record: record ? queryText(record) : NO_RECORD };
}

const terms = (moment) =>
  queryText(
    momentIn(valuesIn(queryText({ ...moment, ...NO_RESULT, played: null, signals: null }))),
  );

/** How many cards of the line are those of the record, or -1 if it is played on other terms. */
export function cardsAsRecorded(values) {
  const [now, record] = [momentIn(values), recordIn(values)];
  if (!record || terms(now) !== terms(record)) return -1;
  const first = now.played.findIndex((card, place) => card !== record.played[place]);
  return first < 0 ? now.played.length : first;
}

/** The changes that lead back to the record, where the line left it. Null if it has not. */
export function wayBack(values, at) {
  const [now, record] = [momentIn(values), recordIn(values)];
  if (!record || queryText(now) === queryText(record)) return null;
  const common = Math.min(Math.max(cardsAsRecorded(values), 0), at);
  return { ...cleared(now), ...record, record: null, at: common };
}
