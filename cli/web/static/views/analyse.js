// Analyse: all four hands open, with every legal card's value on its face.

import { address, momentIn, remember } from "../address.js";
import { call, events, jobs, pause } from "../api.js";
import { chip, chips, fan, suitRows } from "../cards.js";
import {
  announce,
  button,
  h,
  menu,
  note,
  paint,
  problem,
  row,
  scrollToProblem,
  twoHalves,
} from "../dom.js";
import { banner, latestTrick, plate, table } from "../table.js";
import {
  SEATS,
  SUITS,
  contractName,
  gameOptions,
  scoreText,
  seatName,
  sideName,
  sideOf,
  suitName,
  t,
} from "../words.js";
import { dealEditor } from "./deal-editor.js";

const MILLISECONDS_A_CARD = 450;

export function analyse(root, query, signal) {
  if (!query.get("deal")) return dealEditor(root, query, signal);
  const { felt, panel } = twoHalves(root);
  const [verdict, steps, settings] = [h("section"), h("section"), h("section")];
  const [cloth, controls] = [h("div", { class: "cloth" }), h("div", { class: "row" })];
  felt.append(cloth, controls);
  panel.append(verdict, steps, settings);

  // `line` is every card chosen, and `at` how many of them are on the table.
  let { played: line, ...setup } = momentIn(query);
  let at = Math.max(
    0,
    Math.min(Number.parseInt(query.get("at") ?? line.length, 10) || 0, line.length),
  );
  let position, values, outcome, failure;
  let [playing, moving] = [false, false];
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
    [drawTable, drawVerdict, drawSteps, drawSettings].forEach((draw) => draw());
  }

  const moveTo = (place) =>
    run(async (jobSignal) => {
      [at, playing] = [place, false];
      await showPosition(jobSignal);
      if (!position.to_play) return;
      for await (const event of events("solve", moment(), jobSignal)) {
        if (event.event === "value") values[event.card] = event;
        else outcome = event;
        drawTable();
      }
      drawVerdict();
      announce(verdict.textContent);
    });

  function play(card) {
    if (moving) return;
    if (line[at] !== card) line = [...line.slice(0, at), card];
    moveTo(at + 1);
  }

  const playOut = () =>
    run(async (jobSignal) => {
      playing = true;
      drawVerdict();
      drawSteps();
      const best = await call("line", moment(), jobSignal);
      line = [...line.slice(0, at), ...best.line];
      while (at < line.length) {
        at += 1;
        playing = at < line.length;
        await showPosition(jobSignal);
        await pause(MILLISECONDS_A_CARD * (at % 4 ? 1 : 2), jobSignal);
      }
    });

  /** The setup with what the bids decided spelt out, so that a part of it can be changed. */
  function withoutBids() {
    const { mode, trump, leader, contract } = position ?? {};
    return { ...setup, mode, trump, leader, bidder: contract?.bidder, bids: "" };
  }

  function change(changes) {
    setup = { ...withoutBids(), ...changes };
    line = [];
    moveTo(0);
  }

  function look(card) {
    if (!position.legal.includes(card)) return {};
    const side = sideOf(position.to_play);
    const tricks = values[card]?.tricks[side];
    const best = outcome?.best?.includes(card);
    if (tricks === undefined)
      return { pick: play, badge: playing ? undefined : outcome ? "?" : "…", marks: ["open"] };
    const says =
      t("{side} take {n}", { side: sideName(side), n: tricks }) + (best ? `, ${t("best")}` : "");
    return { pick: play, badge: String(tricks), says, marks: [best && "best"] };
  }

  function drawTable() {
    const { hands, won, contract, to_play: toPlay } = position;
    const seat = (each) => [
      plate(seatName(each), { active: each === toPlay }),
      ("NS".includes(each) ? fan : suitRows)(hands[each], look),
    ];
    paint(
      cloth,
      banner(contractName(contract ?? position), [
        [sideName("ns"), won.ns],
        [sideName("ew"), won.ew],
      ]),
      table(seat, latestTrick(position), "open-hands"),
    );
  }

  const result = ({ ns, ew }) => t("North-South {ns}, East-West {ew}", { ns, ew });

  function drawVerdict() {
    if (failure)
      return paint(verdict, problem(failure), row(button(t("Try again"), () => moveTo(at))));
    if (!position.to_play) {
      return paint(
        verdict,
        h("h2", {}, t("The hand is over")),
        h("p", { class: "headline" }, result(position.won)),
        position.score && h("p", {}, scoreText(position.score)),
      );
    }
    const title = h("h2", {}, t("Tricks with best play"));
    if (playing)
      return paint(verdict, title, h("p", { class: "headline" }, t("Playing the best line…")));
    const legend = note(
      t(
        "{seat} to play. The number on a card is the tricks that {side} end with after it. A star marks the best.",
        { seat: seatName(position.to_play), side: sideName(sideOf(position.to_play)) },
      ),
    );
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
      h("p", { "class": "headline", "data-result": true }, result(outcome.tricks)),
      h(
        "p",
        {},
        outcome.best.length > 1 && outcome.best.length === position.legal.length
          ? t("Every card is as good.")
          : t("Best: {cards}", { cards: chips(outcome.best) }),
      ),
      outcome.score && h("p", {}, scoreText(outcome.score)),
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

  function drawSettings() {
    const { mode, trump, leader, contract } = position ?? setup;
    // A bridge board has trumps, but names no game.
    const classic = setup.game === "classic" || Boolean(trump);
    const seats = SEATS.map((seat) => [seat, seatName(seat)]);
    const link = (label, view, state) =>
      h("a", { class: "button", href: address(view, state) }, label);
    paint(
      settings,
      h(
        "div",
        { class: "fields" },
        menu(t("Game"), gameOptions(), classic ? "classic" : "swedish", (game) =>
          change({
            game,
            rules: "",
            mode: "spel",
            bidder: null,
            trump: game === "classic" ? (trump ?? "S") : null,
          }),
        ),
        classic
          ? menu(
              t("Trumps"),
              [...(trump ? [] : [["", "–"]]), ...SUITS.map((suit) => [suit, suitName(suit)])],
              trump,
              (suit) => change({ trump: suit }),
            )
          : menu(
              t("Mode"),
              [
                ["spel", "Spel"],
                ["nollspel", "Nollspel"],
              ],
              mode,
              (to) => change({ mode: to, bidder: null }),
            ),
        menu(t("Leader"), seats, leader, (seat) => change({ leader: seat })),
        !classic &&
          mode !== "nollspel" &&
          menu(t("Bidder"), [["", "–"], ...seats], contract?.bidder, (seat) =>
            change({ bidder: seat || null }),
          ),
      ),
      row(
        link(t("New deal"), "analyse"),
        link(t("Edit"), "analyse", { ...withoutBids(), deal: null, edit: setup.deal }),
        line.length > 0 && link(t("Review"), "review", { ...setup, played: line }),
      ),
    );
  }

  return moveTo(at);
}
