// Review: where the tricks of a played hand went.

import { address, momentIn, queryText } from "../../address.js";
import { events, recall } from "../../api.js";
import { button, h, headline, link, note, problem, section, waiting } from "../../dom.js";
import { gameNamed } from "../../games.js";
import { seatLetter, seatName, t } from "../../language/words.js";
import { auction } from "../../parts/auction.js";
import { chip } from "../../parts/cards.js";
import { trickList } from "../../parts/line.js";
import { contractName, isSolo, sideCounts } from "../../parts/results.js";
import { signalsMenu } from "../../parts/signals.js";
import { boardBar, boardIn, boardList, boardNotes, sourceForm } from "../../parts/source.js";
import { banner, tally } from "../../parts/table.js";
import { chartTitle, kindOf, markIcon, reviewChart, verdictName } from "./chart.js";
import { bidFindings, cardFindings, costliestPlace, lessonPapers, playText } from "./findings.js";

const TAKING = { needsPlay: true };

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
          "Open a record, or play a hand against the computer. Each card that cost something is marked as a mistake or as bad luck.",
        ),
      ),
    ),
    panel: sourceForm(stage, TAKING),
    say: headline(t("Review a hand")),
  }),
});

/** Where there is a declarer, the chart is about that side. */
function sideToFollow({ tricks, contract }) {
  if (isSolo(tricks)) return "declarer";
  return contract?.name && "EW".includes(contract.bidder) ? "ew" : "ns";
}

/** Why the review ends before the hand does, with the fault that the file has there. */
function cutShort({ moment, opened, found: { report } }) {
  if (!report || report.complete) return null;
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

function reviewed(stage) {
  const { work } = stage;

  async function open(signal) {
    const { values } = work;
    const [moment, { file, board }] = [momentIn(values), values];
    return {
      moment,
      opened: await boardIn(values, signal),
      found: recall(["review", moment], () => ({})),
      linkTo: (at, why) =>
        address("analyse", { ...moment, file, board, at, screen: why && "why", why }),
    };
  }

  async function judge(shown, signal) {
    if (shown.found.report?.event === "done") return;
    try {
      for await (const event of events("review", shown.moment, signal)) {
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
      found.plays.filter((play) => play.lost).map((play) => [verdictName(play), kindOf(play)]),
    );
    const cell = (play, place) =>
      h(
        "a",
        {
          href: linkTo(place),
          class: ["play", play.lost > 0 && "costly", place === costliest && "costliest"],
        },
        h("small", { "role": "img", "aria-label": seatName(play.seat) }, seatLetter(play.seat)),
        chip(play.card),
        play.lost > 0 && [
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

  function felt(shown) {
    const { moment, opened, linkTo } = shown;
    const found = shown.found.report;
    const title = found && contractName(found.contract ?? { ...found, game: moment.game });
    const counts =
      (found?.complete || found?.claim) && tally(t("Tricks"), sideCounts(found.tricks));
    return [
      h("div", { class: "heading" }, boardBar(stage, opened, TAKING), banner(title, counts)),
      cutShort(shown),
      found && [lessonPapers(found, linkTo), chartAndTricks(found, linkTo)],
    ];
  }

  function say({ found: { report: found }, share, isStopped, linkTo }) {
    if (isStopped) return problem(t("The review ran out of time."));
    const bar =
      share !== null &&
      found?.event !== "done" &&
      h("progress", { "value": share, "aria-label": t("Reviewing…") });
    if (!found) return [waiting(t("Reviewing…")), bar];
    const [n, place] = [found.plays.filter((play) => play.lost).length, costliestPlace(found)];
    const [some, none] =
      found.mode === "nollspel"
        ? [t("Cards that took extra tricks: {n}", { n }), t("No card took an extra trick.")]
        : [t("Cards that cost tricks: {n}", { n }), t("No card cost a trick.")];
    return [
      headline(n ? some : none),
      n > 0 &&
        note(
          t("Costliest:"),
          " ",
          h("a", { href: linkTo(place) }, playText(found.plays[place], place)),
        ),
      bar,
    ];
  }

  function draw(shown) {
    const { game, signals } = work.values;
    const found = shown?.found.report;
    return {
      felt: shown && felt(shown),
      say: shown && say(shown),
      panel: [
        found && [
          cardFindings(found, shown.linkTo),
          bidFindings(found),
          found.contract?.name && auction(found.contract.calls),
        ],
        boardNotes(shown?.opened),
        section(
          null,
          signalsMenu(gameNamed(game), signals, (chosen) => work.change({ signals: chosen })),
        ),
      ],
      actions: [
        button(t("Another record"), () => work.begin({ screen: "entry" })),
        found?.plays.some((play) => play.lost) &&
          link(t("Practise"), address("practice", { record: queryText(shown.moment) })),
      ],
    };
  }

  return { ask: open, follow: judge, draw };
}

export const review = {
  title: () => t("Review"),
  isReady: ({ deal }) => Boolean(deal),
  screens: { entry: chooseRecord, boards: boardList(TAKING), main: reviewed },
};
