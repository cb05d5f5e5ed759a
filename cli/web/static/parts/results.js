// Contracts, tricks and scores in words, for every game.

import { gameNamed } from "../games.js";
import { SEATS, seatName, sideName, suitName, t } from "../language/words.js";

/** Any names but the compass points are those of someone who sits South. */
const isYou = (seat, nameOf) => seat === "S" && nameOf !== seatName;

function levelContract({ name, trump, bidder }, nameOf) {
  const doubling = ["", t("doubled"), t("redoubled")][name.split("X").length - 1];
  const strain = trump ? suitName(trump) : t("no trumps");
  const single = { S: t("spade"), H: t("heart"), D: t("diamond"), C: t("club") }[trump];
  const contract = [name[0], (name[0] === "1" && single) || strain, doubling].join(" ").trim();
  return t("{contract} by {seat}", { contract, seat: nameOf(bidder) });
}

function soloContract({ tricks_bid: n, trump, bidder }, nameOf) {
  const words = { seat: nameOf(bidder), n, suit: suitName(trump) };
  if (!n) return t("{seat} declares in {suit}", words);
  return isYou(bidder, nameOf)
    ? t("You declare {n} in {suit}", words)
    : t("{seat} declares {n} in {suit}", words);
}

export function contractName(contract, nameOf = seatName) {
  const { mode, trump, bidder } = contract;
  const game = gameNamed(contract.game);
  if (contract.is_played === false) return t("Passed out");
  if (contract.name) return (game.is_solo ? soloContract : levelContract)(contract, nameOf);
  if (trump) return t("Trumps: {suit}", { suit: suitName(trump) });
  if (game.has_declarer) return t("No trumps");
  if (mode === "nollspel") return "Nollspel";
  if (!bidder) return "Spel";
  const seat = nameOf(bidder);
  return isYou(bidder, nameOf) ? t("Spel, bid by you") : t("Spel, bid by {seat}", { seat });
}

/** Whether tricks are counted for a declarer who plays alone. */
export const isSolo = (tricks) => "declarer" in tricks;

export const sideCounts = (tricks) =>
  Object.entries(tricks).map(([side, count]) => [sideName(side), count]);

export const tricksText = (tricks) =>
  isSolo(tricks)
    ? t("Declarer {declarer}, the other three {defence}", tricks)
    : t("North-South {ns}, East-West {ew}", tricks);

export const soloCaveat = () =>
  t("Best play here means the declarer against the other three playing together.");

/** The library's remark on how a contract for a number of tricks fares. */
export function outcomeText([{ kind, number: n } = {}]) {
  const made = n ? t("The contract is made with {n} over.", { n }) : t("The contract is made.");
  return { made, down: t("The contract is down {n}.", { n }) }[kind];
}

/** Points that may be below zero, with a proper minus sign. */
export const points = (n) => (n < 0 ? `−${-n}` : String(n));

export function scoreText(score, asSouth = false) {
  if (isSolo(score)) return t("The declarer scores {n}.", { n: points(score.declarer) });
  if ("N" in score) {
    const name = (seat) => (asSouth && seat === "S" ? t("You") : seatName(seat));
    const each = SEATS.map((seat) => `${name(seat)}\u00a0${points(score[seat])}`);
    return t("Points: {each}.", { each: each.join(", ") });
  }
  const name = asSouth ? (side) => (side === "ns" ? t("We") : t("They")) : sideName;
  const scorers = ["ns", "ew"].filter((side) => score[side]);
  const parts = scorers.map((side) => t("{side} score {n}.", { side: name(side), n: score[side] }));
  return parts.join(" ") || t("Neither side scores.");
}

export const resultText = (contract, remarks, score) =>
  contract?.is_played === false
    ? ""
    : [outcomeText(remarks), score && scoreText(score)].filter(Boolean).join(" ");

/** What South is told when a side has won a game, and perhaps by it the match. */
export function matchText(winner, gameWinner) {
  if (winner)
    return winner === "NS" ? t("You and your partner have won!") : t("The opponents have won.");
  if (!gameWinner) return "";
  return gameWinner === "NS" ? t("That wins us a game.") : t("That wins them a game.");
}
