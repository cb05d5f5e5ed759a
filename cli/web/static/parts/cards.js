// Cards, hands and the whole deck as elements.

import { h, svg } from "../dom.js";
import { SUITS, cardName, cardText, rankText, suitName, t } from "../language/words.js";

export const DECK = SUITS.flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));
// Colours alternate in a fan, so that two suits never run together.
const FAN_ORDER = ["S", "H", "C", "D"];

export const inSuit = (cards, suit) =>
  DECK.filter((card) => card[0] === suit && cards.includes(card));
/** A card that is among the `small` ones only stands in for an x, and is written so. */
export const asGiven = (card, small) => (small.includes(card) ? `${card[0]}x` : card);
const givenInSuit = (cards, suit, small) =>
  inSuit(cards, suit)
    .map((card) => asGiven(card, small))
    .sort((one, other) => (one[1] === "x") - (other[1] === "x"));
export const handText = (cards, small = []) =>
  SUITS.map((suit) =>
    givenInSuit(cards, suit, small)
      .map((card) => card[1])
      .join(""),
  ).join(".");

export const pip = (suit, kind) =>
  svg(
    "svg",
    { "class": ["pip", kind], "aria-hidden": "true" },
    svg("use", { href: `#suit-${suit}` }),
  );

const colour = (suit) => ("HD".includes(suit) ? "red" : "black");

/** A card in a sentence. */
export const chip = (card) =>
  h(
    "span",
    { "class": ["chip", colour(card[0])], "role": "img", "aria-label": cardName(card) },
    pip(card[0]),
    rankText(card[1]),
  );

export const suitChip = (suit) =>
  h(
    "span",
    { "class": ["chip", colour(suit)], "role": "img", "aria-label": suitName(suit) },
    pip(suit),
  );

export const chips = (cards) => cards.flatMap((card, place) => [place ? " " : "", chip(card)]);

/** A sentence from the server, with its cards drawn as cards. */
export function withChips(text) {
  const all = [...DECK, ...SUITS.map((suit) => `${suit}x`)];
  const cards = new Map(all.map((card) => [cardText(card), card]));
  return text
    .split(new RegExp(`\\b(${[...cards.keys()].join("|")})\\b`))
    .map((part, place) => (place % 2 ? chip(cards.get(part)) : part));
}

/**
 * A card's face. With `pick` it is a button. `badge` is printed on it, and `says` read aloud.
 * `refuse` answers a click on a card that cannot be picked. `standsIn` says it was given as x.
 */
export function face(
  card,
  { pick, refuse, badge, says, marks = [], pressed, standsIn, title } = {},
) {
  const [suit, rank] = card;
  const common = {
    "class": ["card", colour(suit), standsIn && "stands-in", ...marks],
    "key": card,
    "data-card": card,
    title,
    "aria-label": [cardName(card), standsIn && t("chosen for an x"), says]
      .filter(Boolean)
      .join(", "),
  };
  const content = [
    h("span", { class: "corner" }, h("b", {}, rankText(rank)), pip(suit)),
    standsIn && h("i", { class: "for-x" }, "x"),
    badge === undefined ? pip(suit, "large") : h("span", { class: "badge" }, badge),
  ];
  if (!pick)
    return h("span", { ...common, role: "img", onclick: refuse && (() => refuse(card)) }, content);
  const state = {
    "aria-pressed": pressed !== undefined && String(pressed),
    "data-repeats": rank === "x",
  };
  return h("button", { ...common, ...state, type: "button", onclick: () => pick(card) }, content);
}

/** How a card looks that can be played in `stage`, where `advised` is the one to play. */
export const playable = (card, pick, { pending }, advised) => ({
  pick,
  marks: [card === advised && "best", card === pending && "pending"],
  badge: card === advised ? "" : undefined,
  says: card === advised && t("advised"),
});

/** A hand to pick from. No card covers another, so on a phone it takes two rows. */
export const fan = (cards, look = () => ({})) =>
  h(
    "div",
    { class: "fan" },
    FAN_ORDER.flatMap((suit) => inSuit(cards, suit)).map((card) => face(card, look(card))),
  );

/** A hand to look at: a line for each suit, or as a "hand-line" all in one. */
export const holdings = (cards, small = [], kind = "holdings") =>
  h(
    "div",
    { class: kind },
    SUITS.map((suit) => {
      const own = givenInSuit(cards, suit, small);
      const label = own.map(cardName).join(", ") || t("no {suit}", { suit: suitName(suit) });
      const ranks = own.map((card) => h("span", {}, rankText(card[1])));
      return h(
        "div",
        { "class": colour(suit), "role": "img", "aria-label": label },
        pip(suit),
        ranks,
      );
    }),
  );

/** All 52 cards, each always in its place. `withSmall` adds an x to each suit. */
export const deck = (look, withSmall = false) =>
  h(
    "div",
    { class: ["deck", withSmall && "with-small"] },
    SUITS.map((suit) => {
      const cards = [...inSuit(DECK, suit), ...(withSmall ? [`${suit}x`] : [])];
      return h(
        "div",
        { class: "suit" },
        cards.map((card) => face(card, look(card))),
      );
    }),
  );

export const backs = (count) =>
  h(
    "div",
    { "class": "backs", "aria-hidden": "true" },
    Array.from({ length: count }, () => h("i")),
  );

/** The arrow keys move between the cards that can be picked. */
export function moveBetweenCards(event) {
  const card = event.target.closest?.("button.card");
  if (!card || event.altKey || !event.key.startsWith("Arrow")) return;
  const cards = [...document.querySelectorAll("button.card")];
  const place = cards.indexOf(card);
  const step = ["ArrowRight", "ArrowDown"].includes(event.key) ? 1 : -1;
  const onward = step > 0 ? cards.slice(place + 1) : cards.slice(0, place).reverse();
  const bySuit = ["ArrowUp", "ArrowDown"].includes(event.key);
  onward.find((other) => !bySuit || other.dataset.card[0] !== card.dataset.card[0])?.focus();
  event.preventDefault();
}
