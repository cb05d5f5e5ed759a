// A position with all four hands open.

import { seatName, t } from "../../language/words.js";
import { holdings } from "../../parts/cards.js";
import { contractName, isSolo, sideCounts } from "../../parts/results.js";
import { banner, latestTrick, plate, table, tally, tallyOf } from "../../parts/table.js";

export const openBanner = (position) =>
  banner(contractName(position.contract ?? position), tally(t("Tricks"), sideCounts(position.won)));

/** The `buttons` go in its corners. */
export function openTable(position, ...buttons) {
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
    holdings(hands[each], position.small_cards),
  ];
  return table(seat, [latestTrick(position), buttons], "open-hands");
}
