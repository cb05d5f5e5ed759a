// Taking in a deal or a record, pasted or from a file, and moving between its boards.
// A view says how it takes a board with `{ needsPlay, start, carry }`. `start` adds to its values, and
// `carry` says what else than the signals is kept of the choices for the board before.

import { ApiError } from "../api.js";
import { button, field, h, headline, note, row, section, stepper } from "../dom.js";
import { keepText, keptText } from "../frame/storage.js";
import { t } from "../language/words.js";
import { fileNamed, keptFiles, readFile } from "./files.js";
import { contractName } from "./results.js";

/** Why a board cannot be opened. */
const faultOf = (board, { needsPlay }) =>
  (!board.moment && (board.error ?? t("It has no whole deal."))) ||
  (needsPlay && board.contract?.is_played === false && t("Passed out, so there is no play.")) ||
  (needsPlay && !board.moment.played.length && (board.error ?? t("It has no play to review.")));

const boardName = ({ number: n, table }) =>
  table ? t("Board {n}, table {table}", { n, table }) : t("Board {n}", { n });

function openBoard(work, file, place, { start, carry }) {
  const { values } = work;
  const { moment } = file.boards[place];
  const last = values.file === file.id && file.boards[values.board - 1]?.moment;
  const kept = last && {
    ...carry?.(values, last, moment),
    ...((values.signals ?? null) !== last.signals && { signals: values.signals }),
  };
  work.begin({ ...moment, ...start, ...kept, file: file.id, board: place + 1 });
}

/** Read a text or a file, and open its one board or list them all. */
export const readSource = (stage, blob, name, taking) =>
  stage.send(async (signal) => {
    const { boards, keep } = await readFile(blob, name, signal);
    const [first] = boards;
    const isAlone = boards.length === 1;
    // A sound deal by itself is opened, and the view asks for any play that it needs.
    const isSound = first.moment && !first.error && first.contract?.is_played !== false;
    const fault = isAlone && !isSound && faultOf(first, taking);
    if (fault) throw new ApiError(fault, {}, 400);
    const canBeListed = !faultOf(first, taking);
    if (!isAlone || (canBeListed && (first.error || first.notes.length)))
      stage.work.begin({ screen: "boards", file: keep() });
    else if (first.title || first.notes.length)
      openBoard(stage.work, { boards, id: keep() }, 0, taking);
    else stage.work.begin({ ...first.moment, ...taking.start });
  });

/** The form, with `more` buttons beside the one for a file. */
export function sourceForm(stage, taking, ...more) {
  const onFile = ({ target }) => {
    if (target.files[0]) readSource(stage, target.files[0], target.files[0].name, taking);
    target.value = "";
  };
  const text = h(
    "textarea",
    {
      rows: 4,
      spellcheck: "false",
      placeholder: "N:AK4.QT9.J8.A76xx …",
      oninput: ({ target }) => keepText("pasted", target.value),
    },
    keptText("pasted"),
  );
  const readText = () => readSource(stage, new Blob([keptText("pasted") ?? ""]), null, taking);
  const files = keptFiles().map(({ id, name }) =>
    button(name ?? t("Pasted text"), () => stage.work.begin({ screen: "boards", file: id }), {
      key: id,
    }),
  );
  return [
    section(
      null,
      row(
        more,
        h(
          "label",
          { class: "button" },
          t("Open a file"),
          h("input", { type: "file", class: "for-readers", onchange: onFile }),
        ),
      ),
      field(t("Paste a deal, a record or a handviewer link"), text),
      row(button(t("Read the text"), readText)),
    ),
    files.length > 0 && section(t("Opened before"), row(files)),
  ];
}

/** The screen that lists a file's boards. */
export const boardList = (taking) => (stage) => {
  const entry = (file) => (board, place) => {
    const fault = faultOf(board, taking);
    return h(
      "li",
      {},
      button(boardName(board), () => openBoard(stage.work, file, place, taking), {
        "disabled": Boolean(fault),
        "aria-current": String(place + 1) === stage.work.values.board && "true",
      }),
      h(
        "div",
        {},
        board.contract?.name && h("b", {}, contractName(board.contract)),
        board.title,
        (fault || board.error) &&
          h("p", { class: board.error ? "problem" : "note" }, fault || board.error),
        board.notes.map((text) => note(text)),
      ),
    );
  };
  function say(file) {
    if (!file) return headline(t("That file is not kept in this browser. Open it again."));
    const cut = file.truncated && t("Only the first {n} are listed.", { n: file.boards.length });
    return [headline(t("Choose a board.")), note(file.name, " ", cut)];
  }
  return {
    ask: async (signal) => ({ file: await fileNamed(stage.work.values.file, signal) }),
    draw: (shown) => ({
      felt:
        shown?.file && h("ul", { class: "paper boards" }, shown.file.boards.map(entry(shown.file))),
      panel: sourceForm(stage, taking),
      say: shown && say(shown.file),
    }),
  };
};

/** The open board and its file, if the values came from one that is kept. */
export async function boardIn(values, signal) {
  const [file, place] = [await fileNamed(values.file, signal), Number(values.board) - 1];
  return file?.boards[place] ? { file, place, board: file.boards[place] } : null;
}

/** The open board's name and players, which lead to the list, between its neighbours. */
export function boardBar(stage, opened, taking) {
  if (!opened) return null;
  const { file, place, board } = opened;
  const fit = [...file.boards.keys()].filter((each) => !faultOf(file.boards[each], taking));
  const open = (other) =>
    other !== undefined && stage.move(() => openBoard(stage.work, file, other, taking));
  const players = Object.values(board.players).join(", ");
  return h(
    "div",
    { class: "board-bar" },
    stepper("‹", t("Previous board"), open(fit.findLast((each) => each < place))),
    button(
      [h("b", {}, boardName(board)), " ", h("small", {}, players || board.title)],
      () => stage.work.turnTo("boards"),
      { title: t("All boards") },
    ),
    stepper("›", t("Next board"), open(fit.find((each) => each > place))),
  );
}

/** All that the file says about the open board. */
export function boardNotes(opened) {
  const { title, error, notes = [] } = opened?.board ?? {};
  const texts = [title, error, ...notes].filter(Boolean);
  return (
    texts.length > 0 &&
    section(
      boardName(opened.board),
      texts.map((text) => note(text)),
    )
  );
}
