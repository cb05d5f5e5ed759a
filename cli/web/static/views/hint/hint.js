// Hint: following a game with real cards. The player sits South.

import { address, listIn, remember } from "../../address.js";
import { bidAdvice, cardAdvice, missingCards } from "../../parts/advice.js";
import { call, jobs } from "../../api.js";
import { deck, fan } from "../../parts/cards.js";
import {
  announce,
  button,
  h,
  note,
  paint,
  problem,
  row,
  scrollToProblem,
  section,
  twoHalves,
} from "../../dom.js";
import { gameNamed, games } from "../../games.js";
import { contractName, scoreText } from "../../parts/results.js";
import { signalsMeaning } from "../../parts/signals.js";
import { banner, latestTrick, middle, plate, prompt, table } from "../../parts/table.js";
import { counted, fromSouth, t } from "../../language/words.js";
import { hintSetup } from "./setup.js";

const NEXT_DEALER = { N: "E", E: "S", S: "W", W: "N" };

export function hint(root, query, signal) {
  if (!query.get("hand")) return hintSetup(root, query, signal);
  const { felt, panel } = twoHalves(root);
  const { game = games[0].name, rules = "", dealer = "E", us, them } = Object.fromEntries(query);
  const signals = query.get("signals");
  const setup = { game, rules, signals, dealer, us, them };
  const hasTurnUp = gameNamed(game).has_turn_up;
  const hand = listIn(query, "hand");
  const score = us || them ? { ns: Number(us ?? 0), ew: Number(them ?? 0) } : null;
  let taps = { bids: listIn(query, "bids"), played: listIn(query, "played") };
  let state, advice, failure, lastMap;
  let moving = false;
  const run = jobs(signal, (error) => {
    [failure, moving] = [error.message, false];
    draw();
    scrollToProblem();
  });

  /** A tap counts only once the server has accepted it. */
  const moveTo = (next) =>
    run(async (jobSignal) => {
      moving = true;
      const request = {
        game,
        rules,
        signals,
        dealer,
        score,
        seat: "S",
        hand: hand.join(" "),
        bids: next.bids.join(" "),
        played: next.played,
      };
      state = await call("seat", request, jobSignal);
      const keepsBidAdvice = state.to_bid && advice?.call;
      [taps, failure, moving, advice] = [next, null, false, keepsBidAdvice ? advice : null];
      remember("hint", { ...setup, hand, ...taps });
      draw();
      if (advice || !wantsAdvice()) return;
      advice = await call(state.to_bid ? "bid" : "hint", request, jobSignal);
      lastMap = advice.whereabouts && { hint: advice, plays: taps.played.length };
      draw();
      announce(panel.querySelector(".headline").textContent);
    });

  const wantsAdvice = () => (state.to_bid ? !hasTurnUp : state.to_play === "S");

  function tap(word) {
    if (moving) return;
    moveTo(
      state.to_bid
        ? { ...taps, bids: [...taps.bids, word] }
        : { ...taps, played: [...taps.played, word] },
    );
  }

  const undo = () =>
    moveTo(
      taps.played.length
        ? { ...taps, played: taps.played.slice(0, -1) }
        : { ...taps, bids: taps.bids.slice(0, -1) },
    );

  function question(actor) {
    if (!actor) return t("The hand is over");
    if (state.to_bid && hasTurnUp) return t("Tap the card that the dealer turned up.");
    if (actor === "S")
      return state.to_bid ? t("Tap the card that you show.") : t("Tap the card that you play.");
    const seat = fromSouth(actor);
    return state.to_bid
      ? t("{seat}: tap the card shown.", { seat })
      : t("{seat}: tap the card played.", { seat });
  }

  function drawFelt() {
    const actor = state.to_bid ?? state.to_play;
    const shown = state.contract?.shown ?? state.shown;
    const look = (card) => {
      if (!state.possible?.includes(card)) return { marks: ["barred"] };
      const advised = actor === "S" && card === (advice?.best ?? advice?.show);
      return {
        pick: tap,
        marks: [advised && "best"],
        badge: advised ? "" : undefined,
        says: advised && t("advised"),
      };
    };
    const seat = (each) =>
      plate(fromSouth(each), {
        active: each === actor,
        dealer: each === dealer,
        shown: shown.find((bid) => bid.seat === each),
      });
    const counts = state.won && [
      [t("We"), state.won.ns],
      [t("They"), state.won.ew],
    ];
    paint(
      felt,
      banner(
        state.contract ? contractName(state.contract, fromSouth) : t("Before the play"),
        counts ?? [],
      ),
      table(
        seat,
        state.contract
          ? latestTrick(state, fromSouth)
          : middle({ plays: shown.filter((bid) => bid.card) }),
        "compact",
      ),
      prompt(question(actor)),
      actor && (actor === "S" ? fan(state.hand ?? hand, look) : deck(look)),
      row(
        button(t("Undo"), undo, { disabled: !taps.bids.length }),
        state.to_bid &&
          !hasTurnUp && [
            button(t("Some black card"), () => tap("black")),
            button(t("Some red card"), () => tap("red")),
          ],
      ),
    );
  }

  function result() {
    if (state.to_bid || state.to_play) return null;
    const next = { game, rules, signals, dealer: NEXT_DEALER[dealer] };
    const total = score && { us: score.ns + state.score.ns, them: score.ew + state.score.ew };
    const winner = state.game_winner;
    const nextHand = address("hint", { ...next, ...total });
    const newGame = address("hint", { ...next, us: 0, them: 0 });
    return section(
      t("The hand is over"),
      h(
        "p",
        { class: "headline" },
        counted(
          "We took {ns} trick, and they {ew}.",
          "We took {ns} tricks, and they {ew}.",
          state.won.ns,
          state.won,
        ),
      ),
      state.score && h("p", {}, scoreText(state.score, true)),
      total && h("p", {}, t("We now have {us}, and they {them}.", total)),
      winner &&
        h(
          "p",
          {},
          winner === "NS" ? t("You and your partner have won!") : t("The opponents have won."),
        ),
      row(
        h(
          "a",
          { "class": "button primary", "href": winner ? newGame : nextHand, "data-next": true },
          winner ? t("New game") : t("Next hand"),
        ),
      ),
    );
  }

  function draw() {
    if (state) drawFelt();
    const map =
      lastMap &&
      lastMap.plays <= taps.played.length &&
      Object.entries(lastMap.hint.whereabouts).filter(([card]) => !taps.played.includes(card));
    paint(
      panel,
      failure &&
        section(null, problem(failure), state && row(button(t("Try again"), () => moveTo(taps)))),
      advice && (advice.call ? bidAdvice : cardAdvice)(advice),
      state &&
        !advice &&
        !failure &&
        (result() ??
          section(
            null,
            wantsAdvice()
              ? h("p", { class: "headline waiting" }, t("Thinking…"))
              : note(t("The advice comes when it is your turn.")),
          )),
      map && missingCards(Object.fromEntries(map), !advice),
      section(
        null,
        signals && note(signalsMeaning(signals)),
        row(
          h(
            "a",
            { class: "button", href: address("hint", { ...setup, picked: hand }) },
            t("Change the hand"),
          ),
          h(
            "a",
            { class: "button", href: address("hint", { game, rules, signals }) },
            t("New hand"),
          ),
        ),
      ),
    );
  }

  return moveTo(taps);
}
