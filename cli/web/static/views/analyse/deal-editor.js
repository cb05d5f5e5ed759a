// Entering a deal for Analyse.

import { go, listIn, momentIn, remember } from "../../address.js";
import { call, jobs } from "../../api.js";
import { DECK, deck, handText } from "../../parts/cards.js";
import { button, h, paint, primary, problem, row, section, twoHalves } from "../../dom.js";
import { sourceForm } from "../../parts/source.js";
import { prompt } from "../../parts/table.js";
import { SEATS, seatLetter, seatName, t } from "../../language/words.js";

export function dealEditor(root, query, signal) {
  const { felt, panel } = twoHalves(root);
  const failure = h("div");
  const run = jobs(signal, (error) => paint(failure, problem(error.message)));
  const owners = new Map();
  const held = (by) => DECK.filter((card) => owners.get(card) === by);
  const give = (to, cards) =>
    DECK.filter((card) => cards.includes(card)).forEach((card) => owners.set(card, to));
  SEATS.forEach((each) => give(each, listIn(query, each)));
  let seat = SEATS.find((each) => held(each).length < 13) ?? "N";
  // The game, mode and leader of a deal that is being edited.
  const setup = momentIn(query);

  function keep() {
    const hands = Object.fromEntries(SEATS.map((each) => [each, held(each)]));
    remember("analyse", { ...setup, ...hands });
    draw();
  }

  function pick(card) {
    if (owners.get(card) === seat || (owners.has(card) && held(seat).length === 13)) {
      seat = owners.get(card);
      owners.delete(card);
    } else if (held(seat).length < 13) {
      owners.set(card, seat);
      const short = SEATS.filter((each) => held(each).length < 13);
      if (!short.includes(seat)) seat = short[0] ?? seat;
      if (short.length === 1)
        DECK.filter((free) => !owners.has(free)).forEach((free) => owners.set(free, seat));
    }
    keep();
  }

  function draw() {
    const sizes = new Set(SEATS.map((each) => held(each).length));
    const deal = `N:${SEATS.map((each) => handText(held(each))).join(" ")}`;
    const choose = (each) => () => {
      seat = each;
      draw();
    };
    const clear = () => {
      owners.clear();
      seat = "N";
      keep();
    };
    paint(
      felt,
      prompt(t("Click the cards of each hand. The fourth fills itself.")),
      h(
        "div",
        { class: "segments" },
        SEATS.map((each) =>
          h(
            "button",
            {
              "type": "button",
              "key": `seat-${each}`,
              "aria-pressed": String(each === seat),
              "onclick": choose(each),
            },
            seatName(each),
            h("small", {}, held(each).length),
          ),
        ),
      ),
      deck((card) => {
        const owner = owners.get(card);
        if (!owner) return { pick };
        return {
          pick,
          badge: seatLetter(owner),
          says: seatName(owner),
          marks: [owner === seat ? "chosen" : "taken"],
        };
      }),
      row(
        primary(t("Analyse this deal"), () => go("analyse", { ...setup, deal }), {
          "disabled": sizes.size > 1 || !owners.size,
          "data-next": false,
        }),
        button(t("Clear"), clear, { disabled: !owners.size }),
      ),
    );
  }

  const dealAtRandom = () =>
    run(async (jobSignal) => go("analyse", await call("random", {}, jobSignal)));
  paint(
    panel,
    section(
      t("Analyse a deal"),
      h("p", {}, t("See what every card is worth with all four hands open.")),
      row(primary(t("Deal at random"), dealAtRandom, { "data-next": false })),
      failure,
    ),
    section(
      null,
      sourceForm(signal, (moment) => go("analyse", { ...moment, at: 0 })),
    ),
  );

  if (!query.get("edit")) return draw();
  return run(async (jobSignal) => {
    draw();
    const { hands } = await call("position", { deal: query.get("edit") }, jobSignal);
    SEATS.forEach((each) => give(each, hands[each]));
    keep();
  });
}
