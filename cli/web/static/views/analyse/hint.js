// A hint for the player to move, from what they can see. Its plan is followed on the table.

import { ask, recall } from "../../api.js";
import { button, h, headline, note, row, section, stepper, waiting } from "../../dom.js";
import { percent, seatName, t } from "../../language/words.js";
import { adviceDetails, adviceHeadline } from "../../parts/advice.js";
import { chip, fan } from "../../parts/cards.js";
import { isSolo } from "../../parts/results.js";
import { openBanner, seenTable } from "./open-table.js";
import { after, walk } from "./plan.js";
import { lineIn } from "./record.js";

const canHint = ({ contract, leader, length, misfit, to_play: toPlay }) =>
  Boolean(toPlay && !misfit && length === 13 && contract?.is_played && leader === contract.leader);

export const hintOffer = (position, work) =>
  canHint(position) &&
  section(
    null,
    row(
      button(t("Hint for {seat}, without peeking", { seat: seatName(position.seen[0]) }), () =>
        work.turnTo("hint"),
      ),
    ),
  );

function winTitle({ contract: { bidder, dummy }, to_play: toPlay }) {
  if (!dummy) return undefined;
  return [bidder, dummy].includes(toPlay) ? t("Make it") : t("Beat it");
}

function planLine({ step, next }, seen) {
  if (step.cut) return headline(t("The plan is not written out beyond this card."));
  const chance = note(t("The plan's chance from here: {chance}.", { chance: percent(step.win) }));
  if (!next.length) return headline(step.win ? t("The plan succeeds.") : t("The plan fails."));
  const [seat, card] = [seatName(next[0].seat), chip(next[0].card)];
  if (seen.includes(next[0].seat))
    return [headline(t("{seat} plays {card}.", { seat, card })), chance];
  return [headline(t("{seat}: tap the card played.", { seat })), chance];
}

export function hintScreen(stage) {
  const { work } = stage;

  async function askPosition(signal) {
    const { setup, line, at } = lineIn(work.values);
    const moment = { ...setup, played: line.slice(0, at) };
    const position = await ask("position", moment, signal);
    return { moment, position, found: recall(["advised", moment], () => ({})), cards: [] };
  }

  async function advise({ moment, found }, signal) {
    found.advice ??= await ask("position/hint", moment, signal);
  }

  function draw(shown) {
    const close = button(t("Close"), () => work.turnTo(null));
    if (!shown || !canHint(shown.position)) {
      const refusal = t("A hint needs a whole deal with its contract, and a card to play.");
      return { say: shown && headline(refusal), actions: close };
    }
    const { position, found, cards } = shown;
    const [{ advice }, { seen }] = [found, position];
    const place = advice?.plan && walk(advice.plan.tree, cards);
    const now = place ? after(position, place.plays, place.next[0]?.seat) : position;
    const goTo = (others) => {
      shown.cards = others;
      stage.draw();
    };
    const pick = (card) => goTo([...cards, card]);
    const next = place?.next.map(({ card }) => card) ?? [];
    const first = advice ? adviceHeadline(advice, position.small_cards) : waiting(t("Thinking…"));
    return {
      felt: [
        h("div", { class: "heading" }, openBanner(now)),
        seenTable(now, seen),
        place && fan(next, () => ({ pick })),
      ],
      say: cards.length ? planLine(place, seen) : first,
      panel: [
        advice && adviceDetails(advice, isSolo(position.won), winTitle(position)),
        section(
          null,
          note(
            t("The hint goes only by what {seat} can see.", { seat: seatName(seen[0]) }),
            " ",
            position.contract.dummy && t("Nothing is read into the auction."),
            " ",
            place && t("Tap the cards under the table to follow the plan."),
          ),
        ),
      ],
      actions: [
        place && [
          stepper("‹", t("Back"), cards.length > 0 && (() => goTo(cards.slice(0, -1)))),
          stepper("›", t("Forward"), next.length > 0 && (() => pick(next[0]))),
        ],
        close,
      ],
    };
  }

  return { ask: askPosition, follow: advise, draw };
}
