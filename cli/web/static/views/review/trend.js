// The points lost in each hand, oldest first, under their running average.

import { h, svg } from "../../dom.js";
import { number, t } from "../../language/words.js";

const MARGIN = { left: 36, right: 10, top: 12, bottom: 28 };
const HEIGHT = 190;
const HANDS_AVERAGED = 12;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A round step that gives at most five lines. */
function stepFor(span) {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return [1, 2, 5, 10].map((each) => each * power).find((step) => span / step <= 4);
}

/** `hands` have a `cost`, a `name`, and an `href` that leads to their review. */
export function trendChart(hands) {
  const width = Math.max((document.querySelector(".felt")?.clientWidth ?? 0) - 50, 300);
  const costs = hands.map(({ cost }) => cost);
  const [low, most] = [Math.min(0, ...costs), Math.max(1, ...costs)];
  const step = stepFor(most - low);
  const lines = Math.ceil(most / step);
  const room = (width - MARGIN.left - MARGIN.right) / hands.length;
  const bottom = HEIGHT - MARGIN.bottom;
  const x = (place) => MARGIN.left + place * room;
  const y = (cost) => bottom - ((cost - low) / (lines * step - low)) * (bottom - MARGIN.top);

  const levels = Array.from({ length: lines + 1 }, (_, place) => place * step).map((cost) => [
    svg("path", { class: "level", d: `M${x(0)} ${y(cost)}H${x(hands.length)}` }),
    svg(
      "text",
      { "x": x(0) - 6, "y": y(cost) + 4, "text-anchor": "end" },
      number(cost, step < 1 ? 1 : 0),
    ),
  ]);
  const bar = ({ cost, name, href }, place) => {
    const label = `${name}: ${number(cost, 1)}`;
    return svg(
      "a",
      { "href": href, "aria-label": label },
      svg("title", {}, label),
      svg("rect", { class: "target", x: x(place), y: 0, width: room, height: bottom }),
      svg("rect", {
        class: "hand-cost",
        x: x(place + 0.15),
        y: y(Math.max(cost, 0)),
        width: 0.7 * room,
        height: Math.max(Math.abs(y(cost) - y(0)), 1),
      }),
    );
  };
  const average = costs.map((_, place) => {
    const latest = costs.slice(Math.max(place + 1 - HANDS_AVERAGED, 0), place + 1);
    return `${place ? "L" : "M"}${x(place + 0.5)} ${y(mean(latest))}`;
  });
  const title = t("Points lost in each hand");
  const end = (place, anchor, words) =>
    svg("text", { "x": x(place), "y": HEIGHT - 8, "text-anchor": anchor }, words);
  return h(
    "figure",
    { class: "paper" },
    h("figcaption", {}, title),
    svg(
      "svg",
      {
        "class": "chart",
        "viewBox": `0 0 ${width} ${HEIGHT}`,
        "role": "group",
        "aria-label": title,
      },
      levels,
      hands.map(bar),
      svg("path", { "class": "result", "d": average.join(""), "pointer-events": "none" }),
      end(0, "start", t("Oldest")),
      end(hands.length, "end", t("Latest")),
    ),
    h(
      "p",
      { class: "legend" },
      t("The line is the average of the last {n} hands. Click a hand to review it.", {
        n: HANDS_AVERAGED,
      }),
    ),
  );
}
