// Choosing house rules. The server says which there are.

import { listIn } from "../address.js";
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

/** The rules that a text names. A name alone means yes, unless it is one of the game's presets. */
export const rulesIn = (game, text) =>
  Object.fromEntries(
    listIn(
      text
        ?.toLowerCase()
        .replaceAll(";", " ")
        .replace(/\s*=\s*/g, "="),
    )
      .flatMap((word) => (Object.hasOwn(game.presets, word) ? listIn(game.presets[word]) : word))
      .map((rule) => [...rule.split("="), "yes"]),
  );

/** The value of every rule: the one chosen, or that another choice brings, or the default. */
export function rulesInForce(game, text) {
  const chosen = rulesIn(game, text);
  return Object.assign(
    Object.fromEntries(game.rules.map((rule) => [rule.name, rule.default])),
    ...Object.entries(chosen).map((rule) => game.implies[rule.join("=")]),
    chosen,
  );
}

export const rulesText = (rules) =>
  Object.entries(rules)
    .filter(([, value]) => value)
    .map((rule) => rule.join("="))
    .join(" ");

/**
 * Controls for one game's rules. `change` gets them as text, such as "game-to=7".
 * Those named in `plain` stand outside the fold.
 */
export function houseRules(game, text, change, plain = []) {
  const [chosen, inForce] = [rulesIn(game, text), rulesInForce(game, text)];
  const set = (name, value) => change(rulesText({ ...chosen, [name]: value }));
  const isPlain = ({ name }) => plain.includes(name);
  const control = ({ name, choices }) =>
    choices
      ? menu(
          ruleLabel(name),
          choices.map((word) => [word, ruleLabel(word)]),
          inForce[name],
          (value) => set(name, value),
        )
      : field(
          ruleLabel(name),
          h("input", {
            type: "number",
            min: 1,
            value: inForce[name],
            list: "usual-games",
            oninput: (event) => set(name, event.target.value),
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
