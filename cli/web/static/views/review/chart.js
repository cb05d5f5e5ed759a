// The result with best play, card by card, with a mark at each card that changed it.

import { svg } from "../../dom.js";
import { cardName, seatName, t } from "../../language/words.js";

const MARGIN = { left: 30, right: 14, top: 18, bottom: 42 };
// Told apart by shape as well as colour.
const SHAPES = {
  mistake: "M0-9 9 7H-9z",
  unclear: "M0-9 9 0 0 9-9 0z",
  luck: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
};

export function kindOf({ verdict }) {
  return { "mistake": "mistake", "bad luck": "luck" }[verdict?.kind] ?? "unclear";
}

/** Whether it lost a trick, or was a poor card that got away with it. */
export const isMarked = ({ lost, verdict }) => lost > 0 || verdict?.kind === "mistake";

export function verdictName(play) {
  if (!play.verdict) return t("Costly card");
  return { mistake: t("Mistake"), luck: t("Bad luck"), unclear: t("Unclear") }[kindOf(play)];
}

export const markIcon = (kind) =>
  svg(
    "svg",
    { "class": "mark-icon", "viewBox": "-11 -11 22 22", "aria-hidden": "true" },
    svg("path", { class: ["mark", kind], d: SHAPES[kind] }),
  );

export const chartTitle = (side) =>
  ({
    ns: t("North-South's tricks with best play, after each card"),
    ew: t("East-West's tricks with best play, after each card"),
    declarer: t("The declarer's tricks with best play, after each card"),
  })[side];

/** The tricks of `side`. `linkTo(n)` is the address of the moment before card n, and a ring
 * marks the `costliest` card. */
export function reviewChart({ plays, best_play: start }, side, linkTo, width, costliest) {
  const height = Math.min(220, Math.max(150, width / 4));
  const results = [start.tricks[side], ...plays.map((play) => play.tricks[side])];
  const [low, high] = [
    Math.max(Math.min(...results) - 1, 0),
    Math.min(Math.max(...results) + 1, 13),
  ];
  const cards = Math.max(4 * Math.ceil(plays.length / 4), 4);
  const step = (width - MARGIN.left - MARGIN.right) / cards;
  const bottom = height - MARGIN.bottom;
  const x = (place) => MARGIN.left + place * step;
  const y = (tricks) => bottom - ((tricks - low) / (high - low)) * (bottom - MARGIN.top);
  const upTo = (count) => Array.from({ length: count }, (_, place) => place);

  const levels = upTo(high - low + 1).map((above) => [
    svg("path", { class: "level", d: `M${x(0)} ${y(low + above)}H${x(cards)}` }),
    svg(
      "text",
      { "x": x(0) - 8, "y": y(low + above) + 4, "text-anchor": "end" },
      String(low + above),
    ),
  ]);
  const tricks = upTo(cards / 4).map((trick) => [
    trick % 2 === 1 &&
      svg("rect", {
        class: "band",
        x: x(4 * trick),
        y: MARGIN.top,
        width: 4 * step,
        height: bottom - MARGIN.top,
      }),
    svg(
      "text",
      { "x": x(4 * trick + 2), "y": bottom + 18, "text-anchor": "middle" },
      String(trick + 1),
    ),
  ]);
  const line = plays.map((play, place) => `H${x(place + 0.5)}V${y(play.tricks[side])}`).join("");
  const moment = (play, place) => {
    const label = `${seatName(play.seat)}: ${cardName(play.card)}${isMarked(play) ? `. ${verdictName(play)}` : ""}`;
    return svg(
      "a",
      { "href": linkTo(place), "aria-label": label, "tabindex": isMarked(play) ? 0 : -1 },
      svg("title", {}, label),
      svg("rect", {
        class: "target",
        x: x(place),
        y: MARGIN.top,
        width: step,
        height: bottom - MARGIN.top,
      }),
      place === costliest &&
        svg("circle", { class: "ring", cx: x(place + 0.5), cy: y(play.tricks[side]), r: 14 }),
      isMarked(play) &&
        svg("path", {
          class: ["mark", kindOf(play)],
          d: SHAPES[kindOf(play)],
          transform: `translate(${x(place + 0.5)} ${y(play.tricks[side])})`,
        }),
    );
  };
  const weight = (play) => (isMarked(play) ? 1 + Math.max(play.verdict?.cost ?? play.lost, 0) : 0);
  const byCost = plays
    .map((play, place) => [play, place])
    .sort(([one], [other]) => weight(one) - weight(other));
  return svg(
    "svg",
    {
      "class": "chart",
      "viewBox": `0 0 ${width} ${height}`,
      "role": "group",
      "aria-label": chartTitle(side),
    },
    tricks,
    levels,
    svg("text", { "x": x(cards / 2), "y": height - 6, "text-anchor": "middle" }, t("Trick")),
    svg("path", { class: "result", d: `M${x(0)} ${y(results[0])}${line}H${x(plays.length)}` }),
    // The marks come last, so that no neighbour covers them.
    byCost.map(([play, place]) => moment(play, place)),
  );
}
