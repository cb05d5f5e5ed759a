// What has been entered in Hint, as the address has it and as the server takes it.

import { listIn } from "../../address.js";
import { gameNamed, games } from "../../games.js";

const whole = (text) => Math.min(Math.max(Number.parseInt(text, 10) || 0, 0), 9999);

/** A text such as "3-1", where our side comes first. */
export function pairIn(text) {
  const [ns, ew] = (text ?? "").split("-").map(whole);
  return { ns, ew: ew ?? 0 };
}

/** An ending has its own hand and play, so that turning to one loses nothing of a whole hand. */
export const namesIn = ({ ending }) =>
  ending ? { hand: "left", played: "later" } : { hand: "hand", played: "played" };

export function entriesIn(values) {
  const names = namesIn(values);
  const isWhist = gameNamed(values.game).hint;
  const hand = listIn(values[names.hand] ?? (values.ending ? "" : values.picked));
  const tricksGone = Math.max(13 - hand.length, 0);
  const ourTricks = Math.min(whole(values.won ?? tricksGone / 2), tricksGone);
  return {
    game: gameNamed(isWhist ? values.game : games[0].name),
    rules: (isWhist && values.rules) || "",
    dealer: values.dealer ?? "E",
    score: values.us || values.them ? { ns: whole(values.us), ew: whole(values.them) } : null,
    isEnding: Boolean(values.ending),
    hand,
    unseen: listIn(values.unseen),
    won: { ns: ourTricks, ew: tricksGone - ourTricks },
    bids: values.ending ? [] : listIn(values.bids),
    played: listIn(values[names.played]),
  };
}

/** Whether there are enough cards to start. A link may give the hand as one text, with dots. */
export function isComplete({ isEnding, hand, unseen }) {
  if (isEnding) return hand.length > 0 && unseen.length === 3 * hand.length;
  return hand.length === 13 || hand.some((word) => word.includes("."));
}

function endingOf(values, { game, unseen, won }) {
  const { leader = "S", trump = "S", bidder } = values;
  const bid = bidder === "nollspel" ? { mode: bidder } : { bidder };
  const voids = listIn(values.voids).map(([seat, suit]) => `${seat}: ${suit}`);
  return {
    ...(game.has_turn_up ? { trump } : bid),
    unseen: unseen.join(" "),
    leader,
    won,
    voids: voids.join(", "),
  };
}

/** The server's View, after these bids and cards. */
export function viewOf(values, { bids, played }) {
  const entries = entriesIn(values);
  const { game, rules, dealer, score, hand } = entries;
  return {
    game: game.name,
    rules,
    signals: values.signals,
    dealer,
    score,
    seat: "S",
    table_names: true,
    hand: hand.join(" "),
    bids: bids.join(" "),
    played,
    ...(entries.isEnding && endingOf(values, entries)),
  };
}

const OF_ONE_HAND =
  "hand picked bids played fix ending left later unseen won leader bidder trump voids group";

/** The changes that clear the table, and keep the game, its rules and its score. */
export const NO_HAND = {
  ...Object.fromEntries(listIn(OF_ONE_HAND).map((name) => [name, null])),
  screen: "entry",
};
