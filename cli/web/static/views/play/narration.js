// What Play says of a game: whose turn it is, and what has just happened.

import { cardName, seatName, t } from "../../language/words.js";
import { matchText, outcomeText, scoreText } from "../../parts/results.js";

export const nameOf = (seat) => (seat === "S" ? t("You") : seatName(seat));
export const isAlone = ({ standing }) => "N" in standing;
export const topBid = ({ calls }) => calls.findLast((each) => Number(each.call));

function victory(state) {
  const { winner, sheet } = state;
  if (!isAlone(state)) return matchText(winner, sheet.at(-1).game_winner);
  return winner === "S"
    ? t("You have won!")
    : winner && t("{seat} has won.", { seat: nameOf(winner) });
}

export function question(state) {
  const { to_bid: toBid, to_play: toPlay, legal_calls: calls, phase } = state;
  if (toBid && toBid !== "S") return t("Waiting for {seat}.", { seat: nameOf(toBid) });
  if (calls.length > 0 && !calls.includes("pass"))
    return topBid(state)
      ? t("The contract is yours. Name trumps.")
      : t("Everyone passed, so you must take 4 tricks. Name trumps.");
  if (toBid) return t("Pass, or bid the tricks that you will take.");
  if (phase === "bid") {
    return state.rules.includes("spel-colour=black")
      ? t("Pick a card to show: black bids spel, red passes.")
      : t("Pick a card to show: red bids spel, black passes.");
  }
  if (phase !== "play") {
    const { remarks, score } = state.sheet.at(-1);
    return [outcomeText(remarks), scoreText(score, true), victory(state)].filter(Boolean).join(" ");
  }
  if (toPlay !== "S") return t("{seat} to play.", { seat: nameOf(toPlay) });
  return state.contract.mode === "nollspel"
    ? t("Your turn. Take as few tricks as you can.")
    : t("Your turn.");
}

/** The calls and cards on the table, for someone who cannot see them. */
export function onTheTable({ to_bid: toBid, calls, trick, tricks, contract }) {
  const plays = (trick.plays.length ? trick : tricks.at(-1))?.plays ?? [];
  const shown = tricks.length ? [] : (contract?.shown ?? []).filter(({ card }) => card);
  return [
    ...(toBid ? calls.slice(-3) : []).map(
      ({ seat, call }) => `${nameOf(seat)}: ${Number(call) || t("Pass")}.`,
    ),
    ...shown.map(({ seat, card }) =>
      t("{seat} showed the {card}.", { seat: nameOf(seat), card: cardName(card) }),
    ),
    ...plays.map(({ seat, card }) => `${nameOf(seat)}: ${cardName(card)}.`),
  ].join(" ");
}
