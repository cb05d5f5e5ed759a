// Analyse: all four hands open, with every legal card's value on its face.

import { NO_RESULT, address, momentIn, queryText } from "../../address.js";
import { ask, events, pause, recall } from "../../api.js";
import { button, h, headline, link, note, row, section, stepper } from "../../dom.js";
import { gameNamed } from "../../games.js";
import { SUITS, sideName, t } from "../../language/words.js";
import { auction } from "../../parts/auction.js";
import { chip, chips, fan } from "../../parts/cards.js";
import { barredLook } from "../../parts/duties.js";
import { trickList } from "../../parts/line.js";
import { pictureButton } from "../../parts/picture.js";
import { isSolo } from "../../parts/results.js";
import { boardBar, boardIn, boardList, boardNotes } from "../../parts/source.js";
import { TAKING, dealEditor } from "./deal-editor.js";
import { hintOffer, hintScreen } from "./hint.js";
import { openBanner, openTable } from "./open-table.js";
import { cardsAsRecorded, keepingRecord, lineIn, recordIn, wayBack } from "./record.js";
import { resultsTable } from "./results-table.js";
import { settingsFields } from "./settings.js";
import { verdictLine, verdictSection } from "./verdict.js";
import { openWhy, whyIn, whyScreen } from "./why.js";

const MILLISECONDS_A_CARD = 450;

const smallCardNote = ({ small_cards: small }) =>
  small.length > 0 &&
  section(null, note(t("The cards chosen for x are {cards}.", { cards: chips(small) })));

function openHands(stage) {
  const { work } = stage;
  // While the best line runs, the address that it has come to. Any other change stops it.
  let playing = null;
  // After "Why?", a tap on a card explains it and plays nothing.
  let isAsking = false;
  const isPlaying = () => playing === queryText(work.values);
  const game = () => gameNamed(stage.shown?.position.game);
  // Where each plays alone the table takes far longer, so it waits to be asked for.
  const showsTable = () => game().has_declarer && (!game().is_solo || Boolean(work.values.table));

  async function askPosition(signal) {
    const { values } = work;
    const { setup, line, at } = lineIn(values);
    const request = { ...setup, played: line.slice(0, at), keep_what_fits: true };
    const position = await ask("position", request, signal);
    const played = line.slice(0, 4 * position.tricks.length + position.trick.plays.length);
    const about = [position.deal, position.game, position.vulnerable, setup.rules, setup.dealer];
    return {
      values,
      position,
      moment: { ...setup, played },
      opened: await boardIn(values, signal),
      cards: {},
      strains: recall(["table", about], () => ({ rows: {} })),
    };
  }

  async function solve(shown, signal) {
    const { position, moment, strains } = shown;
    const at = moment.played.length;
    if (isPlaying() && at < lineIn(work.values).line.length) {
      await pause(MILLISECONDS_A_CARD * (at % 4 ? 1 : 2), signal);
      work.amend({ at: at + 1 });
      playing = queryText(work.values);
      return;
    }
    playing = null;
    for await (const event of position.to_play ? events("solve", moment, signal) : []) {
      if (event.event === "value") shown.cards[event.card] = event;
      else shown.outcome = event;
      stage.draw();
    }
    if (!showsTable() || strains.end?.event === "done") return;
    for await (const event of events("table", moment, signal)) {
      if (event.event === "strain") strains.rows[event.strain] = event.tricks;
      else strains.end = event;
      stage.draw();
    }
  }

  const depart = (changes) => work.change(keepingRecord(work.values, changes));

  /** Go on from the cards on the table. If that is the line already, the rest of it stays. */
  function branch(cards, ahead) {
    const { played } = stage.shown.moment;
    const [at, { line }] = [played.length + ahead, lineIn(work.values)];
    if (cards.every((card, place) => line[played.length + place] === card)) work.amend({ at });
    else depart({ ...NO_RESULT, played: [...played, ...cards], at });
  }

  const play = stage.move((card) => branch([card], 1));

  const explain = stage.move((card) => openWhy(work, card, stage.shown.moment.played.length));

  function toggleAsking() {
    isAsking = !isAsking;
    if (isPlaying()) stop();
    else stage.draw();
  }

  const playOut = stage.move(() =>
    stage.think(async (signal) => {
      const asked = (playing = queryText(work.values));
      const best = await ask("line", stage.shown.moment, signal).finally(() => {
        if (playing === asked) playing = null;
      });
      branch(best.line, 1);
      playing = queryText(work.values);
    }),
  );

  function stop() {
    playing = null;
    stage.refresh();
  }

  /** The setup with what the bids decided spelt out, so that a part of it can be changed. */
  function withoutBids() {
    const { setup } = lineIn(work.values);
    if (!stage.shown) return { ...setup, bids: "" };
    const { game: name, mode, trump, leader, contract, vulnerable } = stage.shown.position;
    const named = contract?.is_played ? contract.name : null;
    const spelt = {
      game: name,
      mode,
      trump,
      leader,
      bidder: contract?.bidder,
      contract: named,
      vulnerable,
    };
    // What has been chosen since the server answered counts before its answer.
    const isAsShown = ([key]) => work.values[key] === stage.shown.values[key];
    const decided = Object.entries(spelt)
      .filter(isAsShown)
      .filter(([, value]) => value);
    return { ...setup, ...Object.fromEntries(decided), bids: "" };
  }

  const change = (changes) =>
    depart({ ...withoutBids(), ...NO_RESULT, ...changes, played: null, at: null });

  function recordedCard({ values, moment }) {
    const at = moment.played.length;
    return at <= cardsAsRecorded(values) && recordIn(values).played[at];
  }

  function look(card) {
    const { position, cards, outcome } = stage.shown;
    const { barred, legal, sides, won, to_play: toPlay } = position;
    if (!legal.includes(card)) return barredLook(card, barred, stage);
    const side = isSolo(won) ? "declarer" : sides[toPlay];
    const n = cards[card]?.tricks[side];
    const [isBest, wasPlayed] = [outcome?.best?.includes(card), card === recordedCard(stage.shown)];
    const marks = [isBest && "best", wasPlayed && "recorded", card === stage.pending && "pending"];
    const takes = isSolo(won)
      ? t("the declarer takes {n}", { n })
      : t("{side} take {n}", { side: sideName(side), n });
    const says = [n !== undefined && takes, isBest && t("best"), wasPlayed && t("as played")];
    const unknown = isPlaying() ? undefined : outcome ? "?" : "…";
    return {
      pick: isAsking ? explain : play,
      badge: n === undefined ? unknown : String(n),
      says: says.filter(Boolean).join(", "),
      marks: [...marks, n === undefined && "open"],
    };
  }

  function asPlayed() {
    const back = wayBack(work.values, cursor().at);
    return back && button(t("As played"), () => work.change(back));
  }

  function felt({ position, opened }) {
    const why = button(t("Why?"), toggleAsking, {
      "class": "button why",
      "aria-pressed": String(isAsking),
    });
    return [
      h("div", { class: "heading" }, boardBar(stage, opened, TAKING), openBanner(position)),
      openTable(position, asPlayed(), why),
      fan(position.hands[position.to_play] ?? [], (card) => ({
        ...look(card),
        standsIn: position.small_cards.includes(card),
      })),
    ];
  }

  function say(shown) {
    if (!isAsking) return verdictLine(shown, recordedCard(shown), isPlaying());
    return [headline(t("Tap the card to explain.")), note(t("It will not be played."))];
  }

  /** Where the table is in the line, and a way to go to another place in it. */
  function cursor() {
    const { line, at: asked } = lineIn(work.values);
    const end = stage.shown?.position.misfit ? stage.shown.moment.played.length : line.length;
    const at = Math.min(asked, end);
    const goTo = (other) =>
      other !== at && other >= 0 && other <= end && (() => work.amend({ at: other }));
    return { line, at, end, goTo };
  }

  function lineSection() {
    const { line, at, end, goTo } = cursor();
    const cell = (card, index) =>
      h(
        "button",
        { type: "button", class: ["play", index >= at && "ahead"], onclick: goTo(index + 1) },
        chip(card),
      );
    return (
      line.length > 0 &&
      section(
        t("The line"),
        row(stepper("«", t("To the start"), goTo(0)), stepper("»", t("To the end"), goTo(end))),
        trickList(line, cell),
      )
    );
  }

  function results({ position: { contract }, strains }) {
    const declare = (named, trump, bidder) =>
      change({ contract: named, trump, bidder, leader: null });
    if (!showsTable()) return null;
    if (game().is_solo) {
      const choose = (suit, seat) => declare(String(contract.tricks_bid ?? ""), suit, seat);
      return resultsTable(SUITS, strains, contract, choose);
    }
    const choose = (strain, seat, tricks) =>
      declare(`${Math.max(tricks - 6, 1)}${strain}`, strain === "NT" ? null : strain, seat);
    return resultsTable(["NT", ...SUITS], strains, contract ?? {}, choose, declare);
  }

  const edit = () =>
    work.turnTo("entry", keepingRecord(work.values, { ...withoutBids(), edit: work.values.deal }));
  const otherDeals = () => [
    button(t("New deal"), () => work.begin({ screen: "entry" })),
    button(t("Edit"), edit),
  ];

  function settings(shown) {
    const { file, board } = work.values;
    const moment = momentIn(work.values);
    return section(
      t("The deal"),
      settingsFields(withoutBids(), shown?.position.length < 13, change, depart),
      shown &&
        row(
          otherDeals(),
          pictureButton(stage, shown.moment),
          moment.played.length > 0 &&
            link(t("Review"), address("review", { ...moment, file, board })),
          game().is_solo &&
            !showsTable() &&
            button(t("Compare all trumps"), () => work.amend({ table: 1 })),
        ),
    );
  }

  function actions(shown) {
    const { at, goTo } = cursor();
    if (!shown) return [asPlayed(), otherDeals()];
    if (isAsking) {
      const last = shown.moment.played.at(-1);
      return last && button(t("The last card: {card}", { card: chip(last) }), () => explain(last));
    }
    return [
      stepper("‹", t("Back"), goTo(at - 1)),
      stepper("›", t("Forward"), goTo(at + 1)),
      isPlaying()
        ? button(t("Stop"), stop, { key: "best" })
        : button(t("Play best"), playOut, { key: "best", disabled: !shown.position.to_play }),
    ];
  }

  return {
    ask: askPosition,
    follow: solve,
    draw: (shown) => ({
      felt: shown && felt(shown),
      say: shown && say(shown),
      panel: [
        shown && [
          verdictSection(shown),
          hintOffer(shown.position, work),
          smallCardNote(shown.position),
          results(shown),
        ],
        settings(shown),
        lineSection(),
        shown?.position.contract?.name && auction(shown.position.contract.calls),
        boardNotes(shown?.opened),
      ],
      actions: actions(shown),
    }),
  };
}

export const analyse = {
  title: () => t("Analyse"),
  isReady: ({ deal }) => Boolean(deal),
  ofScreen: whyIn,
  screens: {
    entry: dealEditor,
    boards: boardList(TAKING),
    main: openHands,
    why: whyScreen,
    hint: hintScreen,
  },
};
