// The server keeps the games, so a browser tab has to hear when another has changed one.

import { keepText, newId } from "../../frame/storage.js";

const NEWS = "game changed";

export const tellOtherTabs = (id) => keepText(NEWS, `${id} ${newId()}`);

/** `handler` is given the game's id. */
export const onNewsFromOtherTabs = (stage, handler) =>
  stage.listen("storage", ({ key, newValue }) => key === NEWS && handler(newValue?.split(" ")[0]));
