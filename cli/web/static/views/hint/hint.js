// Hint: following a game with real cards. The player sits South.
//
// The address has every bid and card as entered. The server says how many of them fit together,
// and the rest wait: the next tap takes the place of the first, and the others follow on again.

import { ask } from "../../api.js";
import { button, h, note, primary, problem, row, section, waiting } from "../../dom.js";
import { SUITS, colourName, fromSouth, t } from "../../language/words.js";
import { adviceDetails, adviceHeadline, advised, missingCards } from "../../parts/advice.js";
import {
  DECK,
  chip,
  chips,
  deck,
  face,
  fan,
  playable,
  suitChip,
  withChips,
} from "../../parts/cards.js";
import { refusalText } from "../../parts/duties.js";
import { playsOf, trickList } from "../../parts/line.js";
import { contractName } from "../../parts/results.js";
import { signalsMeaning } from "../../parts/signals.js";
import { banner, ours, tally } from "../../parts/table.js";
import { NO_HAND, entriesIn, isComplete, namesIn, pairIn, viewOf } from "./entries.js";
import { earlierHands, evening, withThisHand } from "./evening.js";
import { handsSoFar, nextHand, resultLine, resultPaper } from "./result.js";
import { hintSetup } from "./setup.js";

/** A card, or all that is remembered of one: its suit or its colour. */
function entryLabel(word) {
  if (DECK.includes(word)) return chip(word);
  if (SUITS.includes(word)) return suitChip(word);
  return ["red", "black"].includes(word) ? colourName(word) : word;
}

/** The entries before the one that `fix` names, such as "bids.1" or "played.6". */
function beforeFix({ bids, played }, fix = "") {
  const [list, place] = fix.split(".");
  if (list === "bids") return { bids: bids.slice(0, place), played: [] };
  return { bids, played: list === "played" ? played.slice(0, place) : played };
}

/** Advice on a bid has its own stand-ins for the x's, since it knows of no card that is shown. */
const smallCardsOf = ({ state, advice }) =>
  advice?.call ? (advice.small_cards ?? []) : state.small_cards;

/** The four seats in a row, each with its card in the trick or in the bidding. */
function seatRow({ state, entries }) {
  const actor = state.to_bid ?? state.to_play;
  const shownCards = state.contract?.shown ?? state.shown;
  const trick = state.trick?.plays.length ? state.trick : state.tricks?.at(-1);
  const seat = (each) => {
    const { card, colour } = (trick?.plays ?? shownCards).find((play) => play.seat === each) ?? {};
    const took = each === trick?.winner;
    const role = took ? t("took it") : !entries.isEnding && each === entries.dealer && t("dealer");
    const marks = [took && "winning", (trick ? trick.winner : state.contract) && "gone"];
    return h(
      "div",
      { class: ["place", each === actor && "active"] },
      card
        ? face(card, { marks, says: fromSouth(each) })
        : h("span", { class: "slot" }, colour && colourName(colour)),
      h("span", {}, h("b", {}, fromSouth(each)), " ", h("small", {}, role)),
    );
  };
  return h("div", { class: "places" }, [..."WNES"].map(seat));
}

function atTheTable(stage) {
  const { work } = stage;
  const isRubber = ({ game }) => game.games_to_win > 1;

  async function askSeat(signal) {
    const { values } = work;
    const entries = entriesIn(values);
    const games = isRubber(entries) ? pairIn(values.games) : null;
    const seat = (asked) =>
      ask("seat", { ...viewOf(values, asked), games, keep_what_fits: true }, signal);
    const whole = await seat(entries);
    // The entries in the order in which they fit, and then those that wait.
    const fitted = {
      bids: whole.to_bid ? entries.bids : whole.bids,
      played: [...whole.played, ...entries.played.slice(whole.played.length)],
    };
    const state = values.fix ? await seat(beforeFix(fitted, values.fix)) : whole;
    const list = state.to_bid ? "bids" : "played";
    const replaced = fitted[list][state[list].length];
    return { values, entries, games, whole, fitted, state, list, replaced };
  }

  const wantsAdvice = ({ state, entries, values }) =>
    !values.fix && (state.to_bid ? !entries.game.has_turn_up : state.to_play === "S");

  async function advise(shown, signal) {
    const { state, values } = shown;
    // All pick their cards before any is shown, so the advice on a bid holds throughout.
    const view = viewOf(values, state.to_bid ? { bids: [], played: [] } : state);
    if (values.aim === "points") view.score = null;
    if (state.to_play) view.earlier = earlierHands(values);
    if (wantsAdvice(shown)) shown.advice = await ask(state.to_bid ? "bid" : "hint", view, signal);
    if (state.to_play && !values.fix)
      shown.map = (shown.advice ?? (await ask("whereabouts", view, signal))).whereabouts;
  }

  function enter({ bids, played }) {
    const { values } = work;
    work.amend({ fix: null });
    work.change({ ...(!values.ending && { bids }), [namesIn(values).played]: played });
  }

  const tap = stage.move((word) => {
    const { fitted, state, list } = stage.shown;
    const rest = fitted[list].slice(state[list].length + 1);
    enter({ ...fitted, [list]: [...state[list], word, ...rest] });
  });
  const dropTheRest = stage.move(() => enter(stage.shown.state));

  /** The server knows why a greyed card cannot come next. If it cannot be asked, that is said. */
  async function sayWhyNot(card) {
    const { shown } = stage;
    const { values, state, list } = shown;
    const view = viewOf(values, { ...state, [list]: [...state[list], card] });
    const why = await ask("seat", { ...view, keep_what_fits: true }).then(
      ({ misfit }) => misfit,
      ({ message }) => message,
    );
    if (stage.shown === shown) stage.remark(why ? withChips(why) : refusalText(card));
  }

  function question({ state, entries }) {
    const actor = state.to_bid ?? state.to_play;
    if (state.to_bid && entries.game.has_turn_up)
      return t("Tap the card that the dealer turned up.");
    if (actor === "S")
      return state.to_bid ? t("Tap the card that you show.") : t("Tap the card that you play.");
    const seat = fromSouth(actor);
    return state.to_bid
      ? t("{seat}: tap the card shown.", { seat })
      : t("{seat}: tap the card played.", { seat });
  }

  function say(shown) {
    const { state, values, advice, replaced } = shown;
    if (!state.to_bid && !state.to_play) return resultLine(state);
    const asking = h("p", { class: "prompt" }, question(shown));
    const card = replaced && entryLabel(replaced);
    if (card && values.fix) return [asking, note(t("It takes the place of {card}.", { card }))];
    if (card) return [asking, problem(t("{card} does not fit here now.", { card }))];
    if (!wantsAdvice(shown)) return asking;
    return [asking, advice ? adviceHeadline(advice, smallCardsOf(shown)) : waiting(t("Thinking…"))];
  }

  function felt(shown) {
    const { state, entries, games, advice, replaced } = shown;
    const actor = state.to_bid ?? state.to_play;
    const look = (card) => {
      if (!state.possible.includes(card)) return { marks: ["barred"], refuse: sayWhyNot };
      const isAdvised = actor === "S" && !smallCardsOf(shown).includes(card);
      const { marks, ...rest } = playable(card, tap, stage, isAdvised && advised(advice));
      return { ...rest, marks: [...marks, card === replaced && "recorded"] };
    };
    // An x may be any small card, and is named when it is played.
    const isOwn = actor === "S" && !entries.hand.some((card) => card.includes("x"));
    const score = state.total ?? entries.score ?? (isRubber(entries) && { ns: 0, ew: 0 });
    return [
      banner(
        state.contract ? contractName(state.contract, fromSouth) : t("Before the play"),
        [state.won && tally(t("Tricks"), ours(state.won)), score && tally(t("Score"), ours(score))],
        games && (state.games ?? games),
      ),
      seatRow(shown),
      actor ? (isOwn ? fan(state.hand, look) : deck(look)) : resultPaper(state, isRubber(entries)),
    ];
  }

  /** Every bid and card so far. A tap on one goes back to change it. */
  function playSoFar({ whole, fitted, entries, values }) {
    const bids = whole.contract?.shown ?? whole.shown;
    // A turn-up of which only the suit is known is no card that was shown.
    const seats = {
      bids: whole.bids.map((_, at) => bids[at] ?? { seat: entries.dealer }),
      played: playsOf(whole),
    };
    const cell = (list) => (word, place) => {
      const [fix, seat] = [`${list}.${place}`, seats[list][place]?.seat];
      const onclick = stage.move(() => {
        work.amend({ fix: values.fix === fix ? null : fix });
        document.querySelector(".stage").scrollTo(0, 0);
      });
      return h(
        "button",
        {
          "type": "button",
          "class": ["play", !seat && "ahead"],
          "disabled": !seat,
          "aria-pressed": String(values.fix === fix),
          onclick,
        },
        h("small", {}, seat ? fromSouth(seat) : t("waits")),
        " ",
        entryLabel(word),
      );
    };
    const isReordered = String(fitted.played) !== String(entries.played);
    return (
      fitted.bids.length + fitted.played.length > 0 &&
      section(
        t("The play so far"),
        whole.misfit && note(withChips(whole.misfit)),
        isReordered &&
          note(t("Another player now leads to a trick, so its cards have been put in that order.")),
        fitted.bids.length > 0 && h("div", { class: "shown-cards" }, fitted.bids.map(cell("bids"))),
        trickList(fitted.played, cell("played"), entries.isEnding ? 14 - entries.hand.length : 1),
        note(t("Tap a card to change it. Those after it are kept.")),
      )
    );
  }

  const changeHand = () => button(t("Change the hand"), () => work.turnTo("entry"));

  function panel(shown) {
    const { values } = work;
    const small = shown?.state.small_cards ?? [];
    const last = shown?.replaced && !values.fix;
    return [
      shown?.advice && adviceDetails(shown.advice, false, undefined, smallCardsOf(shown)),
      small.length > 0 &&
        section(
          null,
          note(
            t("The cards chosen for x are {cards}.", { cards: chips(small) }),
            " ",
            shown.state.contract?.mode === "nollspel" &&
              t(
                "In nollspel the small cards decide, so the answer is for that choice of them alone.",
              ),
          ),
        ),
      shown?.map && missingCards(shown.map),
      shown && playSoFar(shown),
      handsSoFar(work),
      evening(work),
      section(
        null,
        values.signals && note(signalsMeaning(values.signals)),
        row(
          shown && changeHand(),
          button(t("New hand"), () =>
            work.change({ ...NO_HAND, ...(shown && withThisHand(shown)) }),
          ),
          (last || (shown && values.fix)) && button(t("Drop the cards from here on"), dropTheRest),
        ),
      ),
    ];
  }

  function actions(shown) {
    if (!shown) return changeHand();
    const { state, values, entries } = shown;
    if (state.total) {
      const next = stage.move(() =>
        work.change({ ...nextHand(values, state), ...withThisHand(shown) }),
      );
      return primary(state.winner ? t("New game") : t("Next hand"), next);
    }
    return [
      state.to_bid &&
        !entries.game.has_turn_up && [
          button(t("Some black card"), () => tap("black")),
          button(t("Some red card"), () => tap("red")),
        ],
      values.fix && button(t("Keep it"), () => work.amend({ fix: null })),
      !state.to_bid &&
        !values.fix &&
        button(
          t("Change a card"),
          () => document.querySelector(".shown-cards, .tricks").parentElement.scrollIntoView(),
          { disabled: !entries.bids.length && !entries.played.length },
        ),
    ];
  }

  return {
    ask: askSeat,
    follow: advise,
    draw: (shown) => ({
      felt: shown && felt(shown),
      say: shown && say(shown),
      panel: panel(shown),
      actions: actions(shown),
    }),
  };
}

export const hint = {
  title: () => t("Hint"),
  isReady(values) {
    const entries = entriesIn(values);
    const isAsAsked = [undefined, entries.game.name].includes(values.game);
    return isAsAsked && !values.picked && isComplete(entries);
  },
  screens: { entry: hintSetup, main: atTheTable },
};
