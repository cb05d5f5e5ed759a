// Which puzzle comes next: a new one, that of the day, or a mistake in a hand that was played.

import { momentIn, valuesIn } from "../../address.js";
import { ApiError, ask, call } from "../../api.js";
import { button, fields, menu, note, row, section } from "../../dom.js";
import { SEATS, seatName, t } from "../../language/words.js";
import { LEVELS, standing } from "./streak.js";

const choicesIn = ({ mode, level, theme }) => ({ mode, level, theme });

/** By the player's own calendar. */
const today = () => new Date().toLocaleDateString("sv-SE");

/** The puzzles of the played hand that the values name, if they name one. */
export async function mistakesIn({ record, seat }, signal) {
  if (!record) return null;
  return (await ask("puzzle/mistakes", { ...momentIn(valuesIn(record)), seat }, signal)).puzzles;
}

/** The text of the puzzle that the values ask for. */
export async function findPuzzle(values, signal) {
  const mistakes = await mistakesIn(values, signal);
  if (mistakes?.length === 0) {
    const why = t(
      "No mistake here makes a puzzle. That takes a game for two pairs, 3 to 8 tricks to go, and just one right card.",
    );
    throw new ApiError(why, {}, 400);
  }
  if (mistakes) return mistakes[0].position;
  const { seed, day, theme } = values;
  // A seed must mean the same to a friend, and a theme may not exist at the player's level.
  const level = values.level ?? (seed || theme ? null : standing().level);
  return (await call("puzzle", { ...choicesIn(values), level, seed, day }, signal)).position;
}

/** The values of the piece that follows. After a hand's last mistake come new puzzles. */
export function following(values, mistakes) {
  const place = mistakes?.findIndex(({ position }) => position === values.puzzle) ?? -1;
  const next = place >= 0 && mistakes[place + 1];
  const { record, seat } = values;
  return next ? { record, seat, puzzle: next.position } : choicesIn(values);
}

export function mistakesSection(work, mistakes) {
  const { record, seat, puzzle } = work.values;
  const place = mistakes?.findIndex(({ position }) => position === puzzle) ?? -1;
  const mistake = mistakes?.[place]?.mistake;
  const seats = [["", t("Everyone")], ...SEATS.map((each) => [each, seatName(each)])];
  return (
    record &&
    section(
      t("From the review"),
      mistake &&
        note(
          t("Mistake {n} of {all}: {seat} went wrong here in trick {trick}.", {
            n: place + 1,
            all: mistakes.length,
            seat: seatName(mistake.seat),
            trick: mistake.trick,
          }),
        ),
      fields(menu(t("Mistakes by"), seats, seat, (chosen) => work.begin({ record, seat: chosen }))),
    )
  );
}

/** The puzzle of the day heeds no menu, so they show what it is. The choices wait for the next. */
function inMenus(values, puzzle) {
  if (!values.day || !puzzle) return values;
  return { mode: puzzle.trump ? "trumps" : puzzle.mode, level: String(puzzle.level) };
}

export function choicesSection(work, themes, puzzle) {
  const { day, seed } = work.values;
  const { mode, level, theme } = inMenus(work.values, puzzle);
  const choose = (changes) => work.begin({ mode, level, theme, ...changes });
  const inMode = (name) => themes.filter(({ modes }) => !name || modes.includes(name));
  const chooseMode = (chosen) =>
    choose({ mode: chosen, theme: inMode(chosen).some((each) => each.theme === theme) && theme });
  const modes = [
    ["", t("Any")],
    ["spel", "Spel"],
    ["nollspel", "Nollspel"],
    ["trumps", t("With trumps")],
  ];
  const levels = [
    ["", theme || seed ? t("Any") : t("Mine: {n}", { n: standing().level })],
    ...LEVELS.map((each) => [String(each), String(each)]),
  ];
  const named = [["", t("Any")], ...inMode(mode).map((each) => [each.theme, each.name])];
  return section(
    day ? `${t("Puzzle of the day")} · ${day}` : t("New puzzles"),
    fields(
      menu(t("Mode"), modes, mode, chooseMode),
      menu(t("Level"), levels, level, (chosen) => choose({ level: chosen })),
      menu(t("Theme"), named, theme, (chosen) => choose({ theme: chosen })),
    ),
    row(
      button(t("Puzzle of the day"), () => work.begin({ ...choicesIn(work.values), day: today() })),
    ),
    note(t("Two solved at your level raise it, and one that you fail lowers it.")),
  );
}
