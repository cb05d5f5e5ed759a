// Cards, hands and the whole deck as elements.

import { h, svg } from "../dom.js";
import { SUITS, cardName, rankText, suitName } from "../language/words.js";

export const DECK = SUITS.flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));
// Colours alternate in a fan, so that two suits never run together.
const FAN_ORDER = ["S", "H", "C", "D"];

export const inSuit = (cards, suit) =>
  DECK.filter((card) => card[0] === suit && cards.includes(card));
export const handText = (cards) =>
  SUITS.map((suit) =>
    inSuit(cards, suit)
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

/**
 * A card's face. With `pick` it is a button. `badge` is printed on it, and `says` read aloud.
 * `refuse` answers a click on a card that cannot be picked.
 */
export function face(card, { pick, refuse, badge, says, marks = [], pressed } = {}) {
  const [suit, rank] = card;
  const common = {
    "class": ["card", colour(suit), ...marks],
    "data-card": card,
    "aria-label": [cardName(card), says].filter(Boolean).join(", "),
  };
  const content = [
    h(
      "span",
      { class: "corner" },
      h("b", { class: rankText(rank).length > 1 && "wide" }, rankText(rank)),
      pip(suit),
    ),
    pip(suit, "large"),
    badge !== undefined && h("span", { class: "badge" }, badge),
  ];
  if (!pick)
    return h("span", { ...common, role: "img", onclick: refuse && (() => refuse(card)) }, content);
  const state = pressed === undefined ? {} : { "aria-pressed": String(pressed) };
  return h(
    "button",
    { ...common, ...state, type: "button", key: card, onclick: () => pick(card) },
    content,
  );
}

const suits = (cards, order, look) =>
  order
    .map((suit) => inSuit(cards, suit))
    .filter((own) => own.length)
    .map((own) =>
      h(
        "div",
        { class: "suit" },
        own.map((card) => face(card, look(card))),
      ),
    );

export const fan = (cards, look = () => ({})) =>
  h("div", { class: "fan" }, suits(cards, FAN_ORDER, look));

export const suitRows = (cards, look = () => ({})) =>
  h("div", { class: "rows" }, suits(cards, SUITS, look));

export const deck = (look) =>
  h(
    "div",
    { class: "deck" },
    DECK.map((card) => face(card, look(card))),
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
