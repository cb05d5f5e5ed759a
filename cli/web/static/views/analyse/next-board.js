// What the user has chosen for one board of a file, and expects to find on the next.

import { NO_RESULT, queryText, valuesIn } from "../../address.js";
import { keepingRecord } from "./record.js";
import { gameOf, startOf } from "./settings.js";

const USUAL = { rules: "", mode: "spel" };

/**
 * The changes to the moment `next`, where `values` are what was made of the moment `last`.
 * Another game always holds. Its mode and rules give way to a board's own bids or play.
 */
export function carriedOver(values, last, next) {
  const game = gameOf(values);
  const isChosen = (name) => (values[name] || USUAL[name]) !== (last[name] || USUAL[name]);
  const chosen = Object.fromEntries(
    Object.keys(USUAL)
      .filter(isChosen)
      .map((name) => [name, values[name]]),
  );
  if (game === gameOf(next)) return next.bids || next.played.length ? {} : chosen;
  if (game === gameOf(last)) return {};
  // A bridge contract belongs to its deal.
  const trump = game.has_dummy ? null : values.trump;
  return keepingRecord(valuesIn(queryText(next)), {
    ...startOf(game.name, { trump, leader: next.leader }),
    ...NO_RESULT,
    bids: null,
    played: null,
    rules: values.rules,
    mode: values.mode,
  });
}
