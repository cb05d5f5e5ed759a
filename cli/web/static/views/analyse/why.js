// Why a card is worse or better than another, with both lines to step through on the table.
//
// `why` names the card, `after` the card whose line is followed, and `step` the place in that line.
// They are only ways of looking, so the user's own line is as it was on closing.

import { ask, recall } from "../../api.js";
import { button, h, headline, note, section, segments, stepper, waiting } from "../../dom.js";
import { seatLetter, seatName, t } from "../../language/words.js";
import { DECK, chip, withChips } from "../../parts/cards.js";
import { trickList } from "../../parts/line.js";
import { paragraphs } from "../../parts/reasons.js";
import { tricksText } from "../../parts/results.js";
import { openBanner, openTable } from "./open-table.js";
import { lineIn } from "./record.js";

const CLOSED = { why: null, after: null, step: null };

/** What Back and Forward bring along, since closing an explanation forgets its card. */
export const whyIn = ({ screen, why, after, step, at }) =>
  screen === "why" ? { why, after, step, at } : CLOSED;

export function openWhy(work, card, at) {
  work.turnTo("why");
  work.amend({ ...CLOSED, why: card, at });
}

/** A card that is already on the table is explained from where it was played. */
function questionIn(values) {
  const { setup, line, at } = lineIn(values);
  const place = line.slice(0, at).indexOf(values.why);
  return { ...setup, played: line.slice(0, place < 0 ? at : place), card: values.why };
}

const lineAfter = (why, card) => why?.lines.find((each) => each.card === card) ?? why?.lines[0];
const afterCard = (card) => t("After {card}", { card: chip(card) });

export function whyScreen(stage) {
  const { work } = stage;

  async function askPosition(signal) {
    if (!DECK.includes(work.values.why)) return work.amend({ ...CLOSED, screen: null });
    const { after, step: asked } = work.values;
    const question = questionIn(work.values);
    const { card, ...moment } = question;
    const found = recall(["explained", question], () => ({}));
    const wanted = Math.max(Number.parseInt(asked, 10) || 0, 0);
    if (wanted) found.why ??= await ask("why", question, signal);
    const cards = lineAfter(found.why, after)?.line.slice(0, wanted) ?? [];
    const played = [...moment.played, ...cards];
    const position = await ask("position", { ...moment, played }, signal);
    return { card, question, found, after, step: cards.length, position };
  }

  async function explain({ question, found }, signal) {
    found.why ??= await ask("why", question, signal);
  }

  function lineSection(line, { question, found: { why }, after, step }) {
    const isFollowed = line === lineAfter(why, after);
    // The trick in progress is given whole, with the cards that came before the question.
    const before = question.played.length % 4;
    const reached = isFollowed ? before + step : 0;
    const plays = line.tricks
      .filter(({ number }, place) => number <= why.last_trick || 4 * place < reached)
      .flatMap((trick) => trick.plays);
    const cell = ({ seat, card }, place) =>
      h(
        "button",
        {
          type: "button",
          class: ["play", place >= Math.max(reached, before) && "ahead"],
          onclick: () => work.amend({ after: line.card, step: Math.max(place + 1 - before, 0) }),
        },
        h("small", { "role": "img", "aria-label": seatName(seat) }, seatLetter(seat)),
        chip(card),
      );
    return h(
      "section",
      { class: "best-line" },
      h("p", {}, h("b", {}, afterCard(line.card)), ": ", tricksText(line.result)),
      trickList(plays, cell, line.tricks[0].number),
    );
  }

  function draw(shown) {
    const close = button(t("Close"), () => {
      work.turnTo(null);
      work.amend(CLOSED);
    });
    if (!shown) return { actions: close };
    const { card, position, after, step } = shown;
    const { why } = shown.found;
    const line = lineAfter(why, after);
    const goTo = (other) =>
      other >= 0 && other <= line?.line.length && (() => work.amend({ step: other }));
    return {
      felt: [
        h("div", { class: "heading" }, openBanner(position)),
        openTable(position),
        segments(
          (why?.lines ?? [{ card }]).map((each) => [each.card, afterCard(each.card)]),
          line?.card ?? card,
          (chosen) => work.amend({ after: chosen, step: why && Math.max(step, 1) }),
        ),
      ],
      say: why ? headline(withChips(why.verdict)) : waiting(t("Searching…")),
      panel: why && [
        section(null, paragraphs(why.reasons)),
        why.lines.map((each) => lineSection(each, shown)),
        section(null, note(t("Best play with all cards seen. Other lines may be as good."))),
      ],
      actions: [
        stepper("‹", t("Back"), goTo(step - 1)),
        stepper("›", t("Forward"), goTo(step + 1)),
        close,
      ],
    };
  }

  return { ask: askPosition, follow: explain, draw };
}
