// The tricks of each declarer in each strain, and par.

import { callChip, strainChip } from "../../parts/auction.js";
import { h, note, problem, section } from "../../dom.js";
import { scoreText } from "../../parts/results.js";
import { seatName, suitName, t } from "../../language/words.js";

const PARTNERS_TOGETHER = ["N", "S", "E", "W"];

function parText({ ns, contracts }, declare) {
  const played = contracts.filter((contract) => contract.is_played);
  const choice = ({ name, bidder, trump }) =>
    h(
      "button",
      {
        type: "button",
        class: "button small",
        key: `par-${name}${bidder}`,
        onclick: () => declare(name, trump, bidder),
      },
      callChip(name),
      seatName(bidder),
    );
  const score = scoreText({ ns: Math.max(ns, 0), ew: Math.max(-ns, 0) });
  return [
    h("p", { "data-par": ns }, h("b", {}, t("Par:")), " ", played.length ? score : t("Passed out")),
    played.length > 0 && h("div", { class: "row" }, played.map(choice)),
  ];
}

/**
 * `found` has the `rows` of the strains solved so far, and the `end` of that search.
 * `choose(strain, seat, tricks)` is for a cell, and `declare(contract, trump, seat)` for par.
 */
export function resultsTable(strains, { rows, end }, { trump, bidder }, choose, declare) {
  function cell(strain, seat) {
    const n = rows[strain]?.[seat];
    if (n === undefined) return h("td", {}, end ? "?" : "…");
    const words = { seat: seatName(seat), n, strain: suitName(strain) ?? t("no trumps") };
    return h(
      "td",
      {},
      h(
        "button",
        {
          "type": "button",
          "key": `cell-${strain}${seat}`,
          "aria-label": t("{seat} takes {n} in {strain}", words),
          "aria-current": seat === bidder && strain === (trump ?? "NT") && "true",
          "onclick": () => choose(strain, seat, n),
        },
        String(n),
      ),
    );
  }
  return section(
    t("Tricks as declarer"),
    h(
      "table",
      { class: "strains" },
      h(
        "tr",
        {},
        h("td"),
        strains.map((strain) => h("th", { scope: "col" }, strainChip(strain))),
      ),
      PARTNERS_TOGETHER.map((seat) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, seatName(seat)),
          strains.map((strain) => cell(strain, seat)),
        ),
      ),
    ),
    note(t("Click a number to play that contract.")),
    end?.par && parText(end.par, declare),
    end?.event === "stopped" &&
      problem(t("The search ran out of time. The numbers shown are proved.")),
  );
}
