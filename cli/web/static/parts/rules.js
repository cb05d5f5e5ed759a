// The panel that teaches the rules.

import { h, paint, primary } from "../dom.js";
import { t } from "../language/words.js";

const topics = () => [
  [
    t("Tricks"),
    t(
      "In whist and bridge, you and the player opposite are partners. Everyone gets 13 cards. Play goes clockwise, and you must follow suit if you can. The highest card of the suit led wins the trick, ace high, and the winner leads next.",
    ),
  ],
  [
    t("Bidding in Swedish whist"),
    t(
      "Everyone secretly picks a card, and they are shown in turn from the dealer's left. Black passes. The first red card makes the hand a spel. Four black cards make it a nollspel. You keep the card, and the dealer's left leads.",
    ),
  ],
  [
    "Spel",
    t(
      "Take as many tricks as you can. The bidder's side scores 1 for each trick over six. If it takes six or fewer, the other side scores 2 for each of its tricks over six.",
    ),
  ],
  [
    "Nollspel",
    t(
      "Take as few tricks as you can. The side with fewer than seven scores 1 for each trick short of seven. The first side to 13 points wins the game.",
    ),
  ],
  [
    t("Classic whist"),
    t(
      "There is no bidding. The dealer's last card is turned up, and its suit is trumps, which beat every other suit. Each trick over six scores 1. Seven points make a game, and two games the rubber.",
    ),
  ],
  [
    "Bridge",
    t(
      "An auction fixes the contract: a level from 1 to 7, a trump suit or no trumps, and the declarer, who needs six tricks more than the level. The player on the declarer's left leads. The declarer's partner is dummy, whose cards lie face up for the declarer to play. Doubles and vulnerability raise the stakes. Par is the result if everyone bids and plays with all cards seen. Here you can analyse and review bridge, but not bid it.",
    ),
  ],
  [
    t("Bidding in Batak"),
    t(
      "Everyone plays for themselves, and turns go counter-clockwise. From the dealer's right, pass for good or bid a higher number of tricks, from 5 to 13. If all pass, the first player must take 4. The highest bidder is the declarer, names trumps and leads.",
    ),
  ],
  [
    t("Playing Batak"),
    t(
      "Follow suit, and beat the highest card if you can, unless the trick has been trumped. If you cannot follow suit, you must trump, and overtrump if you can. Nobody leads a trump until one has been played, unless they hold only trumps. Everyone scores their own tricks, but a declarer who falls short, and anyone with no trick, scores minus the bid.",
    ),
  ],
];

export function showRules() {
  const dialog = document.getElementById("rules");
  paint(
    dialog,
    h("h2", { id: "rules-title", tabindex: -1, autofocus: true }, t("How to play")),
    topics().map(([title, text]) => [h("h3", {}, title), h("p", {}, text)]),
    primary(t("Close"), () => dialog.close(), { "data-next": false }),
  );
  dialog.showModal();
}
