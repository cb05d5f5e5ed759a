// Review: where the tricks of a played hand went.

import { address, go, momentIn, remember } from "../../address.js";
import { events, jobs } from "../../api.js";
import { auction } from "../../parts/auction.js";
import { chip, chips } from "../../parts/cards.js";
import { announce, button, h, note, paint, problem, row, section, twoHalves } from "../../dom.js";
import { gameNamed } from "../../games.js";
import { contractName, isSolo, resultText, sideCounts, soloCaveat } from "../../parts/results.js";
import { signalsMenu } from "../../parts/signals.js";
import { sourceForm } from "../../parts/source.js";
import { banner } from "../../parts/table.js";
import { counted, number, seatLetter, seatName, t } from "../../language/words.js";
import { chartTitle, kindOf, markIcon, reviewChart, verdictName } from "./chart.js";

function chooseRecord(felt, panel, signal) {
  paint(
    felt,
    h(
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
  );
  paint(
    panel,
    section(
      t("Review a hand"),
      sourceForm(signal, (moment) => go("review", moment), { needsPlay: true }),
    ),
  );
}

function costlyCard(play, place, href) {
  const { verdict } = play;
  return h(
    "li",
    {},
    h(
      "a",
      { href },
      h("strong", {}, markIcon(kindOf(play)), verdictName(play)),
      h(
        "span",
        {},
        t("Trick {n}: {seat} played {card}.", {
          n: Math.floor(place / 4) + 1,
          seat: seatName(play.seat),
          card: chip(play.card),
        }),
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

function trickList(plays, linkTo) {
  const card = (play, place) =>
    h(
      "a",
      { href: linkTo(place), class: play.lost > 0 && "costly" },
      h("small", {}, seatLetter(play.seat)),
      chip(play.card),
      play.lost > 0 && markIcon(kindOf(play)),
    );
  return h(
    "ol",
    { class: "tricks" },
    Array.from({ length: Math.ceil(plays.length / 4) }, (_, trick) =>
      h(
        "li",
        {},
        plays.slice(4 * trick, 4 * trick + 4).map((play, place) => card(play, 4 * trick + place)),
      ),
    ),
  );
}

/** Where there is a declarer, the chart is about that side. */
function sideToFollow({ tricks, contract }) {
  if (isSolo(tricks)) return "declarer";
  return contract?.name && "EW".includes(contract.bidder) ? "ew" : "ns";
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
  const line = (label, counts, points) =>
    h("p", {}, h("b", {}, label), " ", taking(counts), " ", resultText(contract, counts, points));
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

export function review(root, query, signal) {
  const { felt, panel } = twoHalves(root);
  if (!query.get("deal")) return chooseRecord(felt, panel, signal);
  const moment = momentIn(query);
  const linkTo = (place) => address("analyse", { ...moment, at: place });
  const bar = h("progress", { "max": 1, "aria-label": t("Reviewing…") });
  const [status, findings] = [h("div"), h("div")];
  panel.append(
    status,
    findings,
    section(
      null,
      signalsMenu(gameNamed(moment.game), moment.signals, chooseSignals),
      row(h("a", { class: "button", href: address("review") }, t("Another record"))),
    ),
  );
  const run = jobs(signal, (error) =>
    paint(status, section(null, problem(error.message), row(button(t("Try again"), start)))),
  );

  function chooseSignals(signals) {
    remember("review", Object.assign(moment, { signals }));
    start();
  }

  function draw(report) {
    const { plays, tricks, contract } = report;
    const side = sideToFollow(report);
    const costly = plays
      .map((play, place) => play.lost > 0 && costlyCard(play, place, linkTo(place)))
      .filter(Boolean);
    const kinds = new Map(
      plays.filter((play) => play.lost).map((play) => [verdictName(play), kindOf(play)]),
    );
    paint(
      felt,
      banner(
        contractName(contract ?? { ...report, game: moment.game }),
        report.complete || report.claim ? sideCounts(tricks) : [],
      ),
      h(
        "figure",
        { class: "paper" },
        h("figcaption", {}, chartTitle(side)),
        reviewChart(report, side, linkTo, Math.max(felt.clientWidth - 70, 300)),
        h(
          "p",
          { class: "legend" },
          [...kinds].map(([name, kind]) => h("span", {}, markIcon(kind), name)),
          h("span", {}, t("Click a card to analyse that moment.")),
        ),
      ),
      h("div", { class: "paper" }, trickList(plays, linkTo)),
    );
    paint(
      findings,
      section(
        t("The verdict"),
        h(
          "p",
          { class: "headline" },
          costly.length
            ? t("Cards that cost tricks: {n}", { n: costly.length })
            : t("No card cost a trick."),
        ),
        outcomes(report),
        h("ul", { class: "findings" }, costly),
        plays.some((play) => kindOf(play) === "luck") &&
          note(
            t(
              "Bad luck means that the card was about as good as any, on what its player could know.",
            ),
          ),
        isSolo(tricks) && note(soloCaveat()),
      ),
      contract?.name && auction(contract.calls),
    );
  }

  function start() {
    return run(async (jobSignal) => {
      paint(status, section(null, h("p", { class: "headline waiting" }, t("Reviewing…")), bar));
      for await (const event of events("review", moment, jobSignal)) {
        if (event.event === "progress") bar.value = event.share;
        if (event.plays) draw(event);
        if (event.event === "done") paint(status);
        if (event.event === "stopped")
          paint(status, section(null, problem(t("The review ran out of time."))));
      }
      announce(panel.querySelector(".headline")?.textContent ?? "");
    });
  }

  return start();
}
