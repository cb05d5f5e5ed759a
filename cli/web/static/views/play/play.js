// Play: a game against the computer. The server keeps it, and shows only South's cards.

import { address, remember, setting } from "../../address.js";
import { bidAdvice, callAdvice, cardAdvice } from "../../parts/advice.js";
import { call, jobs, pause } from "../../api.js";
import { auction, callChip, callLabel } from "../../parts/auction.js";
import { backs, fan } from "../../parts/cards.js";
import {
  announce,
  button,
  h,
  menu,
  note,
  paint,
  primary,
  problem,
  row,
  scrollToProblem,
  section,
  twoHalves,
} from "../../dom.js";
import { dutyText, refusalText } from "../../parts/duties.js";
import { contractName, outcomeText, scoreText } from "../../parts/results.js";
import { signalsMeaning } from "../../parts/signals.js";
import { banner, latestTrick, middle, plate, prompt, table, tallyOf } from "../../parts/table.js";
import { cardName, seatName, t } from "../../language/words.js";
import { lobby } from "./lobby.js";
import { scoreSheet } from "./score-sheet.js";

const MILLISECONDS_A_CARD = { calm: 650, quick: 250, instant: 0 };
const nameOf = (seat) => (seat === "S" ? t("You") : seatName(seat));

export function play(root, query, signal) {
  const id = query.get("id") ?? (query.has("new") ? null : setting.get("game"));
  if (!id) return lobby(root, signal);
  const path = `play/${encodeURIComponent(id)}`;
  const { felt, panel } = twoHalves(root);
  const [adviceBox, callsBox, sheetBox, tools] = [h("div"), h("div"), h("div"), h("section")];
  const duty = h("p", { class: "duty", role: "status" });
  panel.append(adviceBox, sheetBox, callsBox, tools);
  let pace = setting.get("pace") ?? "calm";
  let state, advice, failure;
  // How many of the bids have been turned up, while they are being shown in turn.
  let revealed = null;
  let [moving, lookingBack] = [false, false];

  function fail(error) {
    // Another window has moved first, so follow it.
    if (error.body.state) return proceed(async () => error.body.state);
    if (!state && error.status === 404) {
      if (setting.get("game") === id) setting.set("game", "");
      return lobby(root, signal, query.has("id") && error.message);
    }
    [failure, moving, advice] = [error.message, false, null];
    draw();
    return scrollToProblem();
  }
  const [run, think] = [jobs(signal, fail), jobs(signal, fail)];
  const wait = (cards, jobSignal) => pause(cards * (MILLISECONDS_A_CARD[pace] ?? 0), jobSignal);
  const advance = (jobSignal) => call(`${path}/advance`, { move: state.move }, jobSignal);

  const isAlone = () => "N" in state.standing;
  const actor = () => state.to_bid ?? state.to_play;
  const isNamingTrumps = () => state.legal_calls.length > 0 && !state.legal_calls.includes("pass");

  /** Make a move, and then let the computer play until it is the player's turn. */
  const proceed = (move) =>
    run(async (jobSignal) => {
      think(async () => {});
      [moving, advice, failure, lookingBack] = [true, null, null, false];
      const wasBidding = state?.phase === "bid";
      state = await move(jobSignal);
      if (wasBidding && state.contract) {
        for (revealed = 1; revealed <= state.contract.shown.length; revealed += 1) {
          draw();
          await wait(revealed < state.contract.shown.length ? 1.3 : 2.2, jobSignal);
        }
        revealed = null;
      }
      while (actor() && actor() !== "S") {
        draw();
        const finished = state.tricks.length && !state.trick.plays.length;
        [state] = await Promise.all([
          advance(jobSignal),
          wait(finished ? 2 : state.to_bid ? 1.5 : 1, jobSignal),
        ]);
      }
      moving = false;
      draw();
      const onTable = (state.trick.plays.length ? state.trick : state.tricks.at(-1))?.plays ?? [];
      const calls = state.to_bid ? state.calls : [];
      announce(
        [
          ...calls
            .slice(-3)
            .map(({ seat, call: said }) => `${nameOf(seat)}: ${Number(said) || t("Pass")}.`),
          ...onTable.map(({ seat, card }) => `${nameOf(seat)}: ${cardName(card)}.`),
          question(),
        ].join(" "),
      );
    });

  const load = () =>
    proceed(async (jobSignal) => {
      const loaded = await call(path, undefined, jobSignal);
      setting.set("game", id);
      remember("play", { id });
      return loaded;
    });

  function send(choice) {
    if (!moving)
      proceed((jobSignal) => call(`${path}/move`, { move: state.move, ...choice }, jobSignal));
  }
  const pick = (card) => send({ card });

  const askForHint = () =>
    think(async (jobSignal) => {
      [advice, failure] = ["thinking", null];
      draw();
      advice = await call(`${path}/hint`, {}, jobSignal);
      draw();
      announce(adviceBox.querySelector(".headline").textContent);
    });

  function victory() {
    if (state.winner && isAlone())
      return state.winner === "S"
        ? t("You have won!")
        : t("{seat} has won.", { seat: nameOf(state.winner) });
    if (state.winner)
      return state.winner === "NS"
        ? t("You and your partner have won!")
        : t("The opponents have won.");
    const { game_winner: winner } = state.sheet.at(-1);
    if (!winner) return "";
    return winner === "NS" ? t("That wins us a game.") : t("That wins them a game.");
  }

  function question() {
    if (revealed) return t("The bids are shown in turn.");
    if (state.to_bid && state.to_bid !== "S")
      return t("Waiting for {seat}.", { seat: nameOf(state.to_bid) });
    if (isNamingTrumps())
      return topBid()
        ? t("The contract is yours. Name trumps.")
        : t("Everyone passed, so you must take 4 tricks. Name trumps.");
    if (state.to_bid) return t("Pass, or bid the tricks that you will take.");
    if (state.phase === "bid") {
      return state.rules.includes("spel-colour=black")
        ? t("Pick a card to show: black bids spel, red passes.")
        : t("Pick a card to show: red bids spel, black passes.");
    }
    if (state.phase !== "play")
      return [
        outcomeText(state.contract, state.won),
        scoreText(state.sheet.at(-1).score, true),
        victory(),
      ]
        .join(" ")
        .trim();
    if (state.to_play !== "S") return t("{seat} to play.", { seat: nameOf(state.to_play) });
    return state.contract.mode === "nollspel"
      ? t("Your turn. Take as few tricks as you can.")
      : t("Your turn.");
  }

  const topBid = () => state.calls.findLast((each) => Number(each.call));

  function highestBid() {
    const best = topBid();
    const words = best
      ? [h("b", {}, best.call), t("Highest bid: {seat}", { seat: nameOf(best.seat) })]
      : state.calls.length < 4 && t("No bid yet");
    return h(
      "div",
      { class: "middle" },
      h("div", { class: "trick" }, h("p", { class: "stake" }, words)),
    );
  }

  function callButtons() {
    const choice = (each) =>
      button(callLabel(each), () => send({ call: each }), {
        "key": `call-${each}`,
        "class": ["button", "bid", each === advice?.call && "advised"],
        "data-call": each,
        "data-next": each === state.legal_calls[0],
      });
    return h(
      "div",
      { "class": "row calls", "role": "group", "aria-label": t("Bid") },
      !moving && state.legal_calls.map(choice),
    );
  }

  function centre(shown) {
    if (state.to_bid) return highestBid();
    if (revealed)
      return middle(
        { plays: shown },
        revealed === state.contract.shown.length && contractName(state.contract, nameOf),
      );
    return lookingBack ? middle(state.tricks.at(-1), t("Last trick")) : latestTrick(state, nameOf);
  }

  function actions() {
    if (state.phase === "bid" || state.phase === "play") {
      const lookBack = () => {
        lookingBack = !lookingBack;
        drawFelt();
      };
      return [
        button(t("Ask for a hint"), askForHint, { disabled: moving || Boolean(advice) }),
        button(t("Last trick"), lookBack, {
          "disabled": !state.tricks.length,
          "aria-pressed": String(lookingBack),
        }),
      ];
    }
    return [
      state.phase === "over"
        ? h(
            "a",
            { "class": "button primary", "href": "#/play?new=1", "data-next": true },
            t("New game"),
          )
        : primary(t("Next hand"), () => moving || proceed(advance)),
      h(
        "a",
        { class: "button", href: address("review", state.sheet.at(-1).moment) },
        t("Review this hand"),
      ),
    ];
  }

  function drawFelt() {
    const { contract, won } = state;
    const shown = contract?.shown.slice(0, revealed ?? 4) ?? [];
    const myTurn = !moving && state.legal.length > 0;
    const look = (card) => {
      if (!myTurn) return {};
      if (!state.legal.includes(card))
        return { marks: ["barred"], refuse: () => paint(duty, refusalText(card, state.barred)) };
      const advised = card === (advice?.best ?? advice?.show);
      return {
        pick,
        marks: [advised && "best"],
        badge: advised ? "" : undefined,
        says: advised && t("advised"),
      };
    };
    const lastCall = (by) => {
      const last = state.calls.findLast((each) => each.seat === by);
      return last && callChip(last.call);
    };
    const seat = (each) => [
      plate(each === "N" && !isAlone() ? t("North, partner") : nameOf(each), {
        active: !revealed && each === actor(),
        call: state.to_bid && lastCall(each),
        tally: contract && isAlone() && tallyOf(each, state.taken, contract),
        dealer: each === state.dealer,
        shown: shown.find((bid) => bid.seat === each),
      }),
      each === "S" ? fan(state.hand, look) : backs(state.counts[each]),
    ];
    const inPlay = contract && !revealed;
    paint(
      felt,
      banner(
        inPlay ? contractName(contract, nameOf) : t("Hand {n}", { n: state.number }),
        inPlay && !isAlone()
          ? [
              [t("We"), won.ns],
              [t("They"), won.ew],
            ]
          : [],
      ),
      table(seat, centre(shown), "own-hand"),
      prompt(question()),
      state.to_bid && callButtons(),
      row(actions()),
      duty,
    );
    paint(duty, myTurn && dutyText(state.barred));
  }

  function drawTools() {
    const choosePace = (chosen) => setting.set("pace", (pace = chosen));
    paint(
      tools,
      state && state.signals !== "none" && note(signalsMeaning(state.signals)),
      menu(
        t("Pace"),
        [
          ["calm", t("Calm")],
          ["quick", t("Quick")],
          ["instant", t("No pauses")],
        ],
        pace,
        choosePace,
      ),
      row(
        h("a", { class: "button", href: "#/play?new=1" }, t("New game")),
        state?.sheet.length > 0 &&
          h(
            "a",
            { class: "button", href: `/api/${path}/record`, download: "whist.pbn" },
            t("Download the record"),
          ),
      ),
    );
  }

  function adviceView() {
    if (advice.calls) return callAdvice(advice);
    return advice.call ? bidAdvice(advice) : cardAdvice(advice, isAlone());
  }

  let sheetDrawn;
  function draw() {
    if (state) drawFelt();
    paint(
      adviceBox,
      failure && section(null, problem(failure), row(button(t("Try again"), load))),
      advice === "thinking"
        ? section(null, h("p", { class: "headline waiting" }, t("Thinking…")))
        : advice && adviceView(),
    );
    paint(callsBox, auction(state?.calls, nameOf));
    // Drawn only when it changes, so that a card being played does not close an open menu.
    const sheet = JSON.stringify([state?.sheet.length, state?.standing]);
    if (sheet === sheetDrawn) return;
    sheetDrawn = sheet;
    paint(sheetBox, state && scoreSheet(state, nameOf));
    drawTools();
  }

  return load();
}
