// The header, and opening the view that the URL names.

import { moveBetweenCards, pip } from "./parts/cards.js";
import { button, h, paint, problem } from "./dom.js";
import { loadGames } from "./games.js";
import { showRules } from "./parts/rules.js";
import { analyse } from "./views/analyse/analyse.js";
import { hint } from "./views/hint/hint.js";
import { play } from "./views/play/play.js";
import { review } from "./views/review/review.js";
import { language, loadWords, setLanguage, t } from "./language/words.js";

const VIEWS = { play, hint, analyse, review };
const titles = () => ({
  play: t("Play"),
  hint: t("Hint"),
  analyse: t("Analyse"),
  review: t("Review"),
});

// A tab leads back to where that view was left.
const leftAt = {};
let leaving = new AbortController();

function current() {
  const [path, query] = location.hash.slice(2).split("?");
  return { name: Object.hasOwn(VIEWS, path) ? path : "play", query: new URLSearchParams(query) };
}

function paintHeader() {
  const { name } = current();
  leftAt[name] = location.hash || "#/play";
  const other = language === "sv" ? "en" : "sv";
  const switchLanguage = () => {
    setLanguage(other);
    open();
  };
  document.documentElement.lang = language;
  document.title = `${titles()[name]} · Whist`;
  paint(
    document.getElementById("top"),
    h("h1", {}, pip("S"), "Whist"),
    h(
      "nav",
      {},
      Object.entries(titles()).map(([view, title]) =>
        h(
          "a",
          {
            "href": leftAt[view] ?? `#/${view}`,
            "key": view,
            "aria-current": view === name && "page",
          },
          title,
        ),
      ),
    ),
    h(
      "div",
      { class: "extras" },
      button(t("Rules"), showRules),
      button(other === "sv" ? "Svenska" : "English", switchLanguage, {
        key: "language",
        lang: other,
      }),
    ),
  );
}

function open() {
  leaving.abort();
  leaving = new AbortController();
  paintHeader();
  const { name, query } = current();
  VIEWS[name](document.getElementById("view"), query, leaving.signal);
}

function start() {
  window.addEventListener("hashchange", open);
  window.addEventListener("remembered", paintHeader);
  document.addEventListener("keydown", moveBetweenCards);
  open();
}

Promise.all([loadWords(), loadGames()]).then(start, (error) =>
  paint(document.getElementById("view"), problem(error.message)),
);
