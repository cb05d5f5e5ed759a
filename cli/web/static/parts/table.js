// Four seats around the cards in the middle.

import { chip, face } from "./cards.js";
import { h } from "../dom.js";
import { SEATS, colourName, seatName, t } from "../language/words.js";

/** The cards on the table. One that was not there last time slides in from its seat. */
export function middle({ plays, winner }, caption, nameOf = seatName) {
  const cards = plays.map(({ seat, card }) => {
    const marks = [`from-${seat}`, seat === winner && "winning"];
    return face(card, { marks, says: nameOf(seat) });
  });
  return h(
    "div",
    { class: "middle" },
    h("div", { class: "trick" }, cards),
    h("p", { class: "caption" }, caption),
  );
}

/** The trick in progress, or until the next lead the one just finished. */
export function latestTrick({ trick, tricks }, nameOf = seatName) {
  const shown = trick.plays.length || !tricks.length ? trick : tricks.at(-1);
  const seat = shown.winner && nameOf(shown.winner);
  return middle(shown, seat && t("{seat} took it", { seat }), nameOf);
}

export function plate(name, { active, dealer, shown, role, tally, call }) {
  return h(
    "div",
    { class: ["plate", active && "active"] },
    active && h("span", { "aria-hidden": "true" }, "▸"),
    name,
    dealer && h("small", {}, t("dealer")),
    role && h("small", {}, role),
    call && h("span", { class: "shown" }, call),
    tally && h("b", { class: "tally", title: t("Tricks") }, tally),
    shown &&
      h(
        "span",
        { class: "shown", title: t("Shown card") },
        shown.card ? chip(shown.card) : colourName(shown.colour),
      ),
  );
}

/** A player's own tricks, and for the declarer the bid that they are to reach. */
export const tallyOf = (seat, taken, { bidder, tricks_bid: bid }) =>
  seat === bidder && bid ? t("{n} of {bid}", { n: taken[seat], bid }) : String(taken[seat]);

export const table = (seatContent, centre, kind) =>
  h(
    "div",
    { class: ["table", kind] },
    SEATS.map((seat) =>
      h(
        "div",
        { "class": ["seat", `seat-${seat}`], "role": "group", "aria-label": seatName(seat) },
        seatContent(seat),
      ),
    ),
    centre,
  );

/** Labelled numbers for the banner. `counts` are pairs of a name and a number. */
export const tally = (label, counts) =>
  h(
    "span",
    { class: "counts", key: label },
    h("i", {}, label),
    counts.map(([name, count]) => [" ", h("span", {}, name, " ", h("b", {}, count))]),
  );

/** A pair of counts, as someone who sits South names them. */
export const ours = ({ ns, ew }) => [
  [t("We"), ns],
  [t("They"), ew],
];

/** The line above the table: the contract, the tricks and the score, and in a rubber the `games`. */
export const banner = (title, tallies, games) =>
  h(
    "div",
    { class: "banner" },
    h("div", { class: "title" }, h("strong", {}, title), games && tally(t("Games"), ours(games))),
    h("div", { class: "tallies" }, tallies),
  );
