// The cards of a hand, trick by trick.

import { h } from "../dom.js";

/** `cell(play, place)` draws one card. The first trick has the number `first`. */
export const trickList = (plays, cell, first = 1) =>
  plays.length > 0 &&
  h(
    "ol",
    { "class": "tricks", "--before": first - 1 },
    Array.from({ length: Math.ceil(plays.length / 4) }, (_, trick) =>
      h(
        "li",
        {},
        plays.slice(4 * trick, 4 * trick + 4).map((play, place) => cell(play, 4 * trick + place)),
      ),
    ),
  );

/** Every card on a Table of the API so far, with its seat. */
export const playsOf = ({ tricks = [], trick }) =>
  [...tricks, trick].flatMap((each) => each?.plays ?? []);
