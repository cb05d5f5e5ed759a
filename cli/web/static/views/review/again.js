// Playing a hand again from one of its choices, against the computer, with the other hands hidden.

import { NO_RESULT, address } from "../../address.js";
import { call } from "../../api.js";
import { button } from "../../dom.js";
import { kept, newId } from "../../frame/storage.js";
import { gameNamed } from "../../games.js";
import { t } from "../../language/words.js";

/** From before the card in place `play` or, without one, from the bid of `seat`. */
export function againButton(stage, moment, { play = null, seat }, label) {
  if (!gameNamed(moment.game).play) return null;
  const start = stage.move(() => {
    const request = {
      ...moment,
      ...NO_RESULT,
      played: moment.played.slice(0, play ?? 0),
      bids_again: play === null ? seat : null,
      level: kept("lobby")?.level,
      id: newId(),
    };
    stage.send(async (signal) => {
      location.hash = address("play", await call("review/again", request, signal));
    });
  });
  return button(label ?? t("Play again from here"), start);
}
