// Entering a deal for Analyse.

import { NO_RESULT, listIn } from "../../address.js";
import { call } from "../../api.js";
import {
  button,
  field,
  h,
  headline,
  note,
  primary,
  problem,
  row,
  section,
  segments,
} from "../../dom.js";
import { SEATS, seatLetter, seatName, t } from "../../language/words.js";
import { DECK, deck, handText } from "../../parts/cards.js";
import { readSource, sourceForm } from "../../parts/source.js";
import { carriedOver } from "./next-board.js";
import { keepingRecord } from "./record.js";

export const TAKING = { start: { at: 0 }, carry: carriedOver };

const unlessRefused = (request, otherwise) =>
  request.catch((error) => {
    if (error.mayPass !== false) throw error;
    return otherwise(error);
  });

/** The hands of a deal. Of one with a fault, those that can be read one by one. */
function handsOf(deal, signal) {
  return unlessRefused(call("position", { deal }, signal), async ({ message }) => {
    const [, first = "N", rest] = deal.match(/^\s*(?:([NESW]):)?(.*)/s);
    const [hands, small] = [{}, []];
    for (const [place, text] of rest.trim().split(/\s+/).slice(0, 4).entries()) {
      const read = await unlessRefused(call("cards", { text }, signal), () => ({}));
      hands[SEATS[(SEATS.indexOf(first) + place) % 4]] = read.cards;
      small.push(...(read.small_cards ?? []));
    }
    return { hands, small_cards: small, fault: message };
  });
}

/** Each card's seat. One that two seats name stays with the first. */
function ownersIn(hands) {
  const owned = SEATS.flatMap((seat) =>
    listIn([hands[seat]].flat().join(" ")).map((card) => [card, seat]),
  );
  return new Map(owned.filter(([card]) => DECK.includes(card)).reverse());
}

const held = (owners, seat) => DECK.filter((card) => owners.get(card) === seat);
const handsIn = (owners) => Object.fromEntries(SEATS.map((seat) => [seat, held(owners, seat)]));

export function dealEditor(stage) {
  const { work } = stage;
  let fault = null;

  /** `edit` names a deal to lay out. Where it has a fault, its text stays as `faulty`. */
  async function layOut(signal) {
    const { edit } = work.values;
    if (!edit) return;
    const read = await handsOf(edit, signal);
    fault = read.fault;
    const hands = { ...handsIn(ownersIn(read.hands)), small: read.small_cards };
    work.amend({ ...hands, edit: null, faulty: fault && edit, seat: null });
  }

  /** The cards that stand in for x's, until they are tapped. */
  const small = () => listIn(work.values.small);

  function state() {
    const owners = ownersIn(work.values);
    const short = SEATS.find((each) => held(owners, each).length < 13);
    return { owners, seat: SEATS.find((each) => each === work.values.seat) ?? short ?? "N" };
  }

  const pick = stage.move((card) => {
    let { owners, seat } = state();
    const size = (each) => held(owners, each).length;
    if (owners.get(card) === seat || (owners.has(card) && size(seat) >= 13)) {
      seat = owners.get(card);
      owners.delete(card);
    } else if (size(seat) < 13) {
      owners.set(card, seat);
      const short = SEATS.filter((each) => size(each) < 13);
      if (!short.includes(seat)) seat = short[0] ?? seat;
      if (short.length === 1)
        DECK.filter((free) => !owners.has(free)).forEach((free) => owners.set(free, seat));
    } else
      return stage.remark(t("{seat} has 13 cards. Choose another seat.", { seat: seatName(seat) }));
    fault = null;
    return work.change({
      ...handsIn(owners),
      seat,
      small: small().filter((each) => each !== card),
    });
  });

  /** The play of a deal that is being edited is kept, as far as it still fits. */
  function analyseDeal() {
    const { owners } = state();
    const deal = `N:${SEATS.map((each) => handText(held(owners, each), small())).join(" ")}`;
    const changes = keepingRecord(work.values, { ...NO_RESULT, deal, faulty: null });
    work.turnTo(null, deal !== work.values.deal && changes);
  }

  const dealAtRandom = () =>
    stage.send(async (signal) => work.begin(await call("random", {}, signal)));

  function say(sizes) {
    if (fault) return problem(fault);
    if (new Set(sizes).size > 1) {
      const counts = SEATS.map((seat, place) => `${seatLetter(seat)} ${sizes[place]}`).join(", ");
      return [
        headline(t("The hands must be equally long.")),
        note(counts, ". ", t("An ending will do.")),
      ];
    }
    if (!sizes[0])
      return [
        headline(t("Tap the cards of each hand.")),
        note(t("13 each, or fewer for an ending.")),
      ];
    return headline(
      sizes[0] === 13
        ? t("The deal is whole.")
        : t("An ending, with {n} in each hand.", { n: sizes[0] }),
    );
  }

  function faultyText({ faulty }) {
    const oninput = ({ target }) => work.amend({ faulty: target.value || " " });
    return (
      faulty &&
      section(
        t("The deal in the link"),
        field(
          t("Mend the text, or the cards"),
          h("textarea", { rows: 3, spellcheck: "false", oninput }, faulty),
        ),
        row(button(t("Read it again"), () => readSource(stage, new Blob([faulty]), null, TAKING))),
      )
    );
  }

  function draw() {
    const { owners, seat } = state();
    const sizes = SEATS.map((each) => held(owners, each).length);
    const look = (card) => {
      const owner = owners.get(card);
      if (!owner) return { pick };
      return {
        pick,
        badge: seatLetter(owner),
        says: seatName(owner),
        standsIn: small().includes(card),
        marks: [owner === seat ? "chosen" : "taken"],
      };
    };
    const clear = () => work.change({ ...handsIn(new Map()), seat: null, small: null });
    return {
      felt: [
        segments(
          SEATS.map((each, place) => [each, seatName(each), sizes[place]]),
          seat,
          (each) => work.amend({ seat: each }),
        ),
        deck(look),
      ],
      say: say(sizes),
      panel: [
        faultyText(work.values),
        sourceForm(
          stage,
          TAKING,
          primary(t("Deal at random"), dealAtRandom, { "data-next": false }),
        ),
        section(
          t("Analyse a deal"),
          h("p", {}, t("See what every card is worth with all four hands open.")),
          note(t("Once three hands have 13 cards, the fourth fills itself.")),
        ),
      ],
      actions: [
        button(t("Clear"), clear, { disabled: !owners.size }),
        primary(t("Analyse this deal"), analyseDeal, {
          "disabled": new Set(sizes).size > 1 || !owners.size,
          "data-next": false,
        }),
      ],
    };
  }

  return { ask: layOut, draw };
}
