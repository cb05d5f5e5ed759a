// How well someone has played, over the saved games and any files, and what to practise.

import { address, listIn } from "../../address.js";
import { ask, call } from "../../api.js";
import {
  button,
  h,
  headline,
  link,
  menu,
  note,
  problem,
  row,
  section,
  toggle,
  waiting,
} from "../../dom.js";
import { gameOptions } from "../../games.js";
import { SEATS, counted, language, number, seatName, t } from "../../language/words.js";
import { withChips } from "../../parts/cards.js";
import { fileNamed, keptFiles, readFile } from "../../parts/files.js";
import { againButton } from "./again.js";
import { trendChart } from "./trend.js";

// As many as the server sums up at once, and as few as give only a rough level.
const [MOST_HANDS, FEW_HANDS] = [3000, 8];
const MILLISECONDS_BETWEEN_SUMS = 700;

// The browser keeps only a few files, and a season may have more.
const opened = new Map();

const figure = (value, sign) => number(value, Math.abs(value) < 10 ? 2 : 0, sign);
const withError = ({ cost, error }) => `${figure(cost)}\u00a0±\u00a0${figure(error)}`;

/** Pairs of a name and a summary. */
export const costTable = (named) =>
  named.length > 0 &&
  section(
    t("On what each player knew"),
    h(
      "table",
      { class: "sheet costs" },
      h(
        "tr",
        {},
        h("td"),
        [t("Mistakes"), t("Points lost"), t("Luck")].map((title) => h("th", {}, title)),
      ),
      named.map(([name, own]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, name),
          [String(own.mistakes), withError(own), figure(own.luck, "exceptZero")].map((text) =>
            h("td", {}, text),
          ),
        ),
      ),
    ),
  );

async function savedHands(signal) {
  const { hands } = await call("summary/saved", undefined, signal);
  const day = (time) => new Date(time).toLocaleDateString(language, { dateStyle: "medium" });
  return hands.map(({ moment, saved }) => ({ moment, seats: ["S"], name: day(saved) }));
}

const fileName = ({ name }) => name ?? t("Pasted text");
const isSame = (one, other) => one?.toLowerCase() === other.toLowerCase();

const handsIn = (file, { seat = "S", player }) =>
  file.boards
    .filter(({ moment, error }) => moment?.played.length && !error)
    .map(({ moment, players, number: n }) => ({
      moment,
      seats: player ? SEATS.filter((each) => isSame(players[each], player)) : [seat],
      name: `${fileName(file)}, ${t("Board {n}", { n })}`,
    }))
    .filter(({ seats }) => seats.length);

export function summed(stage) {
  const { work } = stage;

  async function gather(signal) {
    const { values } = work;
    const ids = listIn(values.files);
    const found = await Promise.all(ids.map((id) => opened.get(id) ?? fileNamed(id, signal)));
    const files = found.filter(Boolean);
    const all = [
      ...files.flatMap((file) => handsIn(file, values)),
      ...(values.only_files ? [] : await savedHands(signal)),
    ];
    const { themes } = await ask("puzzle/themes", undefined, signal);
    const notes = [
      files.length < ids.length && t("That file is not kept in this browser. Open it again."),
      all.length > MOST_HANDS && t("Only the last {n} hands are counted.", { n: MOST_HANDS }),
      ...files.map(({ truncated, boards, ...file }) => {
        const n = boards.filter(({ error }) => error).length;
        return [
          truncated &&
            `${fileName(file)}: ${t("Only the first {n} are listed.", { n: boards.length })}`,
          n > 0 && `${fileName(file)}: ${t("Faulty boards left out: {n}", { n })}`,
        ];
      }),
    ];
    return {
      files,
      themes,
      notes: notes.flat(),
      hands: all.slice(-MOST_HANDS),
      summaries: [],
      done: 0,
    };
  }

  /** The latest first, so that a stop leaves what matters most. */
  async function judge(shown, signal) {
    let summedAt = 0;
    async function sum() {
      const keys = shown.hands.map(({ key }) => key).filter(Boolean);
      shown.summaries = (await call("summary", { keys }, signal)).summaries;
      summedAt = Date.now();
    }
    for (const hand of shown.hands.toReversed().slice(shown.done)) {
      if (shown.isStopped) break;
      try {
        const request = { ...hand.moment, seats: hand.seats };
        hand.key = (await call("summary/hand", request, signal)).key;
      } catch (error) {
        if (error.status !== 400) throw error;
        shown.notes.push(`${hand.name}: ${error.message}`);
      }
      shown.done += 1;
      if (Date.now() - summedAt > MILLISECONDS_BETWEEN_SUMS) await sum();
      stage.draw();
    }
    await sum();
    shown.isSummed = true;
  }

  function onFiles({ target }) {
    const chosen = [...target.files].sort((one, other) => one.name.localeCompare(other.name));
    target.value = "";
    stage.send(async (signal) => {
      const ids = listIn(work.values.files);
      for (const each of chosen) {
        const { keep, ...listing } = await readFile(each, each.name, signal);
        const id = keep();
        opened.set(id, { id, name: each.name, ...listing });
        ids.push(id);
      }
      work.change({ files: [...new Set(ids)] });
    });
  }

  function choices(shown) {
    const { seat = "S", player, only_files: onlyFiles } = work.values;
    const ids = listIn(work.values.files);
    const known = new Map([...keptFiles(), ...opened.values()].map((file) => [file.id, file]));
    const boards = (shown?.files ?? []).flatMap((file) => file.boards);
    const names = [...new Set(boards.flatMap(({ players }) => Object.values(players)))].sort();
    const people = [
      ...SEATS.map((each) => [`seat ${each}`, seatName(each)]),
      ...names.map((name) => [`player ${name}`, name]),
    ];
    function follow(chosen) {
      const [, kind, who] = chosen.match(/^(\w+) (.*)$/s);
      work.change({ seat: null, player: null, [kind]: who });
    }
    return section(
      t("Which hands?"),
      toggle(t("My games against the computer"), !onlyFiles, (isOn) =>
        work.change({ only_files: isOn ? null : 1 }),
      ),
      [...known.values()].map((file) =>
        toggle(fileName(file), ids.includes(file.id), (isOn) =>
          work.change({ files: isOn ? [...ids, file.id] : ids.filter((id) => id !== file.id) }),
        ),
      ),
      row(
        h(
          "label",
          { class: "button" },
          t("Add files"),
          h("input", { type: "file", multiple: true, class: "for-readers", onchange: onFiles }),
        ),
      ),
      ids.length > 0 &&
        menu(
          t("In the files, judge"),
          people,
          player ? `player ${player}` : `seat ${seat}`,
          follow,
        ),
      shown?.notes.map(problem),
    );
  }

  const handOf = ({ hands }, { board }) => hands.find(({ key }) => key === board);
  const reviewOf = ({ moment, seats }) =>
    address("review", { ...moment, seat: seats.length === 1 && seats[0] });

  /** Puzzles if the theme has any, and otherwise its worst example once more. */
  function practice(shown, summary, { theme, hand, worst }, label) {
    if (shown.themes.some((each) => each.theme === theme))
      return link(label, address("practice", { theme }));
    const own = handOf(shown, summary.by_hand[hand]);
    return againButton(stage, own.moment, worst, label) ?? link(label, reviewOf(own));
  }

  function weakness(shown, summary, each) {
    const { name, mistakes: n, cost, worst } = each;
    const own = handOf(shown, summary.by_hand[each.hand]);
    const values = { n, points: number(cost, 1) };
    return h(
      "div",
      { class: "paper" },
      h("h2", {}, name),
      note(counted("{n} mistake, {points} points", "{n} mistakes, {points} points", n, values)),
      h("p", {}, `${own.name}. `, withChips(worst.headline)),
      row(
        link(t("Review this hand"), reviewOf(own)),
        againButton(stage, own.moment, worst),
        shown.themes.some(({ theme }) => theme === each.theme) &&
          link(t("Puzzles"), address("practice", { theme: each.theme })),
      ),
    );
  }

  function gameSummary(shown, summary) {
    const { game, hands: n, mistakes, decisions, luck, level_name: level } = summary;
    const hands = summary.by_hand.map((each) => {
      const own = handOf(shown, each);
      return { cost: each.cost, name: own.name, href: reviewOf(own) };
    });
    return [
      h(
        "div",
        { class: "paper standing" },
        h("h2", {}, t("{game}: {level}", { game: Object.fromEntries(gameOptions())[game], level })),
        h("p", {}, t("Points lost a hand: {cost}", { cost: withError(summary) })),
        h("p", {}, t("Mistakes: {mistakes} in {decisions} choices", { mistakes, decisions })),
        h("p", {}, t("Luck, in points a hand: {luck}", { luck: figure(luck, "exceptZero") })),
        n < FEW_HANDS && note(t("So few hands give only a rough level.")),
      ),
      n > 1 && trendChart(hands),
      h(
        "div",
        { class: "lessons" },
        summary.weaknesses.map((each) => weakness(shown, summary, each)),
      ),
    ];
  }

  const isJudging = ({ isSummed, hands }) => !isSummed && hands.length > 0;

  function say(shown) {
    const { hands, done, summaries } = shown;
    if (isJudging(shown))
      return [
        waiting(t("Hand {n} of {all}", { n: Math.min(done + 1, hands.length), all: hands.length })),
        h("progress", { "value": done / hands.length, "aria-label": t("Reviewing…") }),
      ];
    const n = summaries.reduce((sum, each) => sum + each.hands, 0);
    if (!n) return headline(t("No hand to judge yet. Play one, or add a file."));
    const [weakest] = summaries[0].weaknesses;
    return [
      headline(t("Hands judged: {n}", { n })),
      note(weakest ? t("Weakest: {theme}", { theme: weakest.name }) : t("No clear mistake.")),
    ];
  }

  function actions(shown) {
    const [summary] = shown?.summaries ?? [];
    const stop = () => (shown.isStopped = true);
    return [
      button(t("Another record"), () => work.begin({ screen: "entry" })),
      shown && isJudging(shown)
        ? button(t("Stop"), stop)
        : summary?.weaknesses[0] && practice(shown, summary, summary.weaknesses[0], t("Practise")),
    ];
  }

  return {
    ask: gather,
    follow: judge,
    draw: (shown) => ({
      felt: shown?.summaries.map((summary) => gameSummary(shown, summary)),
      panel: choices(shown),
      say: shown && say(shown),
      actions: actions(shown),
    }),
  };
}
