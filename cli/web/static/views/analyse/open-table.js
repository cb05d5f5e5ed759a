// A position with all four hands open, or with those that one player sees.

import { SEATS, seatName, t } from "../../language/words.js";
import { backs, holdings } from "../../parts/cards.js";
import { contractName, isSolo, sideCounts } from "../../parts/results.js";
import { banner, latestTrick, plate, table, tally, tallyOf } from "../../parts/table.js";

export const openBanner = (position) =>
  banner(contractName(position.contract ?? position), tally(t("Tricks"), sideCounts(position.won)));

/** The `buttons` go in its corners. */
export const openTable = (position, ...buttons) => seenTable(position, SEATS, buttons);

export function seenTable(position, seen, buttons) {
  const { hands, won, taken, contract, to_play: toPlay } = position;
  const roles = contract?.name && {
    [contract.bidder]: t("declarer"),
    [contract.dummy]: t("dummy"),
  };
  const seat = (each) => [
    plate(seatName(each), {
      active: each === toPlay,
      role: roles?.[each],
      tally: isSolo(won) && tallyOf(each, taken, contract),
    }),
    seen.includes(each) ? holdings(hands[each], position.small_cards) : backs(1),
  ];
  return table(seat, [latestTrick(position), buttons], "open-hands");
}
