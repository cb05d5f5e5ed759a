// The score sheet of a game against the computer.

import { address } from "../../address.js";
import { suitChip } from "../../parts/cards.js";
import { h, note, section } from "../../dom.js";
import { contractName, points } from "../../parts/results.js";
import { t } from "../../language/words.js";

// In the order of play.
export const SOLO_COLUMNS = ["S", "E", "N", "W"];

/** The server's remark on a result, which explains points that the tricks alone do not. */
const remarkText = ({ kind, side, number: n, text }) =>
  ({
    "honours": t("{side} held {n} honours", { side: side === "NS" ? t("We") : t("They"), n }),
    "spel beaten": t("spel beaten"),
    "small slam": t("small slam"),
    "grand slam": t("grand slam"),
    "made": t("made"),
    "down": t("down {n}", { n }),
  })[kind] ?? text;

export function scoreSheet(state, nameOf) {
  const { sheet, standing, games } = state;
  const bySeat = "N" in standing;
  const columns = bySeat ? SOLO_COLUMNS : ["ns", "ew"];
  const title = (contract) =>
    bySeat
      ? [`${nameOf(contract.bidder)} ${contract.tricks_bid}`, suitChip(contract.trump)]
      : contractName(contract, nameOf);
  const hand = ({ contract, tricks, score, game_winner: won, remarks, moment }, place) =>
    h(
      "tr",
      { class: won && "game-won" },
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          { href: address("review", { ...moment, seat: "S" }), title: t("Review this hand") },
          `${place + 1}. `,
          title(contract),
        ),
        remarks.map((remark) => note(remarkText(remark))),
      ),
      !bySeat && h("td", {}, `${tricks.ns}–${tricks.ew}`),
      columns.map((column) => h("td", {}, (bySeat || score[column] > 0) && points(score[column]))),
    );
  const total = (label, counts) =>
    h(
      "tr",
      { class: "total" },
      h("th", { scope: "row", colspan: bySeat ? 1 : 2 }, label),
      columns.map((column) => h("td", {}, points(counts[column]))),
    );
  const headings = bySeat ? columns.map(nameOf) : [t("Tricks"), t("We"), t("They")];
  return section(
    t("Score sheet"),
    h(
      "table",
      { class: "sheet" },
      h(
        "tr",
        {},
        [t("Hand"), ...headings].map((text) => h("th", {}, text)),
      ),
      sheet.map(hand),
      total(t("Game to {n}", { n: state.game_to }), standing),
      state.games_to_win > 1 && total(t("Games won"), games),
    ),
    sheet.length > 0 && note(t("Click a hand to review it.")),
  );
}
