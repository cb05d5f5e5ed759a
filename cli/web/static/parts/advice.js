// Hints and advice on bids, as the Hint and Play views both show them.

import { callLabel } from "./auction.js";
import { asGiven, chip, chips, inSuit, suitChip } from "./cards.js";
import { FIRST_REASONS, fold, paragraphs } from "./reasons.js";
import { button, h, note, row, section } from "../dom.js";
import {
  SUITS,
  colourName,
  counted,
  fromSouth,
  number,
  percent,
  signed,
  suitName,
  t,
} from "../language/words.js";

const chanceColumn = (aim, title = t("Win hand")) =>
  aim === "game"
    ? [t("Win game"), ({ game }) => percent(game, 1)]
    : [title, ({ win }) => percent(win)];
const seeingColumn = () => [t("All seen"), (each) => percent(each.win_seeing)];
const tricksColumn = () => [t("Tricks"), ({ tricks }) => number(tricks, 1)];
const soloPoints = () => t("Points are your own, less the mean of the other three.");

/** Each row's mean with two standard errors either way, on one scale. */
function errorBars(rows, heading, ...columns) {
  const low = Math.min(...rows.map((each) => each.points - 2 * each.error));
  const high = Math.max(...rows.map((each) => each.points + 2 * each.error));
  const at = (points) => `${(100 * (points - low)) / (high - low || 1)}%`;
  return h(
    "table",
    { class: "bars" },
    h(
      "tr",
      {},
      [heading, t("Points"), "", ...columns.map(([title]) => title)].map((text) =>
        h(text ? "th" : "td", {}, text),
      ),
    ),
    rows.map(({ label, points, error, ...rest }, place) =>
      h(
        "tr",
        { class: !place && "advised" },
        h("th", { scope: "row" }, label),
        h("td", {}, signed(points), h("small", {}, error ? ` ±${number(2 * error)}` : "")),
        h(
          "td",
          { "class": "scale", "aria-hidden": "true" },
          h("span", {
            "--low": at(points - 2 * error),
            "--mean": at(points),
            "--high": at(points + 2 * error),
          }),
        ),
        columns.map(([, cell]) => h("td", {}, cell(rest))),
      ),
    ),
  );
}

const playedOut = (count) =>
  counted(
    "An estimate from {n} layout played out. A bar is two standard errors each way.",
    "An estimate from {n} layouts played out. A bar is two standard errors each way.",
    count,
    { n: number(count, 0) },
  );

/** The first reasons and the `remarks` lead. The other reasons are folded in with the `figures`. */
const reasoned = ({ reasons }, remarks, figures) =>
  section(
    null,
    paragraphs(reasons.slice(0, FIRST_REASONS)),
    remarks,
    fold(t("The figures"), paragraphs(reasons.slice(FIRST_REASONS)), figures),
  );

function cardAdvice(hint, { alone, winTitle, small = [] }) {
  const given = (cards) => chips(cards.map((card) => asGiven(card, small)));
  const alike = new Map();
  for (const [card, outlook] of Object.entries(hint.cards)) {
    const key = card[0] + JSON.stringify(outlook);
    alike.set(key, [...(alike.get(key) ?? []), card]);
  }
  const rows = [...alike.values()].map((cards) => ({
    label: given(cards),
    ...hint.cards[cards[0]],
  }));
  const close = hint.close.filter((card) => hint.cards[card].behind_error > 0);
  const { plan, basis, explanation } = hint;
  const showsSeeing = Boolean(basis.seeing) && hint.aim === "points";
  return reasoned(
    hint,
    [
      paragraphs([plan, explanation.guess].filter(Boolean)),
      close.length > 0 && h("p", {}, t("Too close to call: {cards}", { cards: given(close) })),
    ],
    [
      paragraphs([explanation.ahead].filter(Boolean)),
      errorBars(
        rows,
        t("Card"),
        alone ? tricksColumn() : chanceColumn(hint.aim, winTitle),
        ...(showsSeeing ? [seeingColumn()] : []),
      ),
      note(
        [
          basis.text,
          showsSeeing && basis.seeing,
          rows.some(({ error }) => error) && t("A bar is two standard errors each way."),
          alone && soloPoints(),
        ]
          .filter(Boolean)
          .join(" "),
      ),
    ],
  );
}

function bidAdvice(advice) {
  const calls = [advice.call, advice.call === "red" ? "black" : "red"];
  return reasoned(
    advice,
    [
      advice.forced && h("p", {}, t("Your hand has only one colour.")),
      advice.close && h("p", {}, t("The two are too close to call.")),
    ],
    [
      errorBars(
        calls.map((call) => ({ label: colourName(call), ...advice[call] })),
        t("Bid"),
        chanceColumn(advice.aim),
      ),
      note(
        t(
          "An estimate, if everyone before you passes. After your pass it is nollspel {chance} of the time.",
          { chance: percent(advice.nollspel.chance) },
        ),
      ),
    ],
  );
}

const MOST_CALLS_SHOWN = 4;

/** Advice in a Batak auction: a pass or a bid, or at its end the suit to name. */
function callAdvice(advice) {
  const { call, calls, trump, limit } = advice;
  const isBidding = "pass" in calls;
  // Pass and the lowest bids come first. The rest are seldom worth a thought.
  const rows = Object.keys(calls)
    .sort((one, other) => (Number(one) || 0) - (Number(other) || 0))
    .filter((each, place) => place < MOST_CALLS_SHOWN || each === call)
    .sort(
      (one, other) => (other === call) - (one === call) || calls[other].points - calls[one].points,
    )
    .map((each) => ({ label: callLabel(each), ...calls[each] }));
  const close = advice.close.flatMap((each, place) => [place ? ", " : "", callLabel(each)]);
  const suit = suitName(trump);
  return reasoned(
    advice,
    [
      isBidding &&
        limit &&
        h("p", {}, t("With {suit} as trumps, the hand is worth up to {n}.", { suit, n: limit })),
      close.length > 0 && h("p", {}, t("Too close to call: {cards}", { cards: close })),
    ],
    [
      errorBars(rows, isBidding ? t("Bid") : t("Trumps"), tricksColumn()),
      note(playedOut(advice.samples), " ", soloPoints()),
    ],
  );
}

/** The card or call that any kind of advice is for. */
export const advised = (advice) => advice?.best ?? advice?.show ?? advice?.call;

function adviceWords({ best, show, call, calls, trump }, small) {
  const card = (best || show) && chip(asGiven(best ?? show, small));
  if (best) return t("Play {card}", { card });
  if (show) return t("Show {colour}: {card}", { colour: colourName(call), card });
  if (!("pass" in calls)) return t("Name {suit}", { suit: suitName(trump) });
  return call === "pass" ? t("Pass") : t("Bid {n}", { n: call });
}

/** The advice in a few words. `smallCards` are those that stand in for x's. */
export const adviceHeadline = (advice, smallCards = []) =>
  h(
    "p",
    { "class": "headline", "data-advice": advised(advice) },
    adviceWords(advice, smallCards),
    " ",
    h(
      "small",
      {},
      smallCards.includes(advised(advice))
        ? t("(one of your x's)")
        : !advice.exact && t("(an estimate)"),
    ),
  );

/**
 * The reasons and the figures behind it. `alone` says that the asker has no partner, `winTitle`
 * what winning the hand is called, and `small` which cards stand in for x's.
 */
export function adviceDetails(advice, alone = false, winTitle = undefined, small = []) {
  if (advice.calls) return callAdvice(advice);
  return advice.call ? bidAdvice(advice) : cardAdvice(advice, { alone, winTitle, small });
}

/** For each missing card, a column with a cell for each other seat. */
export function missingCards(whereabouts) {
  const seats = ["W", "N", "E"];
  const maps = SUITS.map((suit) => [suit, inSuit(Object.keys(whereabouts), suit)])
    .filter(([, cards]) => cards.length)
    .map(([suit, cards]) =>
      h(
        "table",
        { class: "map" },
        h(
          "tr",
          {},
          h("td", {}, suitChip(suit)),
          cards.map((card) => h("th", { scope: "col" }, chip(card))),
        ),
        seats.map((seat) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, fromSouth(seat)),
            cards.map((card) => {
              const chance = whereabouts[card][seat];
              return h(
                "td",
                { "--chance": chance, "class": chance > 0.6 && "likely" },
                chance ? Math.max(Math.round(100 * chance), 1) : "·",
              );
            }),
          ),
        ),
      ),
    );
  return (
    maps.length > 0 &&
    section(
      t("Where the missing cards are"),
      h("div", { class: "maps", tabindex: 0 }, maps),
      note(t("Estimated chances, in per cent.")),
    )
  );
}

/** How many earlier hands count. `forget` is given one of the `seats`, or nothing for all. */
export const learning = (count, seats, nameOf, forget) =>
  count > 0 &&
  section(
    null,
    fold(
      counted("Learned from {count} earlier hand.", "Learned from {count} earlier hands.", count, {
        count,
      }),
      note(t("If someone new sits down, forget how that seat has played.")),
      row(
        seats.map((seat) =>
          button(t("Forget: {seat}", { seat: nameOf(seat) }), () => forget(seat), {
            disabled: !forget,
          }),
        ),
        button(t("Forget all"), () => forget(), { disabled: !forget }),
      ),
    ),
  );
