// What a review found, in words.

import { h, link, note, row, section } from "../../dom.js";
import { colourName, counted, number, seatName, t } from "../../language/words.js";
import { callLabel } from "../../parts/auction.js";
import { chip, chips, withChips } from "../../parts/cards.js";
import { FIRST_REASONS, fold, paragraphs } from "../../parts/reasons.js";
import { isSolo, points, resultText, soloCaveat } from "../../parts/results.js";
import { isMarked, kindOf, markIcon, verdictName } from "./chart.js";

/** The place of the card that the review's first lesson on the play is about, or -1. */
export const costliestPlace = ({ lessons }) => lessons.find(({ card }) => card)?.play ?? -1;

export const playText = (play, place) =>
  t("Trick {n}: {seat} played {card}.", {
    n: Math.floor(place / 4) + 1,
    seat: seatName(play.seat),
    card: chip(play.card),
  });

const stepThrough = (href) => link(t("Show it on the table"), href);

/** `linkTo(place, card)` leads to that moment, and with a card to its explanation.
 * `again(lesson)` is the button that plays the hand again from there. */
export const lessonPapers = ({ lessons, plays }, linkTo, again) =>
  lessons.length > 0 &&
  h(
    "div",
    { class: "lessons" },
    lessons.map(({ headline, reasons, card, play, seat }) =>
      h(
        "div",
        { class: "paper" },
        h("h2", {}, withChips(headline)),
        paragraphs(reasons),
        row(card && stepThrough(linkTo(play, plays[play].why && card)), again({ play, seat })),
      ),
    ),
  );

function ownView(play) {
  const { reasons, advised, cost, error } = play.verdict;
  const figure =
    kindOf(play) !== "luck" &&
    note(
      t(
        "Without seeing the other hands, {card} was better by an estimated {cost} ± {error} points.",
        { card: chip(advised), cost: number(cost, 1), error: number(2 * error, 1) },
      ),
    );
  // Another card's merits do not explain bad luck.
  if (!figure && advised !== play.card) return null;
  const seen = { seat: seatName(play.player), card: chip(advised) };
  return [
    h("p", {}, h("b", {}, t("From {seat}'s own view, the advice is {card}.", seen))),
    paragraphs(reasons.slice(0, FIRST_REASONS)),
    figure && fold(t("The figures"), figure),
  ];
}

function costlyCard(play, place, linkTo, isCostliest, again) {
  const { why, verdict, better } = play;
  return h(
    "li",
    { class: ["explained", isCostliest && "costliest"] },
    h(
      "a",
      { href: linkTo(place) },
      h(
        "strong",
        {},
        markIcon(kindOf(play)),
        verdictName(play),
        isCostliest && h("em", {}, t("costliest")),
      ),
      h(
        "span",
        {},
        playText(play, place),
        " ",
        t("Better: {cards}", { cards: chips(play.lost ? better : [verdict.advised]) }),
      ),
    ),
    why && paragraphs([why.verdict, ...why.reasons]),
    !play.lost && h("p", {}, t("As the cards lay, it happened to lose nothing.")),
    row(stepThrough(linkTo(place, why && play.card)), again({ play: place })),
    verdict && ownView(play),
  );
}

function outcomes({ contract, complete, tricks, score, claim, best_play: best, remarks }) {
  const taking = (counts) =>
    isSolo(counts)
      ? counted(
          "the declarer takes {declarer} trick and the other three {defence}.",
          "the declarer takes {declarer} tricks and the other three {defence}.",
          counts.declarer,
          counts,
        )
      : counted(
          "North-South take {ns} trick and East-West {ew}.",
          "North-South take {ns} tricks and East-West {ew}.",
          counts.ns,
          counts,
        );
  const line = (label, { tricks: n, score: scored }, said) =>
    h("p", {}, h("b", {}, label), " ", taking(n), " ", resultText(contract, said, scored));
  return [
    line(t("With best play throughout,"), best, remarks.best_play),
    complete && line(t("As played,"), { tricks, score }, remarks.result),
    claim && [
      line(t("The play stops early. As claimed,"), { tricks, score }, remarks.result),
      JSON.stringify(claim.best_play.tricks) !== JSON.stringify(tricks) &&
        line(t("With best play from there,"), claim.best_play, remarks.claim),
    ],
  ];
}

export function cardFindings(report, linkTo, again, seat) {
  const { plays, tricks } = report;
  const costliest = costliestPlace(report);
  return section(
    t("The verdict"),
    outcomes(report),
    h(
      "ul",
      { class: "findings" },
      plays.map(
        (play, place) =>
          isMarked(play) &&
          (!seat || play.player === seat) &&
          costlyCard(play, place, linkTo, place === costliest, again),
      ),
    ),
    plays.some((play) => kindOf(play) === "luck") &&
      note(
        t("Bad luck means that the card was about as good as any, on what its player could know."),
      ),
    isSolo(tricks) && note(soloCaveat()),
  );
}

const isColour = (call) => ["red", "black"].includes(call);
const callName = (call) => (isColour(call) ? colourName(call) : callLabel(call));

function onWhatWasKnown({ kind, advised, cost }) {
  if (kind === "good" || kind === "bad luck") return t("a sound bid");
  return t("{call} was better by about {cost}", { call: callName(advised), cost: number(cost, 1) });
}

function bidVerdict({ seat, call, scores, verdict }) {
  const net = ({ ns, ew }) => ("NS".includes(seat) ? ns - ew : ew - ns);
  const worth = Object.entries(scores).map(
    ([each, score]) => `${colourName(each)}\u00a0${net(score) > 0 ? "+" : ""}${points(net(score))}`,
  );
  return h(
    "tr",
    { class: verdict?.kind === "mistake" && "costly" },
    h("th", { scope: "row" }, seatName(seat), ": ", callName(call)),
    h("td", {}, worth.join(", ")),
    h("td", {}, worth.length === 1 ? t("forced") : verdict && onWhatWasKnown(verdict)),
  );
}

export const bidFindings = ({ bids }) =>
  bids.length > 0 &&
  section(
    t("The bids"),
    h(
      "table",
      { class: "sheet bids" },
      h("tr", {}, h("th", {}, t("Bid")), h("th", {}, t("Points for that side")), h("td")),
      bids.map(bidVerdict),
    ),
    note(t("The points are with all four hands seen. The verdict is on what the player knew.")),
  );
