// All that has been entered in a view, with its undo and redo.
//
// A piece of work is a hand, a deal or a game, kept as a list of steps. The URL shows the present
// step, but an entry in the browser's history names only a piece and a screen. So Back and Forward
// change what is looked at, and never what has been entered.

import { address, queryText, valuesIn } from "../address.js";
import { keep, keepText, kept, keptText, newId, shelve } from "./storage.js";

const MOST_STEPS = 300;
const SHELF = { count: 100, characters: 300_000 };

/**
 * `onChange` is called once after any run of changes, also those made in another browser tab.
 * `ofScreen` picks from an address the values that Back and Forward bring along with its screen.
 */
export function workOf(view, onChange, ofScreen = () => ({})) {
  const [shelf, latest] = [`pieces ${view}`, `latest ${view}`];
  let name, trail;
  let isDue = false;

  const values = () => valuesIn(trail.steps[trail.at]);
  const withChanges = (changes) => queryText({ ...values(), ...changes });

  function show(method = "replaceState") {
    const url = address(view, values());
    if (method === "pushState" || location.hash !== url || history.state?.piece !== name)
      history[method]({ piece: name }, "", url);
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      onChange();
    });
  }

  function save(method) {
    keep(name, trail);
    keepText(latest, name);
    show(method);
  }

  function take(piece) {
    const found = piece && kept(piece);
    if (found) [name, trail] = [piece, found];
    return Boolean(found);
  }

  function create(first) {
    [name, trail] = [`piece ${newId()}`, { steps: [queryText(first)], at: 0 }];
    shelve(shelf, name, SHELF);
  }

  function addStep(changes) {
    const step = withChanges(changes);
    if (step === trail.steps[trail.at]) return;
    const steps = [...trail.steps.slice(0, trail.at + 1), step].slice(-MOST_STEPS);
    trail = { steps, at: steps.length - 1 };
  }

  function amend(changes, method) {
    trail.steps[trail.at] = withChanges(changes);
    save(method);
  }

  /** Past either end of its steps, Undo and Redo go on into the next piece. */
  function stepper(by, pieces) {
    const other = pieces.includes(name) && pieces[pieces.indexOf(name) + by];
    if (trail.steps[trail.at + by] === undefined && !other) return null;
    return () => {
      if (trail.steps[trail.at + by] === undefined) take(other);
      else trail.at += by;
      save();
    };
  }

  return {
    get values() {
      return values();
    },
    get piece() {
      return name;
    },
    /** Each is a function, or null if there is nothing to take back. */
    steps(isWithinPiece = false) {
      const pieces = (!isWithinPiece && kept(shelf)) || [];
      return { undo: stepper(-1, pieces), redo: stepper(1, pieces) };
    },
    /** Something was entered. It becomes a step. */
    change(changes) {
      addStep(changes);
      save();
    },
    /** Only the way of looking changed, such as the place in a line. */
    amend: (changes) => amend(changes),
    /** Go to another screen of the same piece, from which Back leads here. */
    turnTo(screen, changes) {
      if (changes) addStep(changes);
      amend({ screen }, "pushState");
    },
    /** Start another piece. Back and Undo both lead to this one. */
    begin(first) {
      create(first);
      save("pushState");
    },
    /** The browser has come to an address with these values. A bare one goes on from last time. */
    arrive(linked) {
      if (take(history.state?.piece)) return amend({ ...ofScreen(linked), screen: linked.screen });
      const text = queryText(linked);
      const isKnown = text
        ? take(name) && trail.steps[trail.at] === text
        : take(name ?? keptText(latest));
      if (!isKnown) create(linked);
      return save();
    },
    /** Another browser tab has written `changed`. */
    notice(changed) {
      if (changed === name && take(name)) show();
    },
  };
}
