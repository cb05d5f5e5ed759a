// Starting a game against the computer, or taking one up again.

import { address } from "../../address.js";
import { call, door } from "../../api.js";
import { button, h, headline, link, menu, primary, row, section } from "../../dom.js";
import { keep, kept, keptText, newId } from "../../frame/storage.js";
import { gameNamed, gameOptions, games } from "../../games.js";
import { t } from "../../language/words.js";
import { face } from "../../parts/cards.js";
import { houseRules } from "../../parts/house-rules.js";
import { signalsMenu } from "../../parts/signals.js";
import { tellOtherTabs } from "./other-tabs.js";
import { levels, unfinishedGames } from "./unfinished.js";

const welcome = (company) =>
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
    h("p", {}, company),
  );

export function lobby(stage) {
  const { work } = stage;
  const unfinished = unfinishedGames(stage);

  /** A new piece of work starts from the last choices. Earlier versions kept two, each by itself. */
  function choices() {
    const usual = {
      game: games[0].name,
      level: keptText("level") ?? "medium",
      signals: keptText("signals"),
    };
    const {
      game,
      rules = "",
      level,
      signals,
    } = work.values.game ? work.values : (kept("lobby") ?? usual);
    return { game: gameNamed(game).name, rules, level: level ?? usual.level, signals };
  }

  function choose(changes) {
    // Written down first, so that Undo finds the choices as they were.
    work.amend(choices());
    work.change(changes);
    keep("lobby", choices());
  }

  const start = stage.move(() => {
    const chosen = choices();
    const signals = gameNamed(chosen.game).is_solo ? null : chosen.signals;
    const request = { ...chosen, signals, id: newId() };
    keep("lobby", chosen);
    stage.send(async (signal) => {
      const { id } = await call("play", request, signal);
      tellOtherTabs(id);
      work.begin({ id });
    });
  });

  function draw() {
    const chosen = choices();
    const game = gameNamed(chosen.game);
    const playable = gameOptions((each) => each.play, { classic: t("A rubber of classic whist") });
    const company = game.is_solo
      ? t("You against three computer players, each for themselves. None of them sees your cards.")
      : t(
          "You and a computer partner against two computer opponents. None of them sees your cards.",
        );
    return {
      kind: "form",
      // One Undo too many must not lead into a game, and take back a move there.
      steps: work.steps(true),
      felt: [welcome(company), unfinished.paper()],
      panel: [
        section(
          t("A new game"),
          menu(t("Game"), playable, game.name, (name) => choose({ game: name, rules: null })),
          menu(t("Opponents"), Object.entries(levels()), chosen.level, (level) =>
            choose({ level }),
          ),
          signalsMenu(game, chosen.signals, (signals) => choose({ signals })),
          houseRules(game, chosen.rules, (rules) => choose({ rules }), ["game-to"]),
          row(link(t("How well do I play?"), address("review", { screen: "summary" }))),
        ),
        door.lobby?.(stage),
      ],
      say: headline(t("Take a seat")),
      actions: [
        unfinished.count() > 0 &&
          button(t("Unfinished: {n}", { n: unfinished.count() }), () =>
            document.querySelector(".unfinished").scrollIntoView(),
          ),
        primary(t("Deal the cards"), start),
      ],
    };
  }

  return { draw, rules: choices };
}
