// The score sheet of a game against the computer.

import { address } from "../address.js";
import { h, note, section } from "../dom.js";
import { contractName, t } from "../words.js";

export function scoreSheet(state, nameOf) {
  const { sheet, standing, games } = state;
  const hand = ({ contract, tricks, score, game_winner: won, moment }, place) =>
    h(
      "tr",
      { class: won && "game-won" },
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          { href: address("review", moment), title: t("Review this hand") },
          `${place + 1}. ${contractName(contract, nameOf)}`,
        ),
      ),
      h("td", {}, `${tricks.ns}–${tricks.ew}`),
      h("td", {}, score.ns || ""),
      h("td", {}, score.ew || ""),
    );
  const total = (label, pair) =>
    h(
      "tr",
      { class: "total" },
      h("th", { scope: "row", colspan: 2 }, label),
      h("td", {}, pair.ns),
      h("td", {}, pair.ew),
    );
  return section(
    t("Score"),
    h(
      "table",
      { class: "sheet" },
      h(
        "tr",
        {},
        [t("Hand"), t("Tricks"), t("We"), t("They")].map((text) => h("th", {}, text)),
      ),
      sheet.map(hand),
      total(t("Game to {n}", { n: state.game_to }), standing),
      state.games_to_win > 1 && total(t("Games won"), games),
    ),
    sheet.length > 0 && note(t("Click a hand to review it.")),
  );
}
