// Choosing the table's signals. Without any, the value is empty.

import { h, menu, note } from "../dom.js";
import { t } from "../language/words.js";

export const signalsMeaning = (signals) =>
  ({
    high: t(
      "A needlessly high small card asks for the suit, on partner's lead of an honour and in a first discard.",
    ),
    low: t(
      "The lowest card asks for the suit, on partner's lead of an honour and in a first discard.",
    ),
  })[signals] ?? t("A small card says nothing about which suit its player wants.");

/** A menu, and under it what the choice means. Nothing where nobody has a partner. */
export function signalsMenu(game, chosen, change) {
  if (game.is_solo) return null;
  const options = [
    ["", t("No signals")],
    ["high", t("High card asks")],
    ["low", t("Low card asks")],
  ];
  return h(
    "div",
    { class: "stack" },
    menu(t("Signals"), options, chosen, change),
    note(signalsMeaning(chosen)),
  );
}
