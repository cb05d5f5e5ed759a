// What every screen is shown on: the felt, the panel, the line that says what matters, and the bar.
//
// A screen is a function that takes the stage, and returns
//   ask(signal)           optional: what the server says of the work. It becomes `stage.shown`.
//   follow(shown, signal) optional: a search that comes after, and holds up no move.
//   draw(shown)           { felt, panel, say, actions }, and perhaps `kind`, `heard`, `steps`.
//   rules()               optional: the game and house rules in force.

import { door } from "../api.js";
import { announce, button, h, note, paint, problem, spoken, svg } from "../dom.js";
import { t } from "../language/words.js";
import { DECK, chip } from "../parts/cards.js";
import { errands } from "./errands.js";
import { isKeepingAll } from "./storage.js";

// When a move is said to be on its way, and when it may be sent again.
const PATIENCE = [250, 4000];
const MILLISECONDS_TO_READ = 2000;

export function openStage(root, work, makeScreen, signal) {
  let [isDue, remark, steps, heard] = [false, null, {}, ""];
  let piece = null;
  // The remark on a tap that came too soon, once there has been time to read it.
  let [outworn, wearing] = [null, null];
  const [moving, thinking] = [errands(signal, draw), errands(signal, draw)];
  // Until the server has answered, what is shown is not what a tap would be added to.
  const isHeldUp = () => moving.isUnderWay || Boolean(moving.failure?.mayPass);

  const stage = {
    work,
    draw,
    isHeldUp,
    shown: null,
    /** The card or call that is on its way. */
    pending: null,
    /** Send a move, which must be safe to send twice. What it returns becomes `shown`. */
    send(job, patience = PATIENCE) {
      thinking.cancel();
      moving.start(async (jobSignal) => {
        const answer = await job(jobSignal);
        jobSignal.throwIfAborted();
        stage.pending = null;
        if (answer === undefined) return;
        stage.shown = answer;
        if (screen.follow) stage.think((later) => screen.follow(answer, later));
      }, patience);
    },
    think: (job) => thinking.start(job),
    /** A handler for a tap that builds on what is shown, and so must wait for the move before. */
    move: (action) => (entry) => {
      if (!isHeldUp()) {
        [stage.pending, remark] = [entry, null];
        return action(entry);
      }
      if (entry !== stage.pending) tooSoon();
      return moving.failure && moving.again();
    },
    /** Say something in passing, until the next move. */
    remark(words) {
      remark = words;
      draw();
    },
    /** Handle an event of the window for as long as this screen is open. */
    listen: (type, handler) => window.addEventListener(type, handler, { signal }),
    /** The work has changed. */
    refresh() {
      remark = null;
      // On a phone the tap may have been far down in the panel, with the table out of sight.
      if (piece !== work.piece) scrollToTop(".stage, .felt");
      piece = work.piece;
      if (!screen.ask) {
        moving.cancel();
        return draw();
      }
      return stage.send((jobSignal) =>
        screen.ask(jobSignal).catch((error) => {
          if (!jobSignal.aborted && !error.mayPass) stage.shown = null;
          throw error;
        }),
      );
    },
    rules: () => screen.rules?.() ?? work.values,
  };
  const screen = makeScreen(stage);

  function tooSoon() {
    const words = t("That tap came too soon, and was not counted.");
    clearTimeout(wearing);
    outworn = null;
    wearing = setTimeout(() => {
      outworn = words;
      draw();
    }, MILLISECONDS_TO_READ);
    stage.remark(words);
  }

  function scrollToTop(regions) {
    root.querySelectorAll(regions).forEach((region) => region.scrollTo(0, 0));
  }

  function draw() {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!signal.aborted) paintAll();
    });
  }

  const tryAgain = (errand) => button(t("Try again"), () => errand.again(), { "data-next": true });

  /** The words and the button of the line, where a request has something to tell. */
  function status(say) {
    const { failure, lateness } = moving;
    const card = DECK.includes(stage.pending) && chip(stage.pending);
    if (failure?.mayPass) {
      const waits = card && [t("{card} is waiting to be sent.", { card }), " "];
      return [problem([waits, failure.message]), tryAgain(moving)];
    }
    if (failure) return [problem(failure.message)];
    if (lateness) {
      const words = card ? t("{card} is on its way…", { card }) : door.waiting();
      return [h("p", { class: "headline waiting" }, words), lateness > 1 && tryAgain(moving)];
    }
    if (!thinking.failure) return [say];
    const lead = [say].flat(Infinity).find(Boolean);
    return [
      [lead, problem(thinking.failure.message)],
      thinking.failure.mayPass && tryAgain(thinking),
    ];
  }

  function step(name) {
    [stage.pending, remark] = [null, null];
    steps[name]?.();
  }

  const stepButton = (name, label) =>
    button(
      [
        svg(
          "svg",
          { "class": ["pip", name], "aria-hidden": "true" },
          svg("use", { href: "#undo" }),
        ),
        h("span", {}, label),
      ],
      () => step(name),
      {
        "key": name,
        "class": "button step",
        "aria-label": label,
        "disabled": !steps[name],
        "data-repeats": true,
      },
    );

  function paintAll() {
    if (!isHeldUp()) stage.pending = null;
    if (!isHeldUp() && remark === outworn) remark = null;
    const parts = screen.draw(stage.shown);
    steps = parts.steps ?? work.steps();
    const [words, action] = status(parts.say);
    const unkept =
      !isKeepingAll() &&
      note(
        t("This browser is not keeping your work. Only what is in the address outlasts a reload."),
      );
    root.className = parts.kind ?? "";
    root.setAttribute("aria-busy", String(moving.isUnderWay));
    paint(
      root,
      h(
        "div",
        { class: "stage" },
        h("div", { class: ["felt", isHeldUp() && "held-up"] }, parts.felt),
        h("aside", { class: "panel" }, parts.panel, unkept && h("section", {}, unkept)),
      ),
      h(
        "div",
        { class: "say" },
        h(
          "div",
          { class: remark && "remarked" },
          words,
          remark && h("p", { class: "remark" }, remark),
        ),
        action,
      ),
      h(
        "div",
        { class: "bar" },
        h("div", { class: "steps" }, stepButton("undo", t("Undo")), stepButton("redo", t("Redo"))),
        h("div", { class: "actions" }, parts.actions),
      ),
    );
    if (moving.isUnderWay && !moving.lateness && !remark) return;
    // A problem is an alert, and is read out by itself.
    const lines = [...root.querySelectorAll(".say p:not(.problem)")].map(spoken);
    const text = [parts.heard, ...lines].filter(Boolean).join(" ");
    if (text !== heard) announce((heard = text));
  }

  function onKey(event) {
    const isTyping = event.target.matches("input, textarea");
    if (event.key?.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  }
  const onLine = () => [moving, thinking].find(({ failure }) => failure?.mayPass)?.again();
  stage.listen("keydown", onKey);
  stage.listen("online", onLine);
  stage.listen("resize", draw);
  scrollToTop(".stage, .felt, .panel");
  return stage;
}
