// What a review found, in words.

import { h, link, note, section } from "../../dom.js";
import { colourName, counted, number, seatName, t } from "../../language/words.js";
import { chip, chips, withChips } from "../../parts/cards.js";
import { FIRST_REASONS, fold, paragraphs } from "../../parts/reasons.js";
import { isSolo, points, resultText, soloCaveat } from "../../parts/results.js";
import { kindOf, markIcon, verdictName } from "./chart.js";

/** The place of the card that the review's first lesson on the play is about, or -1. */
export const costliestPlace = ({ lessons }) => lessons.find(({ card }) => card)?.play ?? -1;

export const playText = (play, place) =>
  t("Trick {n}: {seat} played {card}.", {
    n: Math.floor(place / 4) + 1,
    seat: seatName(play.seat),
    card: chip(play.card),
  });

const stepThrough = (href) => link(t("Show it on the table"), href);

/** `linkTo(place, card)` leads to that moment, and with a card to its explanation. */
export const lessonPapers = ({ lessons }, linkTo) =>
  lessons.length > 0 &&
  h(
    "div",
    { class: "lessons" },
    lessons.map(({ headline, reasons, card, play }) =>
      h(
        "div",
        { class: "paper" },
        h("h2", {}, withChips(headline)),
        paragraphs(reasons),
        card && stepThrough(linkTo(play, card)),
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

function costlyCard(play, place, linkTo, isCostliest) {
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
      h("span", {}, playText(play, place), " ", t("Better: {cards}", { cards: chips(better) })),
    ),
    paragraphs([why.verdict, ...why.reasons]),
    stepThrough(linkTo(place, play.card)),
    verdict && ownView(play),
  );
}

function outcomes({ contract, complete, tricks, score, claim, best_play: best }) {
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
  const line = (label, counts, scored) =>
    h("p", {}, h("b", {}, label), " ", taking(counts), " ", resultText(contract, counts, scored));
  return [
    line(t("With best play throughout,"), best.tricks, best.score),
    complete && line(t("As played,"), tricks, score),
    claim && [
      line(t("The play stops early. As claimed,"), tricks, score),
      JSON.stringify(claim.best_play.tricks) !== JSON.stringify(tricks) &&
        line(t("With best play from there,"), claim.best_play.tricks, claim.best_play.score),
    ],
  ];
}

export function cardFindings(report, linkTo) {
  const { plays, tricks } = report;
  const costliest = costliestPlace(report);
  return section(
    t("The verdict"),
    outcomes(report),
    h(
      "ul",
      { class: "findings" },
      plays.map(
        (play, place) => play.lost > 0 && costlyCard(play, place, linkTo, place === costliest),
      ),
    ),
    plays.some((play) => kindOf(play) === "luck") &&
      note(
        t("Bad luck means that the card was about as good as any, on what its player could know."),
      ),
    isSolo(tricks) && note(soloCaveat()),
  );
}

function bidVerdict({ seat, call, points_lost: n, scores }) {
  const net = ({ ns, ew }) => ("NS".includes(seat) ? ns - ew : ew - ns);
  const worth = Object.entries(scores).map(
    ([each, score]) => `${colourName(each)}\u00a0${net(score) > 0 ? "+" : ""}${points(net(score))}`,
  );
  const cost = n ? counted("cost {n} point", "cost {n} points", n, { n }) : t("best");
  return h(
    "tr",
    { class: n > 0 && "costly" },
    h("th", { scope: "row" }, `${seatName(seat)}: ${colourName(call)}`),
    h("td", {}, worth.join(", ")),
    h("td", {}, worth.length === 1 ? t("forced") : cost),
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
    note(t("With all four hands seen, and best bids and best play after it.")),
  );
