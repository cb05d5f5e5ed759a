// The menus that say how a deal in Analyse is played.

import { h, menu, toggle } from "../../dom.js";
import { gameNamed, gameOptions, games } from "../../games.js";
import { ruleLabel, rulesIn, rulesText } from "../../parts/house-rules.js";
import { SEATS, SUITS, seatName, sideName, suitName, t } from "../../language/words.js";

const NONE = ["", "–"];
const RULES_OF_PLAY = ["head-trick", "must-trump", "break-trumps"];
const seats = () => SEATS.map((seat) => [seat, seatName(seat)]);
const suits = () => SUITS.map((suit) => [suit, suitName(suit)]);
const orNone = (options, chosen) => (chosen ? options : [NONE, ...options]);
const numbers = (low, high) =>
  Array.from({ length: high - low + 1 }, (_, above) => Array(2).fill(String(low + above)));

/** What is left of a setup when its game changes. */
export function startOf(game, { trump, leader }) {
  const cleared = {
    game,
    rules: "",
    mode: "spel",
    bidder: null,
    contract: null,
    signals: null,
    standing: null,
  };
  const has = gameNamed(game);
  if (has.is_solo) return { ...cleared, trump: trump ?? "S", bidder: leader ?? "S" };
  if (has.has_turn_up) return { ...cleared, trump: trump ?? "S" };
  return { ...cleared, trump: (has.has_declarer && trump) || null };
}

const leaderMenu = ({ leader }, change) =>
  menu(t("Leader"), seats(), leader, (seat) => change({ leader: seat }));

const modeFields = (now, change) => [
  menu(
    t("Mode"),
    [
      ["spel", "Spel"],
      ["nollspel", "Nollspel"],
    ],
    now.mode,
    (mode) => change({ mode, bidder: null }),
  ),
  leaderMenu(now, change),
  now.mode !== "nollspel" &&
    menu(t("Bidder"), [NONE, ...seats()], now.bidder, (seat) => change({ bidder: seat || null })),
];

const trumpFields = (now, change) => [
  menu(t("Trumps"), orNone(suits(), now.trump), now.trump, (trump) => change({ trump })),
  leaderMenu(now, change),
];

function contractFields(now, change, adjust, isEnding) {
  const [, level = "", doubling = ""] = now.contract?.match(/^(\d)[A-WYZ]+(X*)$/) ?? [];
  const parts = { level, doubling, trump: now.trump, bidder: now.bidder ?? "S" };
  function declare(changes) {
    const to = { ...parts, ...changes };
    const trump = to.trump || null;
    if (!to.level) return change({ contract: null, bidder: null, trump });
    const contract = `${to.level}${trump ?? "NT"}${to.doubling}`;
    // Neither the level nor a double changes the play.
    if (level && trump === now.trump && to.bidder === now.bidder)
      return adjust({ contract, bids: "", bidder: to.bidder });
    return change({ contract, trump, bidder: to.bidder, leader: null });
  }
  const part = (label, name, options) =>
    menu(label, options, parts[name], (value) => declare({ [name]: value }));
  return [
    menu(
      t("Vulnerable"),
      [
        ["None", t("Neither")],
        ["NS", sideName("ns")],
        ["EW", sideName("ew")],
        ["All", t("Both")],
      ],
      now.vulnerable,
      (vulnerable) => adjust({ vulnerable }),
    ),
    part(t("Level"), "level", [["", t("No contract")], ...numbers(1, 7)]),
    part(t("Trumps"), "trump", [["", t("no trumps")], ...suits()]),
    level && part(t("Declarer"), "bidder", seats()),
    level &&
      part(t("Doubled"), "doubling", [
        ["", t("no")],
        ["X", t("doubled")],
        ["XX", t("redoubled")],
      ]),
    menu(t("Dealer"), seats(), now.dealer ?? "N", (dealer) => adjust({ ...now, dealer })),
    (!level || isEnding) && leaderMenu(now, change),
  ];
}

function soloFields(now, change, adjust, isEnding) {
  const bid = now.contract?.match(/^\d+/)?.[0] ?? "";
  const rules = rulesIn(gameNamed(now.game), now.rules);
  const rule = (name) =>
    toggle(ruleLabel(name), rules[name] !== "no", (isOn) =>
      change({ rules: rulesText({ ...rules, [name]: isOn ? "yes" : "no" }) }),
    );
  return [
    menu(t("Declarer"), orNone(seats(), now.bidder), now.bidder, (bidder) =>
      change({ bidder, leader: null }),
    ),
    menu(t("Trumps"), orNone(suits(), now.trump), now.trump, (trump) =>
      change({ trump, contract: bid }),
    ),
    menu(t("Bid"), [NONE, ...numbers(4, 13)], bid, (contract) => adjust({ ...now, contract })),
    isEnding && leaderMenu(now, change),
    h("div", { class: "toggles" }, RULES_OF_PLAY.map(rule)),
  ];
}

function fieldsOf(game) {
  if (game.has_declarer) return game.is_solo ? soloFields : contractFields;
  return game.has_turn_up ? trumpFields : modeFields;
}

/** A deal from a file may have trumps, but name no game. */
export function gameOf({ game, trump }) {
  const named = gameNamed(game);
  return named === games[0] && trump ? games.find((each) => each.has_turn_up) : named;
}

/**
 * `now` is the setup with what the bids decided spelt out. `change` starts the play again with
 * some of it altered, and `adjust` keeps the cards played.
 */
export function settingsFields(now, isEnding, change, adjust) {
  const game = gameOf(now);
  return h(
    "div",
    { class: "fields" },
    menu(t("Game"), gameOptions(), game.name, (chosen) => change(startOf(chosen, now))),
    fieldsOf(game)(now, change, adjust, isEnding),
  );
}
