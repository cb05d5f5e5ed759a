// The games and what each has, as the server tells it. The first is the usual one.

import { call } from "./api.js";
import { t } from "./language/words.js";

export let games = [];

export async function loadGames() {
  ({ games } = await call("games"));
}

export const gameNamed = (name) => games.find((game) => game.name === name) ?? games[0];

/** For a menu of the games that `fit`, some of them by `otherTitles`. */
export function gameOptions(fit = () => true, otherTitles = {}) {
  const titles = {
    swedish: t("Swedish whist"),
    classic: t("Classic whist"),
    bridge: "Bridge",
    batak: "Batak",
    ...otherTitles,
  };
  return games.filter(fit).map(({ name }) => [name, titles[name] ?? name]);
}
