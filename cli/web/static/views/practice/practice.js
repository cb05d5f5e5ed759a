// Practice: an ending with one right card, played out against exact defence.

import { address, listIn } from "../../address.js";
import { ask, door, pause } from "../../api.js";
import {
  button,
  field,
  h,
  headline,
  link,
  note,
  primary,
  row,
  section,
  showDialog,
} from "../../dom.js";
import { t } from "../../language/words.js";
import { chip, fan, playable, withChips } from "../../parts/cards.js";
import { barredLook } from "../../parts/duties.js";
import { trickList } from "../../parts/line.js";
import { pictureButton } from "../../parts/picture.js";
import { paragraphs } from "../../parts/reasons.js";
import { contractName, sideCounts } from "../../parts/results.js";
import { banner, tally } from "../../parts/table.js";
import { openTable } from "../analyse/open-table.js";
import { choicesSection, findPuzzle, following, mistakesIn, mistakesSection } from "./choosing.js";
import { countResult, standing } from "./streak.js";

const MILLISECONDS_A_CARD = 450;

const momentOf = ({ deal, leader, mode, trump }, played) => ({ deal, leader, mode, trump, played });

/** The link holds the cards themselves, so it outlasts any change in how puzzles are found. */
function share({ position }) {
  const text = (label, value) =>
    field(label, h("input", { readonly: true, value, onclick: ({ target }) => target.select() }));
  showDialog(
    t("Share this puzzle"),
    t("Close"),
    text(
      t("Link"),
      `${location.origin}${location.pathname}${address("practice", { puzzle: position })}`,
    ),
    text(t("In a terminal"), `whist puzzle --position "${position}"`),
    note(door.sharing()),
  );
}

function solving(stage) {
  const { work } = stage;
  let themes = [];
  // Where the card that was just tapped lies in the play, so that the answers come one by one.
  let tapped = null;

  const tableAt = ({ puzzle, played }, at, signal) =>
    ask("position", momentOf(puzzle, played.slice(0, at)), signal);

  async function askAttempt(signal) {
    const { values } = work;
    ({ themes } = await ask("puzzle/themes", undefined, signal));
    if (!values.puzzle) return work.amend({ puzzle: await findPuzzle(values, signal) });
    const cards = listIn(values.cards);
    const attempt = await ask("puzzle/attempt", { position: values.puzzle, cards }, signal);
    const { puzzle, played, refutation, solved } = attempt;
    if (refutation || solved) countResult(puzzle, solved);
    const at = Math.min(tapped ?? played.length, played.length);
    const position = await tableAt(attempt, at, signal);
    const mistakes = await mistakesIn(values, signal);
    tapped = null;
    return { ...attempt, cards, at, position, mistakes };
  }

  async function goTo(shown, at, signal) {
    Object.assign(shown, { at, position: await tableAt(shown, at, signal) });
    stage.draw();
  }

  async function playOn(shown, signal) {
    while (shown.at < shown.played.length) {
      await pause(MILLISECONDS_A_CARD * (shown.at % 4 ? 1 : 2), signal);
      await goTo(shown, shown.at + 1, signal);
    }
  }

  const isOver = ({ solved, refutation }) => solved || Boolean(refutation);
  const isPlayersTurn = (shown) => !isOver(shown) && shown.at === shown.played.length;

  const play = stage.move((card) => {
    tapped = stage.shown.played.length + 1;
    work.change({ cards: [...stage.shown.cards, card], answer: null });
  });
  const retry = stage.move(() => work.change({ cards: stage.shown.cards.slice(0, -1) }));
  const reveal = stage.move(() => {
    countResult(stage.shown.puzzle, false);
    work.amend({ answer: 1 });
  });

  function look(card) {
    const { position, right } = stage.shown;
    if (position.legal.includes(card))
      return playable(card, play, stage, work.values.answer && right);
    return barredLook(card, position.barred, stage);
  }

  function felt(shown) {
    const { hands, won, to_play: toPlay } = shown.position;
    const title = `${contractName(shown.position)} · ${t("Level {n}", { n: shown.puzzle.level })}`;
    return [
      h("div", { class: "heading" }, banner(title, tally(t("Tricks"), sideCounts(won)))),
      openTable(shown.position),
      isPlayersTurn(shown) && fan(hands[toPlay], look),
      shown.reasons.length > 0 && h("div", { class: "paper" }, paragraphs(shown.reasons)),
    ];
  }

  function say(shown) {
    const { puzzle, verdict, cards } = shown;
    const streak = t("Streak: {streak}. Best: {best}.", standing());
    if (shown.refutation) return headline(withChips(verdict));
    if (shown.solved) return [headline(verdict), note(streak)];
    if (!cards.length) return [headline(puzzle.aim), note(streak)];
    return [headline(puzzle.task), note(isPlayersTurn(shown) ? verdict : t("That is right."))];
  }

  function playSection(shown) {
    const { puzzle, played, at } = shown;
    const cell = (card, place) =>
      h(
        "button",
        {
          type: "button",
          class: ["play", place >= at && "ahead"],
          disabled: !isOver(shown),
          onclick: () => stage.think((signal) => goTo(shown, place + 1, signal)),
        },
        chip(card),
      );
    const first = momentOf(puzzle, puzzle.played);
    return section(
      shown.refutation ? t("The refutation") : t("This puzzle"),
      trickList(isOver(shown) ? played : played.slice(0, at), cell),
      row(
        button(t("Share"), () => share(puzzle)),
        pictureButton(stage, first, false, puzzle.task),
        isOver(shown) && link(t("Analyse"), address("analyse", momentOf(puzzle, played))),
      ),
    );
  }

  function actions(shown) {
    const next = () => work.begin(following(work.values, shown?.mistakes));
    if (!shown || shown.solved) return primary(t("Next puzzle"), next);
    return [
      button(t("Next puzzle"), next),
      shown.refutation
        ? primary(t("Try again"), retry)
        : button(t("Show the card"), reveal, { disabled: !isPlayersTurn(shown) }),
    ];
  }

  return {
    ask: askAttempt,
    follow: playOn,
    draw: (shown) => ({
      felt: shown && felt(shown),
      say: shown && say(shown),
      panel: [
        shown && playSection(shown),
        mistakesSection(work, shown?.mistakes),
        choicesSection(work, themes, shown?.puzzle),
      ],
      actions: actions(shown),
    }),
  };
}

export const practice = {
  title: () => t("Practice"),
  isReady: () => true,
  screens: { main: solving },
};
