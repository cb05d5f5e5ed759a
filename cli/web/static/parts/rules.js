// The dialog that teaches the rules, with the house rules that are in force.

import { h, showDialog } from "../dom.js";
import { gameNamed, games } from "../games.js";
import { colourName, t } from "../language/words.js";
import { rulesInForce } from "./house-rules.js";

const tricks = () => [
  t("Tricks"),
  t(
    "In whist and bridge, you and the player opposite are partners. Everyone gets 13 cards. Play goes clockwise, and you must follow suit if you can. The highest card of the suit led wins the trick, ace high, and the winner leads next.",
  ),
];

function swedish(rules) {
  const bids = colourName(rules["spel-colour"]);
  const passes = colourName(rules["spel-colour"] === "red" ? "black" : "red");
  const lead = {
    "bidders-right": t("In spel the bidder's right leads, and in nollspel the dealer's left."),
    "bidders-left": t("In spel the bidder's left leads, and in nollspel the dealer's left."),
  };
  return [
    [
      t("Bidding in Swedish whist"),
      t(
        "Everyone secretly picks a card, and they are shown in turn from the dealer's left. A {passes} card passes. The first {bids} one makes the hand a spel. Four passes make it a nollspel. You keep the card.",
        { bids, passes },
      ),
      lead[rules["spel-lead"]] ?? t("The dealer's left leads."),
    ],
    [
      "Spel",
      t(
        "Take as many tricks as you can. The bidder's side scores 1 for each trick over six. If it takes six or fewer, the other side scores {rate} for each of its tricks over six.",
        { rate: rules["defeat-rate"] },
      ),
    ],
    [
      "Nollspel",
      t(
        "Take as few tricks as you can. The side with fewer than seven scores 1 for each trick short of seven. The first side to {n} points wins the game.",
        { n: rules["game-to"] },
      ),
    ],
  ];
}

const classic = (rules) => [
  [
    t("Classic whist"),
    t(
      "There is no bidding. The dealer's last card is turned up, and its suit is trumps, which beat every other suit. Each trick over {book} scores 1. A game is {n} points, and two games win the rubber.",
      { book: rules.book, n: rules["game-to"] },
    ),
    rules.honours === "yes" &&
      t(
        "The ace, king, queen and jack of trumps are honours. A side dealt all four scores 4, and three score 2. Tricks count first, and a side one point from game counts no honours.",
      ),
  ],
];

const bridge = () => [
  [
    "Bridge",
    t(
      "An auction fixes the contract: a level from 1 to 7, a trump suit or no trumps, and the declarer, who needs six tricks more than the level. The player on the declarer's left leads. The declarer's partner is dummy, whose cards lie face up for the declarer to play. Doubles and vulnerability raise the stakes. Par is the result if everyone bids and plays with all cards seen. Here you can analyse and review bridge, but not bid it.",
    ),
  ],
];

const batak = (rules) => [
  [
    t("Bidding in Batak"),
    t(
      "Everyone plays for themselves, and turns go counter-clockwise. From the dealer's right, pass for good or bid a higher number of tricks, from 5 to 13. If all pass, the first player must take 4. The highest bidder is the declarer, names trumps and leads.",
    ),
  ],
  [
    t("Playing Batak"),
    rules["head-trick"] === "no"
      ? t("Follow suit if you can.")
      : t("Follow suit, and beat the highest card if you can, unless the trick has been trumped."),
    rules["must-trump"] === "no"
      ? t("If you cannot follow suit, play any card.")
      : t("If you cannot follow suit, you must trump, and overtrump if you can."),
    rules["break-trumps"] === "no"
      ? t("Trumps may be led at any time.")
      : t("Nobody leads a trump until one has been played, unless they hold only trumps."),
    t("Everyone scores their own tricks, but a declarer who falls short scores minus the bid."),
    rules["blank-penalty"] !== "no" && t("So does anyone with no trick."),
    t("The game is to {n} points.", { n: rules["game-to"] }),
  ],
];

const TOPICS = { swedish, classic, bridge, batak };

/** The game on the table comes first, with its house rules. The others have their defaults. */
export function showRules({ game: name, rules }) {
  const own = gameNamed(name);
  const topicsOf = (game, text) => TOPICS[game.name]?.(rulesInForce(game, text)) ?? [];
  const first = own.is_solo
    ? [...topicsOf(own, rules), tricks()]
    : [tricks(), ...topicsOf(own, rules)];
  const others = games.filter((game) => game !== own).flatMap((game) => topicsOf(game, ""));
  showDialog(
    t("How to play"),
    t("Close"),
    [...first, ...others].map(([title, ...sentences]) => [
      h("h3", {}, title),
      h("p", {}, sentences.filter(Boolean).join(" ")),
    ]),
  );
}
