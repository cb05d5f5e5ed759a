// The score sheet of a game against the computer.

import { address } from "../address.js";
import { h, note, section } from "../dom.js";
import { contractName, t } from "../words.js";

/** The server's remark on a result, which explains points that the tricks alone do not. */
function remarkText(remark) {
  const [, side, n] = remark.match(/^(.+) held (\d) honours$/) ?? [];
  if (side) return t("{side} held {n} honours", { side: side[0] === "N" ? t("We") : t("They"), n });
  const known = {
    "spel beaten": t("spel beaten"),
    "small slam": t("small slam"),
    "grand slam": t("grand slam"),
  };
  return known[remark] ?? remark;
}

export function scoreSheet(state, nameOf) {
  const { sheet, standing, games } = state;
  const hand = ({ contract, tricks, score, game_winner: won, remarks, moment }, place) =>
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
        remarks.map((remark) => note(remarkText(remark))),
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
