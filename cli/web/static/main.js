// The header, and opening the view and the screen that the URL names.

import { valuesIn } from "./address.js";
import { ApiError } from "./api.js";
import { button, h, paint, problem } from "./dom.js";
import { openStage } from "./frame/stage.js";
import { ignoreDoubleTaps } from "./frame/taps.js";
import { workOf } from "./frame/work.js";
import { loadGames } from "./games.js";
import { language, loadWords, setLanguage, t } from "./language/words.js";
import { moveBetweenCards, pip } from "./parts/cards.js";
import { showPhoneLink } from "./parts/phone.js";
import { showRules } from "./parts/rules.js";
import { analyse } from "./views/analyse/analyse.js";
import { hint } from "./views/hint/hint.js";
import { play } from "./views/play/play.js";
import { practice } from "./views/practice/practice.js";
import { review } from "./views/review/review.js";
import { suit } from "./views/suit/suit.js";

// Each has a `title`, and `screens`: "entry" until its values say that it `isReady` for "main".
const VIEWS = { play, hint, analyse, review, practice, suit };

const root = document.getElementById("view");
const works = Object.fromEntries(
  Object.entries(VIEWS).map(([name, { ofScreen }]) => [name, workOf(name, show, ofScreen)]),
);
let viewName, screen, stage;
let leaving = new AbortController();

/** On a phone, only the short form has room. */
const extra = (label, short, onclick, properties) =>
  button([h("span", { class: "long" }, label), h("span", { class: "short" }, short)], onclick, {
    "aria-label": label,
    ...properties,
  });

function paintHeader() {
  const other = language === "sv" ? "en" : "sv";
  const switchLanguage = () => {
    setLanguage(other);
    paintHeader();
    stage.refresh();
  };
  const tab = ([name, { title }]) =>
    h("a", { "href": `#/${name}`, "aria-current": name === viewName && "page" }, title());
  document.documentElement.lang = language;
  document.title = `${VIEWS[viewName].title()} · Whist`;
  paint(
    document.getElementById("top"),
    h("h1", {}, pip("S"), "Whist"),
    h("nav", {}, Object.entries(VIEWS).map(tab)),
    h(
      "div",
      { class: "extras" },
      button(t("On a phone"), showPhoneLink, { class: "button long" }),
      extra(t("Rules"), "?", () => showRules(stage.rules())),
      extra(other === "sv" ? "Svenska" : "English", other.toUpperCase(), switchLanguage, {
        lang: other,
      }),
    ),
  );
}

function show() {
  const [{ screens, isReady }, work] = [VIEWS[viewName], works[viewName]];
  const { values } = work;
  const isNamed = values.screen !== "main" && Object.hasOwn(screens, values.screen);
  // Written down, so that the last card of a hand does not turn the page by itself.
  if (!isNamed && !isReady(values)) return work.amend({ screen: "entry" });
  const wanted = screens[isNamed ? values.screen : "main"];
  if (wanted !== screen) {
    leaving.abort();
    leaving = new AbortController();
    screen = wanted;
    stage = openStage(root, work, screen, leaving.signal);
    paintHeader();
  }
  return stage.refresh();
}

function arrive() {
  const [, path, query] = location.hash.match(/^#\/(\w+)\??(.*)/) ?? [];
  viewName = Object.hasOwn(VIEWS, path) ? path : "play";
  works[viewName].arrive(valuesIn(query));
}

function start() {
  // A link within the page fires this too.
  window.addEventListener("popstate", arrive);
  window.addEventListener("storage", ({ key }) => works[viewName].notice(key));
  document.addEventListener("keydown", moveBetweenCards);
  ignoreDoubleTaps();
  arrive();
}

export const opened = Promise.all([loadWords(), loadGames()]).then(start, (error) =>
  paint(
    root,
    h(
      "div",
      { class: "say" },
      problem(error instanceof ApiError ? error.message : t("The page could not be loaded.")),
      button(t("Try again"), () => location.reload()),
    ),
  ),
);
