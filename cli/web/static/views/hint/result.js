// The end of a hand in Hint, and the way on through the game or rubber.

import { listIn } from "../../address.js";
import { button, h, headline, row, section } from "../../dom.js";
import { counted, t } from "../../language/words.js";
import { matchText, scoreText } from "../../parts/results.js";
import { NO_HAND, pairIn } from "./entries.js";

const pairText = ({ ns, ew }) => `${ns}-${ew}`;

export const resultPaper = ({ won, total, games, game_winner: gameWinner, winner }, isRubber) =>
  h(
    "div",
    { class: "paper stack result" },
    headline(
      counted(
        "We took {ns} trick, and they {ew}.",
        "We took {ns} tricks, and they {ew}.",
        won.ns,
        won,
      ),
    ),
    h("p", {}, t("We now have {us}, and they {them}.", { us: total.ns, them: total.ew })),
    gameWinner && h("p", {}, h("b", {}, matchText(winner, gameWinner))),
    gameWinner && isRubber && h("p", {}, t("Games: we {ns}, they {ew}.", games)),
  );

export const resultLine = ({ score }) => [
  headline(t("The hand is over")),
  h("p", {}, scoreText(score, true)),
];

/** The changes that lead to the next hand. No points carry over to a new game. */
export function nextHand(
  values,
  { next_dealer: dealer, score, total, games, game_winner: won, winner },
) {
  const next = { ...NO_HAND, dealer, us: "0", them: "0" };
  if (winner) return { ...next, games: null, sheet: null };
  const sheet = [...listIn(values.sheet), pairText(score) + (won ? "-game" : "")];
  return won
    ? { ...next, sheet, games: pairText(games) }
    : { ...next, sheet, us: total.ns, them: total.ew };
}

/** The points of the hands before this one. */
export function handsSoFar(work) {
  const { sheet } = work.values;
  const clear = () => work.change({ sheet: null, us: null, them: null, games: null });
  const line = (word, place) =>
    h(
      "tr",
      { class: word.endsWith("game") && "game-won" },
      h("th", { scope: "row" }, place + 1),
      Object.values(pairIn(word)).map((points) => h("td", {}, points || "")),
    );
  const headings = [t("Hand"), t("We"), t("They")].map((text) => h("th", {}, text));
  return (
    sheet &&
    section(
      t("Score sheet"),
      h("table", { class: "sheet" }, h("tr", {}, headings), listIn(sheet).map(line)),
      row(button(t("Clear the score sheet"), clear)),
    )
  );
}
