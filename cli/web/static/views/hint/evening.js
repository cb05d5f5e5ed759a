// The finished hands of an evening in Hint, from which the advice learns how each seat plays.
//
// They are too long for the address, whose `evening` only names the latest event: a hand, or a
// change of player. Each event names the one before, and none is ever altered, so Undo needs no more.

import { keep, kept, newId } from "../../frame/storage.js";
import { learning } from "../../parts/advice.js";
import { fromSouth } from "../../language/words.js";

const [MOST_HANDS, MOST_EVENTS] = [40, 200];
// Another day, other people may sit in the same seats.
const MILLISECONDS_KEPT = 12 * 60 * 60 * 1000;
const OTHERS = [..."WNE"];

const events = () =>
  (kept("evening") ?? []).filter(({ at }) => Date.now() - at < MILLISECONDS_KEPT);

/** The change of values that adds an event. */
function after({ evening: before }, event) {
  const id = newId().slice(0, 8);
  keep("evening", [...events(), { id, before, at: Date.now(), ...event }].slice(-MOST_EVENTS));
  return { evening: id };
}

/** What the server takes as `earlier`, the oldest first. */
export function earlierHands({ evening }) {
  const hands = [];
  let [wanted, seats] = [evening, OTHERS];
  for (const { id, before, hand, newPlayer } of events().reverse()) {
    if (id !== wanted) continue;
    [wanted, seats] = [before, seats.filter((seat) => seat !== newPlayer)];
    if (hand && seats.length) hands.unshift({ ...hand, seats });
  }
  return hands.slice(-MOST_HANDS);
}

/** The change that keeps this hand. Only a whole play shows who held each card, x's included. */
export function withThisHand({ values, entries, whole }) {
  if (entries.isEnding || whole.played.length < 52) return {};
  const { game, rules, dealer } = entries;
  const [bids, played] = [whole.bids.join(" "), whole.played];
  const hand = { game: game.name, rules, dealer, bids, played, signals: values.signals };
  return after(values, { hand });
}

export const evening = (work) =>
  learning(earlierHands(work.values).length, OTHERS, fromSouth, (newPlayer) =>
    work.change(newPlayer ? after(work.values, { newPlayer }) : { evening: null }),
  );
