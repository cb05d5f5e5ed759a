// Choosing house rules. The server says which there are.

import { field, h, menu } from "../dom.js";
import { t } from "../language/words.js";

export const ruleLabel = (word) =>
  ({
    "game-to": t("Game to"),
    "spel-lead": t("Who leads in spel"),
    "spel-colour": t("Colour that bids spel"),
    "defeat-rate": t("Points a trick for beating a spel"),
    "book": t("Book"),
    "honours": t("Honours"),
    "head-trick": t("Head the trick"),
    "must-trump": t("Must trump"),
    "break-trumps": t("Break trumps"),
    "blank-penalty": t("No trick scores minus the bid"),
    "dealers-left": t("Dealer's left"),
    "bidders-right": t("Bidder's right"),
    "bidders-left": t("Bidder's left"),
    "red": t("red"),
    "black": t("black"),
    "yes": t("yes"),
    "no": t("no"),
  })[word] ?? word;

export const rulesIn = (text) =>
  Object.fromEntries(
    (text ?? "")
      .split(" ")
      .filter(Boolean)
      .map((rule) => rule.split("=")),
  );

export const rulesText = (rules) =>
  Object.entries(rules)
    .map((rule) => rule.join("="))
    .join(" ");

/**
 * Controls for one game's rules. `change` gets them as text, such as "game-to=7".
 * Those named in `plain` stand outside the fold.
 */
export function houseRules(game, text, change, plain = []) {
  const chosen = rulesIn(text);
  const set = (name, value) => change(rulesText(Object.assign(chosen, { [name]: value })));
  const isPlain = ({ name }) => plain.includes(name);
  const control = ({ name, choices, default: usual }) =>
    choices
      ? menu(
          ruleLabel(name),
          choices.map((word) => [word, ruleLabel(word)]),
          chosen[name] ?? usual,
          (value) => set(name, value),
        )
      : field(
          ruleLabel(name),
          h("input", {
            type: "number",
            min: 1,
            value: chosen[name] ?? usual,
            list: "usual-games",
            oninput: (event) => set(name, event.target.value || usual),
          }),
        );
  return [
    game.rules.filter(isPlain).map(control),
    h(
      "details",
      { open: Object.keys(chosen).some((name) => !plain.includes(name)) },
      h("summary", {}, t("House rules")),
      h("div", { class: "fields" }, game.rules.filter((rule) => !isPlain(rule)).map(control)),
    ),
    h(
      "datalist",
      { id: "usual-games" },
      [5, 7, 10, 13, 51].map((value) => h("option", { value })),
    ),
  ];
}
