// Choosing house rules. The server says which there are.

import { field, h, menu } from "./dom.js";
import { t } from "./words.js";

const label = (word) =>
  ({
    "game-to": t("Game to"),
    "spel-lead": t("Who leads in spel"),
    "spel-colour": t("Colour that bids spel"),
    "defeat-rate": t("Points a trick for beating a spel"),
    "book": t("Book"),
    "honours": t("Honours"),
    "dealers-left": t("Dealer's left"),
    "bidders-right": t("Bidder's right"),
    "bidders-left": t("Bidder's left"),
    "red": t("red"),
    "black": t("black"),
    "yes": t("yes"),
    "no": t("no"),
  })[word] ?? word;

/** Controls for one game's rules. `change` gets them as text, such as "game-to=7". */
export function houseRules(game, text, change) {
  const chosen = Object.fromEntries(
    text
      .split(" ")
      .filter(Boolean)
      .map((rule) => rule.split("=")),
  );
  const set = (name, value) => {
    chosen[name] = value;
    change(
      Object.entries(chosen)
        .map((rule) => rule.join("="))
        .join(" "),
    );
  };
  const control = ({ name, choices, default: usual }) =>
    choices
      ? menu(
          label(name),
          choices.map((word) => [word, label(word)]),
          chosen[name] ?? usual,
          (value) => set(name, value),
        )
      : field(
          label(name),
          h("input", {
            type: "number",
            min: 1,
            value: chosen[name] ?? usual,
            list: "usual-games",
            oninput: (event) => set(name, event.target.value || usual),
          }),
        );
  return h(
    "details",
    { open: Boolean(text) },
    h("summary", {}, t("House rules")),
    h("div", { class: "fields" }, game.rules.map(control)),
    h(
      "datalist",
      { id: "usual-games" },
      [5, 7, 10, 13].map((value) => h("option", { value })),
    ),
  );
}
