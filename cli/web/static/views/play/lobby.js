// Starting a game against the computer.

import { address, go, remember, setting } from "../../address.js";
import { call, jobs } from "../../api.js";
import { face } from "../../parts/cards.js";
import { h, menu, paint, primary, problem, row, section, twoHalves } from "../../dom.js";
import { gameNamed, gameOptions, games } from "../../games.js";
import { houseRules } from "../../parts/house-rules.js";
import { signalsMenu } from "../../parts/signals.js";
import { t } from "../../language/words.js";

/** `message` says why the game that was asked for is not shown. */
export function lobby(root, signal, message) {
  const { felt, panel } = twoHalves(root);
  const failure = h("div", {}, problem(message));
  const company = h("p");
  const run = jobs(signal, (error) => paint(failure, problem(error.message)));
  const choice = { game: games[0].name, rules: "", level: setting.get("level") ?? "medium" };
  let signals = setting.get("signals") ?? "";

  const start = () =>
    run(async (jobSignal) => {
      setting.set("level", choice.level);
      setting.set("signals", signals);
      const agreed = gameNamed(choice.game).is_solo ? "" : signals;
      const { id } = await call("play", { ...choice, signals: agreed }, jobSignal);
      // So that Back leads here, and not to the last game, which is now this one.
      remember("play", { new: 1 });
      go("play", { id });
    });

  function chooseGame(game) {
    Object.assign(choice, { game, rules: "" });
    draw();
  }

  function draw() {
    const [game, last] = [gameNamed(choice.game), setting.get("game")];
    company.textContent = game.is_solo
      ? t("You against three computer players, each for themselves. None of them sees your cards.")
      : t(
          "You and a computer partner against two computer opponents. None of them sees your cards.",
        );
    paint(
      panel,
      section(
        t("A new game"),
        menu(
          t("Game"),
          gameOptions((each) => each.play, { classic: t("A rubber of classic whist") }),
          choice.game,
          chooseGame,
        ),
        menu(
          t("Opponents"),
          [
            ["easy", t("Easy")],
            ["medium", t("Medium")],
            ["hard", t("Hard")],
          ],
          choice.level,
          (level) => Object.assign(choice, { level }),
        ),
        signalsMenu(game, signals, (chosen) => (signals = chosen)),
        houseRules(game, choice.rules, (rules) => Object.assign(choice, { rules }), ["game-to"]),
        row(
          primary(t("Deal the cards"), start),
          last &&
            h(
              "a",
              { class: "button", href: address("play", { id: last }) },
              t("Back to your last game"),
            ),
        ),
        failure,
      ),
    );
  }

  paint(
    felt,
    h(
      "div",
      { class: "welcome" },
      h(
        "div",
        { "class": "spread", "aria-hidden": "true" },
        ["C2", "DJ", "SQ", "HK", "SA"].map((card, place) =>
          h("span", { "--turn": place - 2 }, face(card)),
        ),
      ),
      h("h2", {}, t("Take a seat")),
      company,
    ),
  );
  draw();
}
