// The best play of one suit: tap North's and South's cards, and read the chances and the lines.

import { ask } from "../../api.js";
import { button, fields, h, headline, menu, note, section, waiting } from "../../dom.js";
import { counted, language, rankText, seatName, t } from "../../language/words.js";
import { face } from "../../parts/cards.js";

const RANKS = [..."AKQJT98765432"];
const HANDS = { north: "N", south: "S" };
const FULL_HAND = "13";
const PLACES = Array.from({ length: 14 }, (_, gone) => [String(13 - gone), String(13 - gone)]);

const smallIn = (holding) => holding.split("x").length - 1;
const holdingsIn = ({ north = "", south = "" }) => ({ north, south });

/** Never rounded to a certainty. */
function percent(chance) {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  return shown.toLocaleString(language, { style: "percent", maximumFractionDigits: 1 });
}

function main(stage) {
  const { work } = stage;

  /** A card moves from the other hand, and a second tap takes it away. */
  function pick(name, rank) {
    const held = holdingsIn(work.values);
    const wasHeld = rank !== "x" && held[name].includes(rank);
    if (rank !== "x") for (const each in held) held[each] = held[each].replace(rank, "");
    if (!wasHeld) held[name] += rank;
    if (held.north.length + held.south.length <= RANKS.length) work.change(held);
    else stage.remark(t("A suit has only 13 cards."));
  }

  function hand(name) {
    const holding = holdingsIn(work.values)[name];
    const look = (rank) => ({
      pick: () => pick(name, rank),
      pressed: holding.includes(rank),
      marks: [holding.includes(rank) && "recorded"],
      badge: (rank === "x" && smallIn(holding)) || undefined,
    });
    const cards = [...RANKS, "x"].map((rank) => face(`S${rank}`, look(rank)));
    const held = [...RANKS, "x"].flatMap((rank) => [...holding].filter((each) => each === rank));
    const label = seatName(HANDS[name]);
    return h(
      "div",
      { "class": "deck with-small", "key": name, "role": "group", "aria-label": label },
      h("b", {}, `${label}: ${held.map(rankText).join(" ") || "–"}`),
      h("div", { class: "suit" }, cards),
    );
  }

  const places = (name, label) =>
    menu(label, PLACES, work.values[name] ?? FULL_HAND, (count) => work.change({ [name]: count }));

  const goal = (tricks, chance) =>
    counted("{n} trick: {chance}", "{n} tricks: {chance}", Number(tricks), {
      n: tricks,
      chance: percent(chance),
    });

  /** From the most tricks down to the most that are sure. */
  function goals({ chances, lines }) {
    const possible = Object.keys(lines).reverse();
    const sure = possible.findIndex((tricks) => chances[tricks] === 1);
    return sure < 0 ? possible : possible.slice(0, sure + 1);
  }

  function say({ play, isEmpty, isOver }) {
    if (isEmpty)
      return [
        headline(t("Tap North's and South's cards in one suit.")),
        note(t("Tap x for each small card.")),
      ];
    if (!play) return !isOver && waiting(t("Looking for the best lines…"));
    const each = goals(play).map((tricks) => goal(tricks, play.chances[tricks]));
    return [
      headline(each.join(" · ") || t("No trick can be taken.")),
      !play.exact && note(t("These are estimates.")),
    ];
  }

  function draw(shown) {
    const play = shown?.play;
    const { north, south } = holdingsIn(work.values);
    const line = (tricks) =>
      section(goal(tricks, play.chances[tricks]), h("p", {}, play.lines[tricks].text));
    return {
      felt: Object.keys(HANDS).map(hand),
      say: shown && say(shown),
      panel: [
        play && goals(play).map(line),
        section(
          t("Vacant places"),
          fields(places("west", seatName("W")), places("east", seatName("E"))),
          note(t("Each defender's 13 cards, less those known to be of other suits.")),
          play?.notes.map((text) => note(text)),
        ),
      ],
      actions: button(t("Clear"), () => work.begin({}), { disabled: !north && !south }),
    };
  }

  return {
    async ask() {
      const { west = FULL_HAND, east = FULL_HAND } = work.values;
      const held = holdingsIn(work.values);
      const question = { ...held, vacant: { W: west, E: east }, lang: "en" };
      return { question, isEmpty: !held.north && !held.south };
    },
    async follow(shown, signal) {
      if (shown.isEmpty) return;
      shown.play = await ask("suit", shown.question, signal).finally(() => (shown.isOver = true));
    },
    draw,
  };
}

export const suit = { title: () => t("Suit"), isReady: () => true, screens: { main } };
