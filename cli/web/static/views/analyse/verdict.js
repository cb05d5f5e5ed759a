// What Analyse says of a position: briefly, and in full.

import { h, headline, note, problem, section, waiting } from "../../dom.js";
import { seatName, sideName, t } from "../../language/words.js";
import { chip, chips } from "../../parts/cards.js";
import { dutyText } from "../../parts/duties.js";
import { isSolo, resultText, soloCaveat, tricksText } from "../../parts/results.js";

function bestCards({ best }, { legal }) {
  const isAny = best.length > 1 && best.length === legal.length;
  return isAny ? t("Every card is as good.") : t("Best: {cards}", { cards: chips(best) });
}

/** `recorded` is the card that was played here, and `isPlaying` that the best line runs. */
export function verdictLine({ position, outcome }, recorded, isPlaying) {
  if (position.misfit) return problem(position.misfit);
  if (!position.to_play) return [headline(tricksText(position.won)), note(t("The hand is over"))];
  if (isPlaying) return headline(t("Playing the best line…"));
  const played = recorded && [t("Played: {card}.", { card: chip(recorded) }), " "];
  if (!outcome) return [waiting(t("Searching…")), note(played, dutyText(position.barred))];
  if (outcome.event === "stopped")
    return problem(t("The search ran out of time. The numbers shown are proved."));
  return [
    h("p", { "class": "headline", "data-result": true }, tricksText(outcome.tricks)),
    note(t("With best play."), " ", played, bestCards(outcome, position)),
  ];
}

function legend({ to_play: toPlay, won, sides }) {
  const seat = seatName(toPlay);
  if (!isSolo(won)) {
    return t(
      "{seat} to play. The number on a card is the tricks that {side} end with after it. A star marks the best.",
      { seat, side: sideName(sides[toPlay]) },
    );
  }
  const numbers = t(
    "{seat} to play, counter-clockwise. The number on a card is the tricks that the declarer ends with after it. A star marks the best for its player's side.",
    { seat },
  );
  return `${numbers} ${soloCaveat()}`;
}

export function verdictSection({ position, outcome }) {
  const { remarks, score } = position.to_play ? (outcome ?? {}) : position;
  const result = remarks && resultText(position.contract, remarks, score);
  const duty = dutyText(position.barred);
  return section(
    position.to_play ? t("Tricks with best play") : t("The result"),
    h("p", { "data-score": true }, result || (!position.to_play && tricksText(position.won))),
    duty && h("p", { class: "duty" }, duty),
    position.to_play && note(legend(position)),
  );
}
