// Why a card may not be played. The server names the rule.

import { chip } from "./cards.js";
import { t } from "../language/words.js";

const ruleText = (rule) =>
  ({
    "follow suit": t("Follow suit if you can."),
    "head the trick": t("Head the trick: beat the highest card of the suit led if you can."),
    "must trump": t("Must trump: if you cannot follow suit, play a trump."),
    "must overtrump": t("Must overtrump: beat the highest trump in the trick if you can."),
    "break trumps": t("Break trumps: no trump may be led until one has been played."),
  })[rule] ?? rule;

/** The rule that binds the seat to play. That of following suit is told only `always`. */
export function dutyText(barred, always = false) {
  const rules = Object.values(barred);
  const rule = ["must overtrump", "must trump", "head the trick", "break trumps"].find((each) =>
    rules.includes(each),
  );
  return ruleText(rule ?? (always && rules[0])) || "";
}

export const refusalText = (card, why) => [
  t("{card} cannot be played.", { card: chip(card) }),
  " ",
  why,
];

/** A greyed card says why when it is tapped, pointed at or read aloud. */
export function barredLook(card, barred, stage) {
  const why = ruleText(barred[card]);
  return {
    marks: ["barred"],
    says: why,
    title: why,
    refuse: () => stage.remark(refusalText(card, why)),
  };
}
