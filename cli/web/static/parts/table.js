// Four seats around the cards in the middle.

import { chip, face } from "./cards.js";
import { h } from "../dom.js";
import { SEATS, colourName, seatName, t } from "../language/words.js";

let settled = new Set();

/** The cards on the table. One that was not there last time slides in from its seat. */
export function middle({ plays, winner }, caption) {
  const cards = plays.map(({ seat, card }) => {
    const marks = [`from-${seat}`, !settled.has(card) && "arriving", seat === winner && "winning"];
    return face(card, { marks, says: seatName(seat) });
  });
  settled = new Set(plays.map(({ card }) => card));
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
  return middle(shown, seat && t("{seat} took it", { seat }));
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

/** The line above the table: the contract, and each side's tricks. */
export const banner = (title, counts = []) =>
  h(
    "div",
    { class: "banner" },
    h("strong", {}, title),
    h(
      "span",
      { class: "counts" },
      counts.map(([label, count]) => h("span", {}, label, " ", h("b", {}, count))),
    ),
  );

export const prompt = (...children) => h("p", { class: "prompt" }, children);
