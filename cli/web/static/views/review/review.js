// Review: where the tricks of a played hand went.

import { address, momentIn, queryText } from "../../address.js";
import { ask, events, recall } from "../../api.js";
import {
  button,
  field,
  fields,
  h,
  headline,
  link,
  menu,
  note,
  problem,
  row,
  section,
  waiting,
} from "../../dom.js";
import { gameNamed } from "../../games.js";
import { SEATS, counted, seatLetter, seatName, t } from "../../language/words.js";
import { auction } from "../../parts/auction.js";
import { chip } from "../../parts/cards.js";
import { trickList } from "../../parts/line.js";
import { contractName, isSolo, sideCounts } from "../../parts/results.js";
import { signalsMenu } from "../../parts/signals.js";
import { boardBar, boardIn, boardList, boardNotes, sourceForm } from "../../parts/source.js";
import { banner, tally } from "../../parts/table.js";
import { againButton } from "./again.js";
import { chartTitle, isMarked, kindOf, markIcon, reviewChart, verdictName } from "./chart.js";
import { bidFindings, cardFindings, costliestPlace, lessonPapers, playText } from "./findings.js";
import { costTable, summed } from "./summary.js";

const TAKING = { needsPlay: true, carry: ({ seat }) => ({ seat }) };

const summaryButton = ({ work }) =>
  button(t("How well do I play?"), () => work.begin({ screen: "summary" }));

const chooseRecord = (stage) => ({
  draw: () => ({
    kind: "form",
    felt: h(
      "div",
      { class: "welcome" },
      h("h2", {}, t("Where did the tricks go?")),
      h(
        "p",
        {},
        t(
          "Open a record, or play a hand against the computer. Every choice is judged on what its player could know, so that mistakes are told from bad luck.",
        ),
      ),
    ),
    panel: sourceForm(stage, TAKING),
    say: headline(t("Review a hand")),
    actions: summaryButton(stage),
  }),
});

/** Where there is a declarer, the chart is about that side. */
function sideToFollow({ tricks, contract }) {
  if (isSolo(tricks)) return "declarer";
  return contract?.name && "EW".includes(contract.bidder) ? "ew" : "ns";
}

/** Why the review ends before the hand does, with the fault that the file has there. */
function cutShort({ moment, opened, found: { report } }) {
  if (!report || report.complete || !report.plays.length) return null;
  const { error, moment: recorded } = opened?.board ?? {};
  const n = Math.floor(report.plays.length / 4) + 1;
  if (error && String(recorded.played) === String(moment.played))
    return problem([
      t("The review stops in trick {n}, at a fault in the record.", { n }),
      " ",
      error,
    ]);
  return !report.claim && h("p", { class: "paper" }, t("The record stops in trick {n}.", { n }));
}

function mistakesText(summaries) {
  const n = summaries.reduce((sum, { mistakes }) => sum + mistakes, 0);
  return n
    ? counted("{count} mistake.", "{count} mistakes.", n, { count: n })
    : t("No clear mistake.");
}

/** A deal that was typed has neither bids nor play, so they are asked for.
 * `draft` keeps what is being typed through a redraw. */
function playForm({ work }, { linkTo }, draft) {
  const { dealer = "N" } = work.values;
  const text = (label, name, placeholder) =>
    field(
      label,
      h("input", {
        name,
        placeholder,
        value: draft[name] ?? work.values[name] ?? "",
        autocapitalize: "characters",
        oninput: ({ target }) => (draft[name] = target.value),
      }),
    );
  const seats = SEATS.map((seat) => [seat, seatName(seat)]);
  function onsubmit(event) {
    event.preventDefault();
    work.change(Object.fromEntries(new FormData(event.target)));
  }
  return h(
    "form",
    { class: "paper typed-play", onsubmit },
    h("p", {}, t("Give the bids, and as much of the play as you remember.")),
    fields(
      menu(t("Dealer"), seats, dealer, (chosen) => work.change({ dealer: chosen })),
      text(t("Bids"), "bids", "C5 D3"),
    ),
    text(t("Cards played"), "played", "D4 D5 DQ DK"),
    row(
      h("button", { class: "button primary", type: "submit" }, t("Review the hand")),
      link(t("Tap the cards instead"), linkTo(0)),
    ),
  );
}

function reviewed(stage) {
  const { work } = stage;
  let [draft, piece] = [{}, null];

  async function open(signal) {
    const { values } = work;
    if (piece !== work.piece) [draft, piece] = [{}, work.piece];
    const [moment, { file, board, seat }] = [momentIn(values), values];
    return {
      moment,
      seat,
      opened: await boardIn(values, signal),
      found: recall(["review", moment, seat], () => ({})),
      linkTo: (at, why) =>
        address("analyse", { ...moment, file, board, at, screen: why && "why", why }),
    };
  }

  async function judge(shown, signal) {
    if (shown.found.report?.event !== "done") await hear(shown, signal);
    await findPuzzle(shown, signal);
  }

  /** The costliest position as a puzzle, if it makes one. */
  async function findPuzzle({ moment, found }, signal) {
    const play = found.report?.plays[costliestPlace(found.report)];
    if (!play || found.puzzle !== undefined) return;
    const seat = play.player;
    const own = play.lost ? await ask("puzzle/mistakes", { ...moment, seat }, signal) : null;
    const puzzle = own?.puzzles.find(({ mistake }) => mistake.card === play.card)?.position;
    found.puzzle = puzzle ? address("practice", { record: queryText(moment), seat, puzzle }) : null;
  }

  /** A puzzle needs an ending with one right card. Any other position is played again. */
  function practise({ moment, found: { report, puzzle }, linkTo }) {
    if (puzzle === undefined) return null;
    if (puzzle) return link(t("Practise"), puzzle);
    const play = costliestPlace(report);
    const again = report.contract && againButton(stage, moment, { play }, t("Practise"));
    return again || link(t("Practise"), linkTo(play));
  }

  async function hear(shown, signal) {
    try {
      for await (const event of events("review", { ...shown.moment, seat: shown.seat }, signal)) {
        if (event.plays) shown.found.report = event;
        shown.share = event.share ?? shown.share;
        shown.isStopped = event.event === "stopped";
        stage.draw();
      }
    } finally {
      shown.share = null;
    }
  }

  function chartAndTricks(found, linkTo) {
    const [side, costliest] = [sideToFollow(found), costliestPlace(found)];
    const kinds = new Map(
      found.plays.filter(isMarked).map((play) => [verdictName(play), kindOf(play)]),
    );
    const cell = (play, place) =>
      h(
        "a",
        {
          href: linkTo(place),
          class: ["play", isMarked(play) && "costly", place === costliest && "costliest"],
        },
        h("small", { "role": "img", "aria-label": seatName(play.seat) }, seatLetter(play.seat)),
        chip(play.card),
        isMarked(play) && [
          markIcon(kindOf(play)),
          h("span", { class: "for-readers" }, verdictName(play)),
        ],
      );
    const width = Math.max((document.querySelector(".felt")?.clientWidth ?? 0) - 50, 300);
    return [
      h(
        "figure",
        { class: "paper" },
        h("figcaption", {}, chartTitle(side)),
        reviewChart(found, side, linkTo, width, costliest),
        h(
          "p",
          { class: "legend" },
          [...kinds].map(([name, kind]) => h("span", {}, markIcon(kind), name)),
          costliest >= 0 && h("span", {}, t("A ring marks the costliest card.")),
          h("span", {}, t("Click a card to analyse that moment.")),
        ),
      ),
      h("div", { class: "paper" }, trickList(found.plays, cell)),
    ];
  }

  const againIn =
    ({ moment, found }) =>
    (choice) =>
      found.report.contract && againButton(stage, moment, choice);
  const isSettled = ({ found, isStopped }) => found.report?.event === "done" || isStopped;

  function felt(shown) {
    const { moment, opened, linkTo } = shown;
    const found = shown.found.report;
    const title = found && contractName(found.contract ?? { ...found, game: moment.game });
    const counts =
      (found?.complete || found?.claim) && tally(t("Tricks"), sideCounts(found.tricks));
    return [
      h("div", { class: "heading" }, boardBar(stage, opened, TAKING), banner(title, counts)),
      cutShort(shown),
      // It also stays for as long as what was typed in it is refused.
      (!moment.played.length || (!found && shown.share === null)) && playForm(stage, shown, draft),
      // Until the verdicts are in, the lessons would be those of hindsight.
      found && isSettled(shown) && lessonPapers(found, linkTo, againIn(shown)),
      found?.plays.length > 0 && chartAndTricks(found, linkTo),
    ];
  }

  function say({ found: { report: found }, share, isStopped, linkTo }) {
    if (isStopped) return problem(t("The review ran out of time."));
    const bar =
      share !== null &&
      found?.event !== "done" &&
      h("progress", { "value": share, "aria-label": t("Reviewing…") });
    if (!found) return [waiting(t("Reviewing…")), bar];
    if (!found.plays.length) return [headline(t("No card has been played yet.")), bar];
    const [n, place] = [found.plays.filter((play) => play.lost).length, costliestPlace(found)];
    const judged = Object.values(found.summary);
    const [some, none] =
      found.mode === "nollspel"
        ? [t("Cards that took extra tricks: {n}", { n }), t("No card took an extra trick.")]
        : [t("Cards that cost tricks: {n}", { n }), t("No card cost a trick.")];
    return [
      headline(judged.length ? mistakesText(judged) : n ? some : none),
      place >= 0 &&
        !bar &&
        note(
          t("Costliest:"),
          " ",
          h("a", { href: linkTo(place) }, playText(found.plays[place], place)),
        ),
      bar,
    ];
  }

  function draw(shown) {
    const { game, signals, seat } = work.values;
    const found = shown?.found.report;
    const seats = [["", t("Everyone")], ...SEATS.map((each) => [each, seatName(each)])];
    return {
      felt: shown && felt(shown),
      say: shown && say(shown),
      panel: [
        found && [
          costTable(Object.entries(found.summary).map(([each, own]) => [seatName(each), own])),
          cardFindings(found, shown.linkTo, againIn(shown), seat),
          bidFindings(found),
          found.contract?.name && auction(found.contract.calls),
        ],
        boardNotes(shown?.opened),
        section(
          null,
          menu(t("Judge"), seats, seat, (chosen) => work.change({ seat: chosen })),
          signalsMenu(gameNamed(game), signals, (chosen) => work.change({ signals: chosen })),
          row(summaryButton(stage)),
        ),
      ],
      actions: [
        button(t("Another record"), () => work.begin({ screen: "entry" })),
        found && practise(shown),
      ],
    };
  }

  return { ask: open, follow: judge, draw };
}

export const review = {
  title: () => t("Review"),
  isReady: ({ deal }) => Boolean(deal),
  screens: { entry: chooseRecord, boards: boardList(TAKING), main: reviewed, summary: summed },
};
