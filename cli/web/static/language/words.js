// English is written in the code, and sv.json, which `make messages` compiles, translates it.

import { keepText, keptText } from "../frame/storage.js";

export let language = keptText("language") ?? (navigator.language.startsWith("sv") ? "sv" : "en");

export function setLanguage(chosen) {
  language = chosen;
  keepText("language", chosen);
}

let catalogue = {};

export async function loadWords() {
  catalogue = await (await fetch(new URL("sv.json", import.meta.url))).json();
}

const translated = (english) => language === "sv" && catalogue[english];

/** Translate, and fill in each {name}. With elements among the values, the result is a list. */
export const t = (english, values = {}) => fill(translated(english) || english, values);

/** The same, in the form that suits `count`. */
export const counted = (singular, plural, count, values) =>
  fill((translated(singular) || [singular, plural])[count === 1 ? 0 : 1], values);

function fill(text, values) {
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
export const sideName = (side) =>
  ({
    ns: t("North-South"),
    ew: t("East-West"),
    declarer: t("Declarer"),
    defence: t("The other three"),
  })[side];
export const suitName = (suit) =>
  ({ S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs") })[suit];
export const colourName = (colour) => (colour === "red" ? t("red") : t("black"));

export function rankText(rank) {
  const swedish = { A: "E", Q: "D", J: "Kn" };
  return rank === "T" ? "10" : (language === "sv" && swedish[rank]) || rank;
}

/** A card as the server writes it in a sentence. */
export const cardText = ([suit, rank]) =>
  language === "sv" ? { S: "sp", H: "hj", D: "ru", C: "kl" }[suit] + rankText(rank) : suit + rank;

export function cardName([suit, rank]) {
  if (rank === "x") return t("a small card in {suit}", { suit: suitName(suit) });
  const names = { A: t("ace"), K: t("king"), Q: t("queen"), J: t("jack") };
  return t("{rank} of {suit}", { rank: names[rank] ?? rankText(rank), suit: suitName(suit) });
}

export const number = (value, digits = 2, signDisplay = "auto") =>
  value.toLocaleString(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay,
  });
export const signed = (value) => number(value, 2, "exceptZero");

/** A chance is never rounded to a certainty. */
export function percent(share, digits = 0) {
  const [size, least] = [100 * share, 10 ** -digits];
  const sign = language === "sv" ? "\u00a0%" : "%";
  if (size > 0 && size < least) return `<${number(least, digits)}${sign}`;
  if (size < 100 - 1e-7 && size > 100 - least) return `>${number(100 - least, digits)}${sign}`;
  return number(size, digits) + sign;
}
