// The games that can be taken up again, or removed.

import { address } from "../../address.js";
import { call } from "../../api.js";
import { button, h, note, section } from "../../dom.js";
import { gameOptions } from "../../games.js";
import { language, t } from "../../language/words.js";
import { holdings } from "../../parts/cards.js";
import { contractName, points } from "../../parts/results.js";
import { nameOf } from "./narration.js";
import { onNewsFromOtherTabs, tellOtherTabs } from "./other-tabs.js";

export const levels = () => ({ easy: t("Easy"), medium: t("Medium"), hard: t("Hard") });

function progress({ contract, trick: n }) {
  if (!contract) return t("Before the play");
  return [contractName(contract, nameOf), " · ", n ? t("Trick {n}", { n }) : t("The hand is over")];
}

function description(listed) {
  const { id, game, level, number: n, standing, saved, hand } = listed;
  const score =
    "S" in standing
      ? t("You have {n}", { n: points(standing.S) })
      : `${standing.ns}–${standing.ew}`;
  const time = new Date(saved).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "a",
    { href: address("play", { id }) },
    h("strong", {}, Object.fromEntries(gameOptions())[game]),
    h("span", {}, `${t("Hand {n}", { n })} · ${score} · ${levels()[level]}`),
    h("span", {}, progress(listed)),
    hand.length > 0 && holdings(hand, [], "hand-line"),
    h("small", {}, time),
  );
}

export function unfinishedGames(stage) {
  let games = [];
  // One that was just removed keeps its place, with a way back.
  const removed = new Map();

  const load = () =>
    stage.think(async (signal) => ({ games } = await call("play", undefined, signal)));

  const toggle = stage.move((listed) => {
    const { id } = listed;
    const route = removed.has(id) ? "restore" : "remove";
    stage.send(async (signal) => {
      ({ games } = await call(`play/${id}/${route}`, {}, signal));
      if (route === "remove") removed.set(id, listed);
      else removed.delete(id);
      tellOtherTabs(id);
    });
  });

  function entry(listed) {
    const isRemoved = removed.has(listed.id);
    return h(
      "li",
      { key: listed.id },
      isRemoved ? note(t("The game is removed.")) : description(listed),
      button(isRemoved ? t("Put it back") : t("Remove"), () => toggle(listed), {
        key: "toggle",
        class: "button small",
      }),
    );
  }

  function paper() {
    const all = [...games.filter(({ id }) => !removed.has(id)), ...removed.values()];
    all.sort((one, other) => new Date(other.saved) - new Date(one.saved));
    const list = h("ul", { class: "findings" }, all.map(entry));
    return (
      all.length > 0 &&
      h("div", { class: "paper unfinished" }, section(t("Unfinished games"), list))
    );
  }

  load();
  onNewsFromOtherTabs(stage, load);
  return { count: () => games.length, paper };
}
