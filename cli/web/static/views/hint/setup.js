// Entering your own hand or an ending, and the game that you are in.

import { listIn } from "../../address.js";
import { call, inAnyLanguage } from "../../api.js";
import {
  button,
  field,
  fields,
  h,
  headline,
  menu,
  note,
  primary,
  row,
  section,
  segments,
  toggle,
} from "../../dom.js";
import { keepText, keptText } from "../../frame/storage.js";
import { gameOptions } from "../../games.js";
import { SUITS, fromSouth, suitName, t } from "../../language/words.js";
import { deck, suitChip } from "../../parts/cards.js";
import { houseRules } from "../../parts/house-rules.js";
import { contractName } from "../../parts/results.js";
import { signalsMenu } from "../../parts/signals.js";
import { entriesIn, isComplete, pairIn } from "./entries.js";
import { evening } from "./evening.js";
import { handsSoFar } from "./result.js";

const SEATS = [..."SWNE"];
const seatOptions = () => SEATS.map((seat) => [seat, fromSouth(seat)]);
const without = (list, item) => list.filter((other) => other !== item);

/** It turns the advice upside down, so it stays in sight beside the cards. */
function endingMode(values, { game }, change) {
  const spel = (bidder) => [bidder, contractName({ game: game.name, bidder }, fromSouth)];
  return game.has_turn_up
    ? menu(
        t("Trumps"),
        SUITS.map((suit) => [suit, suitName(suit)]),
        values.trump ?? "S",
        (trump) => change({ trump }),
      )
    : menu(
        t("Mode"),
        [spel(""), ...SEATS.map(spel), ["nollspel", "Nollspel"]],
        values.bidder,
        (bidder) => change({ bidder }),
      );
}

function endingFields(values, { won }, change) {
  const gone = won.ns + won.ew;
  const splits = Array.from({ length: gone + 1 }, (_, ns) => [String(ns), `${ns}–${gone - ns}`]);
  const voids = listIn(values.voids);
  const lacks = (word) =>
    toggle(
      [h("span", { class: "for-readers" }, fromSouth(word[0]), " "), suitChip(word[1])],
      voids.includes(word),
      (isOn) => change({ voids: isOn ? [...voids, word] : without(voids, word) }),
    );
  return [
    fields(
      menu(t("Leader"), seatOptions(), values.leader ?? "S", (leader) => change({ leader })),
      menu(t("Tricks won, ours first"), splits, String(won.ns), (ours) => change({ won: ours })),
    ),
    note(t("Suits that a player is known to lack")),
    SEATS.slice(1).map((seat) =>
      h(
        "div",
        { class: "toggles" },
        h("span", {}, fromSouth(seat)),
        SUITS.map((suit) => lacks(seat + suit)),
      ),
    ),
  ];
}

function scoreFields(values, { game }, change) {
  const points = (label, name) =>
    field(
      label,
      h("input", {
        type: "number",
        min: 0,
        value: values[name],
        oninput: ({ target }) => change({ [name]: target.value }),
      }),
    );
  const won = pairIn(values.games);
  const upTo = [...Array(game.games_to_win).keys()];
  const standings = upTo.flatMap((ns) => upTo.map((ew) => [`${ns}-${ew}`, `${ns}–${ew}`]));
  const aims = [
    ["", t("The game")],
    ["points", t("Points")],
  ];
  return [
    fields(
      points(t("Our score"), "us"),
      points(t("Their score"), "them"),
      upTo.length > 1 &&
        menu(t("Games won"), standings, `${won.ns}-${won.ew}`, (games) => change({ games })),
      (values.us || values.them) &&
        menu(t("Advice aims to win"), aims, values.aim, (aim) => change({ aim })),
    ),
    !(values.us || values.them) &&
      note(t("With a score, the advice aims to win the game. Without, to win points.")),
  ];
}

export function hintSetup(stage) {
  const { work } = stage;
  const isOnUnseen = () => Boolean(work.values.ending) && work.values.group === "unseen";

  /** A change cancels the reading of a typed hand, which may have to wait for the site to load. */
  function change(changes) {
    work.change(changes);
    if (stage.isHeldUp()) queueMicrotask(readHand);
  }

  /** The cards that taps add to, and the others. */
  function groups() {
    const { hand, unseen, isEnding } = entriesIn(work.values);
    return isOnUnseen() ? [unseen, hand] : [hand, isEnding ? unseen : []];
  }

  function setGroups(cards, others) {
    const [hand, unseen] = isOnUnseen() ? [others, cards] : [cards, others];
    work.change(work.values.ending ? { left: hand, unseen } : { hand, picked: null });
  }

  /** A card goes in or out. An x is added until there is no room, and then all of them go. */
  function pick(card) {
    const [cards, others] = groups();
    const isSmall = card[1] === "x";
    const ofSuit = [...cards, ...others].filter((each) => each[0] === card[0]);
    const hasRoom = cards.length < (isOnUnseen() ? 39 : 13) && !(isSmall && ofSuit.length >= 13);
    if (cards.includes(card) && !(isSmall && hasRoom)) setGroups(without(cards, card), others);
    else if (hasRoom) setGroups([...cards, card], isSmall ? others : without(others, card));
    else stage.remark(t("There is no room for it. Tap a card to take it out."));
  }

  function look(card) {
    const [cards, others] = groups();
    const count = cards.filter((each) => each === card).length;
    if (card[1] === "x")
      return {
        pick,
        badge: count || undefined,
        says: count && String(count),
        marks: [count && "chosen"],
      };
    const marks = [count && "chosen", others.includes(card) && "taken"];
    return { pick, pressed: count > 0, badge: count ? "✓" : undefined, marks };
  }

  function readHand(event) {
    event?.preventDefault();
    const text = keptText("typed hand") ?? "";
    stage.send(async (signal) => {
      const read = await inAnyLanguage((lang) =>
        call("cards", { text, lang: lang || null }, signal),
      );
      const cards = read.cards.map((card) =>
        read.small_cards.includes(card) ? `${card[0]}x` : card,
      );
      setGroups(
        cards,
        groups()[1].filter((card) => card[1] === "x" || !cards.includes(card)),
      );
    });
  }

  function say({ isEnding, hand, unseen, bids, played }) {
    const kept = bids.length + played.length > 0 && t("The play so far is kept.");
    const small = note(kept || t("Tap x for a small card that you do not remember."));
    if (!isEnding)
      return [headline(t("Tap your 13 cards: {n} so far.", { n: hand.length })), small];
    const counts = { n: unseen.length, wanted: 3 * hand.length };
    return isOnUnseen()
      ? [headline(t("Tap the others' cards: {n} of {wanted}.", counts)), small]
      : [
          headline(t("Tap the cards that you have left.")),
          note(t("Then choose Unseen, for the others' cards.")),
        ];
  }

  function panel(values, entries) {
    const { game, rules, isEnding } = entries;
    const starts = [
      ["", t("The first trick")],
      ["1", t("An ending")],
    ];
    const typed = h("input", {
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: "AK8.xxx.A984x.65",
      value: keptText("typed hand"),
      oninput: ({ target }) => keepText("typed hand", target.value),
    });
    const chooseGame = (name) => change({ game: name, rules: null, games: null });
    return [
      section(
        null,
        fields(
          menu(
            t("Game"),
            gameOptions((each) => each.hint),
            game.name,
            chooseGame,
          ),
          menu(t("Start from"), starts, values.ending, (ending) => change({ ending })),
        ),
        isEnding && endingFields(values, entries, change),
      ),
      section(
        t("Advice at a real table"),
        h("p", {}, t("Enter your hand, then tap each card as it is shown or played.")),
        h(
          "form",
          { class: "stack", onsubmit: readHand },
          field(isOnUnseen() ? t("Or type the unseen cards") : t("Or type your hand"), typed),
          row(button(t("Read the text"), null, { type: "submit" })),
        ),
        scoreFields(values, entries, change),
        signalsMenu(game, values.signals, (signals) => change({ signals })),
        houseRules(game, rules, (chosen) => change({ rules: chosen })),
      ),
      handsSoFar(work),
      evening(work),
    ];
  }

  function draw() {
    const { values } = work;
    const entries = entriesIn(values);
    const { isEnding, hand, unseen, dealer } = entries;
    const both = [
      ["", t("Mine"), hand.length],
      ["unseen", t("Unseen"), unseen.length],
    ];
    const start = () => {
      // A link may have an older name for the cards, or a game that Hint does not follow.
      const { game, rules } = entries;
      const whole = listIn(values.hand ?? values.picked);
      work.amend({ game: values.game && game.name, rules, hand: whole, picked: null });
      work.turnTo(null);
    };
    return {
      felt: [
        isEnding
          ? [
              endingMode(values, entries, change),
              segments(both, values.group ?? "", (group) => work.amend({ group })),
            ]
          : menu(t("Dealer"), seatOptions(), dealer, (seat) => change({ dealer: seat })),
        deck(look, true),
      ],
      say: say(entries),
      panel: panel(values, entries),
      actions: [
        button(t("Clear"), () => setGroups([], groups()[1]), { disabled: !groups()[0].length }),
        primary(t("Start"), start, { "disabled": !isComplete(entries), "data-next": false }),
      ],
    };
  }

  return { draw };
}
