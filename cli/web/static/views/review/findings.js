// What a review found, in words.

import { h, note, section } from "../../dom.js";
import { colourName, counted, number, seatName, t } from "../../language/words.js";
import { chip, chips } from "../../parts/cards.js";
import { isSolo, points, resultText, soloCaveat } from "../../parts/results.js";
import { kindOf, markIcon, verdictName } from "./chart.js";

/** The place of the card that cost most tricks, then points, then most by its player's own view. */
export function costliestPlace(plays) {
  const costs = ({ lost, points_lost: lostPoints, verdict }) => [
    lost,
    lostPoints ?? 0,
    verdict?.cost ?? 0,
  ];
  const byCost = (one, other) =>
    costs(other)
      .map((cost, at) => cost - costs(one)[at])
      .find(Boolean) ?? 0;
  return plays.indexOf(plays.filter((play) => play.lost).sort(byCost)[0]);
}

export const playText = (play, place) =>
  t("Trick {n}: {seat} played {card}.", {
    n: Math.floor(place / 4) + 1,
    seat: seatName(play.seat),
    card: chip(play.card),
  });

function costlyCard(play, place, href, isCostliest) {
  const { verdict } = play;
  return h(
    "li",
    { class: isCostliest && "costliest" },
    h(
      "a",
      { href },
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
        t("Tricks lost: {n}. Better: {cards}", { n: play.lost, cards: chips(play.better) }),
      ),
      verdict &&
        kindOf(play) !== "luck" &&
        h(
          "small",
          {},
          t(
            "Without seeing the other hands, {card} was better by an estimated {cost} ± {error} points.",
            {
              card: chip(verdict.advised),
              cost: number(verdict.cost, 1),
              error: number(2 * verdict.error, 1),
            },
          ),
        ),
    ),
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
  const costliest = costliestPlace(plays);
  return section(
    t("The verdict"),
    outcomes(report),
    h(
      "ul",
      { class: "findings" },
      plays.map(
        (play, place) =>
          play.lost > 0 && costlyCard(play, place, linkTo(place), place === costliest),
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
