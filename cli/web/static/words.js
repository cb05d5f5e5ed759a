// English is written in the code, and swedish.js translates it.

import { setting } from "./address.js";
import { SWEDISH } from "./swedish.js";

export let language =
  setting.get("language") ?? (navigator.language.startsWith("sv") ? "sv" : "en");

export function setLanguage(chosen) {
  language = chosen;
  setting.set("language", chosen);
}

/** Translate, and fill in each {name}. With elements among the values, the result is a list. */
export function t(english, values = {}) {
  const text = (language === "sv" && SWEDISH[english]) || english;
  const parts = text.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? values[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

export const SEATS = ["N", "E", "S", "W"];
export const SUITS = ["S", "H", "D", "C"];

export const seatName = (seat) =>
  ({ N: t("North"), E: t("East"), S: t("South"), W: t("West") })[seat];
export const seatLetter = (seat) => seatName(seat)[0];
export const fromSouth = (seat) =>
  ({ N: t("Partner"), E: t("Right"), S: t("You"), W: t("Left") })[seat];
export const sideOf = (seat) => ("NS".includes(seat) ? "ns" : "ew");
export const sideName = (side) => (side.toLowerCase() === "ns" ? t("North-South") : t("East-West"));
export const suitName = (suit) =>
  ({ S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs") })[suit];
export const colourName = (colour) => (colour === "red" ? t("red") : t("black"));

export function rankText(rank) {
  const swedish = { A: "E", Q: "D", J: "Kn" };
  return rank === "T" ? "10" : (language === "sv" && swedish[rank]) || rank;
}

export function cardName([suit, rank]) {
  const names = { A: t("ace"), K: t("king"), Q: t("queen"), J: t("jack") };
  return t("{rank} of {suit}", { rank: names[rank] ?? rankText(rank), suit: suitName(suit) });
}

export function contractName({ mode, trump, bidder }, nameOf = seatName) {
  if (trump) return t("Trumps: {suit}", { suit: suitName(trump) });
  if (mode === "nollspel") return "Nollspel";
  if (!bidder) return "Spel";
  const seat = nameOf(bidder);
  return seat === t("You") ? t("Spel, bid by you") : t("Spel, bid by {seat}", { seat });
}

export const gameOptions = () => [
  ["swedish", t("Swedish whist")],
  ["classic", t("Classic whist")],
];

export const number = (value, digits = 2, signDisplay = "auto") =>
  value.toLocaleString(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay,
  });
export const signed = (value) => number(value, 2, "exceptZero");
export const percent = (share, digits = 0) => `${number(100 * share, digits)}%`;

export function scoreText(score, asSouth = false) {
  const name = asSouth ? (side) => (side === "ns" ? t("We") : t("They")) : sideName;
  const scorers = ["ns", "ew"].filter((side) => score[side]);
  const parts = scorers.map((side) => t("{side} score {n}.", { side: name(side), n: score[side] }));
  return parts.join(" ") || t("Neither side scores.");
}
