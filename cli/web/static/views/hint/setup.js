// Entering your own hand, and the game that you are in.

import { go, listIn, remember } from "../../address.js";
import { call, jobs } from "../../api.js";
import { DECK, deck } from "../../parts/cards.js";
import {
  button,
  field,
  h,
  menu,
  note,
  paint,
  primary,
  problem,
  row,
  section,
  twoHalves,
} from "../../dom.js";
import { gameNamed, gameOptions, games } from "../../games.js";
import { houseRules } from "../../parts/house-rules.js";
import { signalsMenu } from "../../parts/signals.js";
import { prompt } from "../../parts/table.js";
import { fromSouth, t } from "../../language/words.js";

const whistOptions = () => gameOptions((game) => game.hint);

export function hintSetup(root, query, signal) {
  const { felt, panel } = twoHalves(root);
  const failure = h("div");
  const run = jobs(signal, (error) => paint(failure, problem(error.message)));
  const setup = { game: games[0].name, dealer: "E", rules: "", signals: "", us: "", them: "" };
  for (const name of Object.keys(setup)) setup[name] = query.get(name) ?? setup[name];
  if (!whistOptions().some(([name]) => name === setup.game))
    Object.assign(setup, { game: games[0].name, rules: "" });
  let cards = DECK.filter((card) => listIn(query, "picked").includes(card));

  function keep(changes) {
    Object.assign(setup, changes);
    remember("hint", { ...setup, picked: cards });
  }

  function pick(card) {
    if (cards.includes(card)) cards = cards.filter((other) => other !== card);
    else if (cards.length < 13) cards = [...cards, card];
    keep();
    drawDeck();
  }

  const drawDeck = () =>
    paint(
      felt,
      prompt(t("Click your 13 cards: {n} so far.", { n: cards.length })),
      deck((card) => {
        const pressed = cards.includes(card);
        return { pick, pressed, badge: pressed ? "✓" : undefined, marks: [pressed && "chosen"] };
      }),
      row(
        primary(t("Start"), () => go("hint", { ...setup, hand: cards }), {
          "disabled": cards.length !== 13,
          "data-next": false,
        }),
      ),
    );

  const text = h("input", { spellcheck: "false", placeholder: "AK8.643.A9842.65" });
  function readHand(event) {
    event.preventDefault();
    run(async (jobSignal) => {
      ({ cards } = await call("cards", { text: text.value }, jobSignal));
      keep();
      paint(failure);
      drawDeck();
    });
  }

  const points = (label, name) =>
    field(
      label,
      h("input", {
        type: "number",
        min: 0,
        value: setup[name],
        oninput: (event) => keep({ [name]: event.target.value }),
      }),
    );

  function drawPanel() {
    const chooseGame = (name) => {
      keep({ game: name, rules: "" });
      drawPanel();
    };
    paint(
      panel,
      section(
        t("Advice at a real table"),
        h("p", {}, t("Enter your hand, then tap each card as it is shown or played.")),
        h(
          "div",
          { class: "fields" },
          menu(t("Game"), whistOptions(), setup.game, chooseGame),
          menu(
            t("Dealer"),
            [..."SWNE"].map((seat) => [seat, fromSouth(seat)]),
            setup.dealer,
            (dealer) => keep({ dealer }),
          ),
          points(t("Our score"), "us"),
          points(t("Their score"), "them"),
        ),
        note(t("With a score, the advice aims to win the game. Without, to win points.")),
        signalsMenu(gameNamed(setup.game), setup.signals, (signals) => keep({ signals })),
        houseRules(gameNamed(setup.game), setup.rules, (rules) => keep({ rules })),
      ),
      section(
        null,
        h(
          "form",
          { class: "stack", onsubmit: readHand },
          field(t("Or type your hand"), text),
          row(button(t("Read the text"), null, { type: "submit" })),
          failure,
        ),
      ),
    );
  }

  drawDeck();
  drawPanel();
}
