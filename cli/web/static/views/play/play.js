// Play: a game against the computer. The server keeps it, and shows only South's cards.

import { address } from "../../address.js";
import { call, door, pause } from "../../api.js";
import { button, h, link, menu, note, primary, row, section, waiting } from "../../dom.js";
import { forget, keep, keepText, kept, keptText } from "../../frame/storage.js";
import { t } from "../../language/words.js";
import { adviceDetails, adviceHeadline, advised, learning } from "../../parts/advice.js";
import { auction, callChip, callLabel } from "../../parts/auction.js";
import { backs, fan, playable } from "../../parts/cards.js";
import { barredLook, dutyText } from "../../parts/duties.js";
import { contractName, points } from "../../parts/results.js";
import { signalsMeaning } from "../../parts/signals.js";
import {
  banner,
  latestTrick,
  middle,
  ours,
  plate,
  table,
  tally,
  tallyOf,
} from "../../parts/table.js";
import { lobby } from "./lobby.js";
import { isAlone, nameOf, onTheTable, question, topBid } from "./narration.js";
import { onNewsFromOtherTabs, tellOtherTabs } from "./other-tabs.js";
import { SOLO_COLUMNS, scoreSheet } from "./score-sheet.js";

const MILLISECONDS_A_CARD = { calm: 650, quick: 250, instant: 0 };
// The computer takes its time, so its moves are late only after this long.
const PATIENCE = [3000, 6000];

const pace = () => keptText("pace") ?? "calm";
const wait = (cards, signal) => pause(cards * (MILLISECONDS_A_CARD[pace()] ?? 0), signal);
const pathOf = (id) => `play/${encodeURIComponent(id)}`;
const actorIn = (state) => state.to_bid ?? state.to_play;
const isComputers = (state) => ![null, "S"].includes(actorIn(state));

/** A move names the state that it follows, so one that has arrived before is not made again. */
async function post({ id, move, version }, route, choice, signal) {
  const body = { move, version, ...choice };
  const state = await call(`${pathOf(id)}/${route}`, body, signal).catch((error) => {
    if (error.body?.state) return error.body.state;
    throw error;
  });
  tellOtherTabs(id);
  return state;
}

/** Take back the move that was sent `after` that state, if it has arrived. */
async function withdraw(after, signal) {
  const state = await call(pathOf(after.id), undefined, signal);
  return state.move === after.move + 1 && state.can_undo ? post(state, "undo", {}, signal) : state;
}

function score(state) {
  const bySeat = () => SOLO_COLUMNS.map((seat) => [nameOf(seat), points(state.standing[seat])]);
  return tally(t("Score"), isAlone(state) ? bySeat() : ours(state.standing));
}

function highestBid(state) {
  const best = topBid(state);
  const words = best
    ? [h("b", {}, best.call), t("Highest bid: {seat}", { seat: nameOf(best.seat) })]
    : state.calls.length < 4 && t("No bid yet");
  return h("div", { class: "middle" }, h("p", { class: "stake" }, words));
}

// What is shown is the game's `state`, with `revealed` bids while they are turned up in turn.
function atTheTable(stage) {
  const { work } = stage;

  /**
   * A tap is kept until the server has answered, so that a reload sends it again. So is the wish
   * to take it back, which has no `choice`.
   */
  async function deliver(state, choice, signal) {
    const { id, move, version } = state;
    keep(`unsent ${id}`, { after: { id, move, version }, choice });
    try {
      const next = await (choice ? post(state, "move", choice, signal) : withdraw(state, signal));
      forget(`unsent ${id}`);
      return next;
    } catch (error) {
      if (error.mayPass === false) forget(`unsent ${id}`);
      throw error;
    }
  }

  async function load(signal) {
    const { id } = work.values;
    const unsent = kept(`unsent ${id}`);
    return {
      state: await (unsent
        ? deliver(unsent.after, unsent.choice, signal)
        : call(pathOf(id), undefined, signal)),
    };
  }

  function takeBackWaiting() {
    const { state } = stage.shown;
    stage.send(async (signal) => ({ state: await deliver(state, null, signal) }));
  }

  /** The game has changed elsewhere. A card that is unsent there is not this tab's to send. */
  function watch() {
    if (stage.pending) return stage.refresh();
    return stage.send(async (signal) => ({
      state: await call(pathOf(work.values.id), undefined, signal),
      isWatched: true,
    }));
  }

  /** Another device sends no news. If the server cannot be asked, the next move finds out. */
  async function catchUp() {
    const { shown } = stage;
    if (!shown || document.hidden) return;
    const now = await call(pathOf(shown.state.id)).catch(() => shown.state);
    if (now.version !== shown.state.version && stage.shown === shown && !stage.isHeldUp()) watch();
  }

  onNewsFromOtherTabs(stage, (id) => id === work.values.id && watch());
  stage.listen("focus", catchUp);
  stage.listen("visibilitychange", catchUp);

  const choose = (kind) =>
    stage.move((choice) => {
      const { state } = stage.shown;
      stage.send(async (signal) => {
        const next = await deliver(state, { [kind]: choice }, signal);
        return { state: next, revealed: !state.contract && next.contract?.shown.length ? 1 : 0 };
      });
    });
  const [pick, bid] = [choose("card"), choose("call")];

  const request = (route, choice = {}) =>
    stage.move(() => {
      const { state } = stage.shown;
      stage.send(async (signal) => ({ state: await post(state, route, choice, signal) }));
    });

  /** Nothing on the table shows that one seat is forgotten, so it is said. */
  const forgetSeat = stage.move((seat) => {
    const { state } = stage.shown;
    stage.send(async (signal) => ({
      state: await post(state, "forget", { seat }, signal),
      forgot: seat,
    }));
  });

  /** Turn up the bids, and let the computer move. */
  async function proceed(shown, signal) {
    const { state } = shown;
    while (shown.revealed) {
      const isLast = shown.revealed === state.contract.shown.length;
      await wait(isLast ? 2.2 : 1.3, signal);
      shown.revealed = isLast ? 0 : shown.revealed + 1;
      stage.draw();
    }
    if (!isComputers(state)) return;
    // The tab that made the last move asks for the next, unless it has been closed.
    if (shown.isWatched) await pause(PATIENCE[0], signal);
    const cards = state.tricks.length && !state.trick.plays.length ? 2 : state.to_bid ? 1.5 : 1;
    stage.send(async (moveSignal) => {
      const [next] = await Promise.all([
        post(state, "advance", {}, moveSignal),
        wait(cards, moveSignal),
      ]);
      return { state: next };
    }, PATIENCE);
  }

  const askForHint = stage.move(() => {
    const { shown } = stage;
    stage.think(async (signal) => {
      shown.isThinking = true;
      try {
        shown.advice = await call(`${pathOf(shown.state.id)}/hint`, {}, signal);
      } finally {
        shown.isThinking = false;
      }
    });
  });

  const isMyTurn = ({ state, revealed }) =>
    !revealed && state.legal.length + state.legal_calls.length > 0;

  function callButtons({ state, advice }) {
    const choice = (each) =>
      button(callLabel(each), () => bid(each), {
        "key": each,
        "class": [
          "button",
          "bid",
          each === advice?.call && "advised",
          each === stage.pending && "pending",
        ],
        "data-call": each,
        "data-next": each === state.legal_calls[0],
      });
    return h(
      "div",
      { "class": "calls", "role": "group", "aria-label": t("Bid") },
      state.legal_calls.map(choice),
    );
  }

  function centre({ state, revealed, isLookingBack }) {
    if (state.to_bid) return highestBid(state);
    if (revealed) {
      const { shown } = state.contract;
      return middle(
        { plays: shown.slice(0, revealed) },
        revealed === shown.length && contractName(state.contract, nameOf),
      );
    }
    return isLookingBack
      ? middle(state.tricks.at(-1), t("Last trick"))
      : latestTrick(state, nameOf);
  }

  function felt(shown) {
    const { state, revealed, advice } = shown;
    const { contract } = state;
    const look = (card) => {
      if (!isMyTurn(shown) || state.to_bid) return {};
      if (state.legal.includes(card)) return playable(card, pick, stage, advised(advice));
      return barredLook(card, state.barred, stage);
    };
    const lastCall = (by) => state.calls.findLast((each) => each.seat === by)?.call;
    const seat = (each) => [
      plate(each === "N" && !isAlone(state) ? t("North, partner") : nameOf(each), {
        active: !revealed && each === actorIn(state),
        call: state.to_bid && lastCall(each) && callChip(lastCall(each)),
        tally: contract && isAlone(state) && tallyOf(each, state.taken, contract),
        dealer: each === state.dealer,
        shown: contract?.shown.slice(0, revealed || 4).find((own) => own.seat === each),
      }),
      each !== "S" && backs(state.counts[each]),
    ];
    const inPlay = contract && !revealed;
    return [
      banner(
        inPlay ? contractName(contract, nameOf) : t("Hand {n}", { n: state.number }),
        [inPlay && !isAlone(state) && tally(t("Tricks"), ours(state.won)), score(state)],
        state.games_to_win > 1 && state.games,
      ),
      table(seat, centre(shown), "own-hand"),
      state.to_bid && callButtons(shown),
      fan(state.hand, look),
    ];
  }

  function say(shown) {
    const { state, revealed, advice, isThinking, forgot } = shown;
    const aside = forgot
      ? t("Forgotten: {seat}", { seat: nameOf(forgot) })
      : isMyTurn(shown) && dutyText(state.barred, true);
    return [
      h("p", { class: "prompt" }, revealed ? t("The bids are shown in turn.") : question(state)),
      isThinking ? waiting(t("Thinking…")) : advice ? adviceHeadline(advice) : aside && note(aside),
    ];
  }

  const newGame = (make = button) => make(t("New game"), () => work.begin({ screen: "entry" }));

  function actions(shown) {
    const { state, advice, isThinking, isLookingBack } = shown;
    if (state.phase === "over" || state.phase === "hand-over") {
      return [
        link(t("Review this hand"), address("review", { ...state.sheet.at(-1).moment, seat: "S" })),
        state.phase === "over" ? newGame(primary) : primary(t("Next hand"), request("advance")),
      ];
    }
    const lookBack = () => {
      shown.isLookingBack = !isLookingBack;
      stage.draw();
    };
    return [
      button(t("Last trick"), lookBack, {
        "disabled": !state.tricks.length,
        "aria-pressed": String(Boolean(isLookingBack)),
      }),
      button(t("Ask for a hint"), askForHint, {
        disabled: !isMyTurn(shown) || Boolean(advice || isThinking),
      }),
    ];
  }

  function tools({ id, signals, sheet }) {
    const paces = [
      ["calm", t("Calm")],
      ["quick", t("Quick")],
      ["instant", t("No pauses")],
    ];
    return section(
      t("This game"),
      signals !== "none" && note(signalsMeaning(signals)),
      menu(t("Pace"), paces, pace(), (chosen) => keepText("pace", chosen)),
      row(
        newGame(),
        sheet.length > 0 &&
          h(
            "a",
            { class: "button", ...door.linkTo(`${pathOf(id)}/record`, "whist.pbn") },
            t("Download the record"),
          ),
        door.exportGame && button(t("Export the game"), () => door.exportGame(id)),
      ),
    );
  }

  function draw(shown) {
    if (!shown) return { actions: newGame(), steps: {} };
    const { state, advice, revealed } = shown;
    const isMine = !revealed && !isComputers(state);
    const isWaiting = stage.isHeldUp() && Boolean(kept(`unsent ${state.id}`)?.choice);
    return {
      felt: felt(shown),
      say: say(shown),
      heard: isMine && onTheTable(state),
      panel: [
        advice && adviceDetails(advice, isAlone(state)),
        scoreSheet(state, nameOf),
        auction(state.calls, nameOf),
        learning(state.earlier_hands, [..."WNES"], nameOf, isMine && forgetSeat),
        tools(state),
      ],
      actions: actions(shown),
      steps: {
        undo: isWaiting ? takeBackWaiting : isMine && state.can_undo && request("undo"),
        redo: !isWaiting && isMine && state.can_redo && request("redo"),
      },
    };
  }

  return { ask: load, follow: proceed, draw, rules: () => stage.shown?.state };
}

export const play = {
  title: () => t("Play"),
  isReady: ({ id }) => Boolean(id),
  screens: { entry: lobby, main: atTheTable },
};
