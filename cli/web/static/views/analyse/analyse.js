// Analyse: all four hands open, with every legal card's value on its face.

import { NO_RESULT, address, momentIn, remember } from "../../address.js";
import { call, events, jobs, pause } from "../../api.js";
import { auction } from "../../parts/auction.js";
import { chip, chips, fan, suitRows } from "../../parts/cards.js";
import {
  announce,
  button,
  h,
  note,
  paint,
  problem,
  row,
  scrollToProblem,
  twoHalves,
} from "../../dom.js";
import { gameNamed } from "../../games.js";
import { dutyText, refusalText } from "../../parts/duties.js";
import {
  contractName,
  isSolo,
  resultText,
  sideCounts,
  soloCaveat,
  tricksText,
} from "../../parts/results.js";
import { banner, latestTrick, plate, table, tallyOf } from "../../parts/table.js";
import { SUITS, seatName, sideName, t } from "../../language/words.js";
import { settingsFields } from "./settings.js";
import { dealEditor } from "./deal-editor.js";
import { resultsTable } from "./results-table.js";

const MILLISECONDS_A_CARD = 450;

export function analyse(root, query, signal) {
  if (!query.get("deal")) return dealEditor(root, query, signal);
  const { felt, panel } = twoHalves(root);
  const [verdict, steps, settings] = [h("section"), h("section"), h("section")];
  const [cloth, controls] = [h("div", { class: "cloth" }), h("div", { class: "row" })];
  const [duty, results, calls] = [h("p", { class: "duty", role: "status" }), h("div"), h("div")];
  felt.append(cloth, controls, duty);
  panel.append(verdict, steps, results, settings, calls);

  // `line` is every card chosen, and `at` how many of them are on the table.
  let { played: line, ...setup } = momentIn(query);
  let at = Math.max(
    0,
    Math.min(Number.parseInt(query.get("at") ?? line.length, 10) || 0, line.length),
  );
  let position, values, outcome, failure;
  let [playing, moving] = [false, false];
  // The table of results, which lasts until what it is `about` changes.
  let found = {};
  let wantsTable = false;
  const run = jobs(signal, (error) => {
    [failure, playing, moving] = [error.message, false, false];
    drawVerdict();
    drawSteps();
    drawSettings();
    scrollToProblem();
  });
  const moment = () => ({ ...setup, played: line.slice(0, at) });

  async function showPosition(jobSignal) {
    moving = true;
    remember("analyse", { ...setup, played: line, at: at < line.length ? at : null });
    position = await call("position", moment(), jobSignal);
    [values, outcome, failure, moving] = [{}, null, null, false];
    const about = JSON.stringify([position.game, position.vulnerable, setup.rules, setup.dealer]);
    if (found.about !== about) found = { about, rows: {} };
    [drawTable, drawVerdict, drawSteps, drawSettings, drawResults].forEach((draw) => draw());
    paint(duty, dutyText(position.barred));
    paint(calls, position.contract?.name && auction(position.contract.calls));
  }

  async function solveCards(jobSignal) {
    for await (const event of events("solve", moment(), jobSignal)) {
      if (event.event === "value") values[event.card] = event;
      else outcome = event;
      drawTable();
    }
    drawVerdict();
    announce(verdict.textContent);
  }

  const game = () => gameNamed(position?.game);
  // Where each plays alone the table takes far longer, so it waits to be asked for.
  const showsTable = () => game().has_declarer && (!game().is_solo || wantsTable);

  async function solveTable(jobSignal) {
    if (!showsTable() || found.end) return;
    for await (const event of events("table", moment(), jobSignal)) {
      if (event.event === "strain") found.rows[event.strain] = event.tricks;
      else found.end = event;
      drawResults();
    }
  }

  const moveTo = (place) =>
    run(async (jobSignal) => {
      [at, playing] = [place, false];
      await showPosition(jobSignal);
      if (position.to_play) await solveCards(jobSignal);
      await solveTable(jobSignal);
    });

  function branch(cards) {
    line = [...line.slice(0, at), ...cards];
    Object.assign(setup, NO_RESULT);
  }

  function play(card) {
    if (moving) return;
    if (line[at] !== card) branch([card]);
    moveTo(at + 1);
  }

  const playOut = () =>
    run(async (jobSignal) => {
      playing = true;
      drawVerdict();
      drawSteps();
      const best = await call("line", moment(), jobSignal);
      branch(best.line);
      while (at < line.length) {
        at += 1;
        playing = at < line.length;
        await showPosition(jobSignal);
        await pause(MILLISECONDS_A_CARD * (at % 4 ? 1 : 2), jobSignal);
      }
      await solveTable(jobSignal);
    });

  /** The setup with what the bids decided spelt out, so that a part of it can be changed. */
  function withoutBids() {
    if (!position) return { ...setup, bids: "" };
    const { mode, trump, leader, contract, vulnerable } = position;
    const named = contract?.is_played ? contract.name : null;
    const spelt = { mode, trump, leader, bidder: contract?.bidder, contract: named, bids: "" };
    return { ...setup, ...spelt, vulnerable: vulnerable ?? setup.vulnerable };
  }

  function change(changes) {
    setup = { ...withoutBids(), ...NO_RESULT, ...changes };
    line = [];
    moveTo(0);
  }

  function adjust(changes) {
    setup = { ...setup, ...changes };
    moveTo(at);
  }

  function look(card) {
    const { barred, legal, sides, to_play: toPlay } = position;
    if (card in barred) return { refuse: () => paint(duty, refusalText(card, barred)) };
    if (!legal.includes(card)) return {};
    const side = isSolo(position.won) ? "declarer" : sides[toPlay];
    const n = values[card]?.tricks[side];
    const best = outcome?.best?.includes(card);
    if (n === undefined)
      return { pick: play, badge: playing ? undefined : outcome ? "?" : "…", marks: ["open"] };
    const takes = isSolo(position.won)
      ? t("the declarer takes {n}", { n })
      : t("{side} take {n}", { side: sideName(side), n });
    const says = takes + (best ? `, ${t("best")}` : "");
    return { pick: play, badge: String(n), says, marks: [best && "best"] };
  }

  function drawTable() {
    const { hands, won, taken, contract, to_play: toPlay } = position;
    const roles = contract?.name && {
      [contract.bidder]: t("declarer"),
      [contract.dummy]: t("dummy"),
    };
    const seat = (each) => [
      plate(seatName(each), {
        active: each === toPlay,
        role: roles?.[each],
        tally: isSolo(won) && tallyOf(each, taken, contract),
      }),
      ("NS".includes(each) ? fan : suitRows)(hands[each], look),
    ];
    paint(
      cloth,
      banner(contractName(contract ?? position), sideCounts(won)),
      table(seat, latestTrick(position), "open-hands"),
    );
  }

  function result(tricks, score) {
    const text = resultText(position.contract, tricks, score);
    return text && h("p", { "data-score": true }, text);
  }

  function legendText() {
    const seat = seatName(position.to_play);
    if (!isSolo(position.won)) {
      return t(
        "{seat} to play. The number on a card is the tricks that {side} end with after it. A star marks the best.",
        { seat, side: sideName(position.sides[position.to_play]) },
      );
    }
    const numbers = t(
      "{seat} to play, counter-clockwise. The number on a card is the tricks that the declarer ends with after it. A star marks the best for its player's side.",
      { seat },
    );
    return `${numbers} ${soloCaveat()}`;
  }

  function drawVerdict() {
    if (failure)
      return paint(verdict, problem(failure), row(button(t("Try again"), () => moveTo(at))));
    if (!position.to_play) {
      return paint(
        verdict,
        h("h2", {}, t("The hand is over")),
        h("p", { class: "headline" }, tricksText(position.won)),
        result(position.won, position.score),
      );
    }
    const title = h("h2", {}, t("Tricks with best play"));
    if (playing)
      return paint(verdict, title, h("p", { class: "headline" }, t("Playing the best line…")));
    const legend = note(legendText());
    if (!outcome)
      return paint(verdict, title, h("p", { class: "headline waiting" }, t("Searching…")), legend);
    if (outcome.event === "stopped") {
      return paint(
        verdict,
        title,
        problem(t("The search ran out of time. The numbers shown are proved.")),
        legend,
      );
    }
    return paint(
      verdict,
      title,
      h("p", { "class": "headline", "data-result": true }, tricksText(outcome.tricks)),
      h(
        "p",
        {},
        outcome.best.length > 1 && outcome.best.length === position.legal.length
          ? t("Every card is as good.")
          : t("Best: {cards}", { cards: chips(outcome.best) }),
      ),
      result(outcome.tricks, outcome.score),
      legend,
    );
  }

  function drawSteps() {
    const step = (sign, label, place) =>
      button(sign, () => moveTo(place), {
        "class": "button step",
        "aria-label": label,
        "title": label,
        "disabled": place === at || place < 0 || place > line.length,
      });
    const played = (card, place) =>
      h(
        "button",
        {
          type: "button",
          class: place >= at && "ahead",
          key: `line-${place}`,
          onclick: () => moveTo(place + 1),
        },
        chip(card),
      );
    const tricks = Array.from({ length: Math.ceil(line.length / 4) }, (_, trick) =>
      h(
        "li",
        {},
        line.slice(4 * trick, 4 * trick + 4).map((card, place) => played(card, 4 * trick + place)),
      ),
    );
    paint(controls, [
      step("«", t("To the start"), 0),
      step("‹", t("Back"), at - 1),
      step("›", t("Forward"), at + 1),
      step("»", t("To the end"), line.length),
      playing
        ? button(t("Stop"), () => moveTo(at), { key: "best" })
        : button(t("Play best"), playOut, { key: "best", disabled: !position?.to_play }),
    ]);
    paint(steps, line.length > 0 && h("ol", { class: "line" }, tricks));
  }

  function drawResults() {
    const { contract } = position;
    const declare = (named, trump, bidder) =>
      change({ contract: named, trump, bidder, leader: null });
    if (game().has_declarer && !game().is_solo) {
      const choose = (strain, seat, tricks) =>
        declare(`${Math.max(tricks - 6, 1)}${strain}`, strain === "NT" ? null : strain, seat);
      return paint(results, resultsTable(["NT", ...SUITS], found, contract ?? {}, choose, declare));
    }
    const choose = (suit, seat) => declare(String(contract.tricks_bid ?? ""), suit, seat);
    return paint(results, showsTable() && resultsTable(SUITS, found, contract, choose));
  }

  function drawSettings() {
    const now = { ...withoutBids(), game: position?.game ?? setup.game };
    const isEnding = position?.length < 13;
    const askForTable = () => {
      wantsTable = true;
      moveTo(at);
    };
    const link = (label, view, state) =>
      h("a", { class: "button", href: address(view, state) }, label);
    paint(
      settings,
      settingsFields(now, isEnding, change, adjust),
      row(
        link(t("New deal"), "analyse"),
        link(t("Edit"), "analyse", {
          ...withoutBids(),
          deal: null,
          ...NO_RESULT,
          edit: setup.deal,
        }),
        line.length > 0 && link(t("Review"), "review", { ...setup, played: line }),
        game().is_solo && !wantsTable && button(t("Compare all trumps"), askForTable),
      ),
    );
  }

  return moveTo(at);
}
