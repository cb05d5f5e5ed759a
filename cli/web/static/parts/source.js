// Taking in a deal or a record: pasted, or from a file.

import { call, jobs } from "../api.js";
import { button, field, h, note, paint, problem, row } from "../dom.js";
import { contractName } from "./results.js";
import { t } from "../language/words.js";

/** A form that hands the chosen board's moment to `open`. */
export function sourceForm(signal, open, { needsPlay = false } = {}) {
  const outcome = h("div");
  const run = jobs(signal, (error) => paint(outcome, problem(error.message)));
  const fault = (board) =>
    (!board.moment && (board.error ?? t("It has no whole deal."))) ||
    (needsPlay && board.contract?.is_played === false && t("Passed out, so there is no play.")) ||
    (needsPlay && !board.moment.played.length && (board.error ?? t("It has no play to review.")));

  const entry = (board) =>
    h(
      "li",
      {},
      button(t("Board {n}", { n: board.number }), () => open(board.moment), {
        disabled: Boolean(fault(board)),
      }),
      h(
        "span",
        {},
        board.contract?.name && h("b", {}, contractName(board.contract)),
        board.title,
        board.error || !board.moment
          ? problem(fault(board) || board.error)
          : fault(board) && note(fault(board)),
        board.notes.map((text) => note(text)),
      ),
    );

  const read = (blob) =>
    run(async (jobSignal) => {
      const { boards, truncated } = await call("read?use_columns=true", blob, jobSignal);
      const [first] = boards;
      if (boards.length === 1 && fault(first)) paint(outcome, problem(fault(first)));
      else if (boards.length === 1 && !first.error && !first.notes.length) open(first.moment);
      else if (!first) paint(outcome, problem(t("There is no deal in it.")));
      else
        paint(
          outcome,
          note(
            t("Choose a board."),
            " ",
            truncated && t("Only the first {n} are listed.", { n: boards.length }),
          ),
          h("ul", { class: "boards" }, boards.map(entry)),
        );
    });

  const text = h("textarea", { rows: 5, spellcheck: "false", placeholder: "N:AK4.QT9.J8.A7653 …" });
  const file = h("input", {
    type: "file",
    hidden: true,
    onchange: () => {
      if (file.files[0]) read(file.files[0]);
      file.value = "";
    },
  });
  return h(
    "div",
    { class: "stack" },
    field(t("Paste a deal, a record or a handviewer link"), text),
    row(
      button(t("Read the text"), () => read(new Blob([text.value]))),
      button(t("Open a file"), () => file.click()),
      file,
    ),
    outcome,
  );
}
