// Calls and auctions, in bridge and Batak.

import { pip, suitChip } from "./cards.js";
import { h, section } from "../dom.js";
import { SUITS, seatName, suitName, t } from "../language/words.js";

/** A strain such as "H" or "NT". */
export const strainChip = (strain) => (strain === "NT" ? t("NT") : suitChip(strain));

/** A call or a contract: "pass", "7", "S", "X", "3NT" or "4HX". */
export function callChip(call) {
  if (call.toLowerCase() === "pass") return t("Pass");
  const [, level, strain, doubling] = call.match(/^(\d*)(NT|[SHDC])?(X*)$/);
  return h("span", { class: "call" }, level, strain && strainChip(strain), doubling);
}

/** The same in words, where a suit is named alone. */
export const callLabel = (call) =>
  SUITS.includes(call)
    ? [pip(call, "HD".includes(call) ? "red" : "black"), suitName(call)]
    : callChip(call);

/** A column for each seat, in the order in which they first called. */
export function auction(calls, nameOf = seatName) {
  if (!calls?.length) return null;
  const seats = [...new Set(calls.map(({ seat }) => seat))];
  const rounds = [];
  let last = seats.length;
  for (const { seat, call } of calls) {
    if (seats.indexOf(seat) <= last) rounds.push({});
    rounds.at(-1)[seat] = call;
    last = seats.indexOf(seat);
  }
  return section(
    t("Auction"),
    h(
      "table",
      { class: "auction" },
      h(
        "tr",
        {},
        seats.map((seat) => h("th", { scope: "col" }, nameOf(seat))),
      ),
      rounds.map((round) =>
        h(
          "tr",
          {},
          seats.map((seat) => h("td", {}, round[seat] && callChip(round[seat]))),
        ),
      ),
    ),
  );
}
