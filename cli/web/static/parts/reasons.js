// The server's reasons, and the figures that are folded away behind them.

import { h } from "../dom.js";
import { withChips } from "./cards.js";

// As in the terminal, advice leads with this many.
export const FIRST_REASONS = 2;

/** Each is a sentence, or has one as its `text`, and perhaps the `name` of its theme. */
export const paragraphs = (reasons) =>
  reasons.map((reason) =>
    h(
      "p",
      { class: "reason" },
      reason.name && [h("b", { class: "theme" }, reason.name), ": "],
      withChips(reason.text ?? reason),
    ),
  );

export const fold = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, children));
