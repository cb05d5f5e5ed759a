// How far the program has loaded. It lies over the page, so no card moves when it goes.

import { h, paint } from "../dom.js";
import { percent, t } from "../language/words.js";

/** `share` is of the download, and null once there is nothing to wait for. */
export function showLoading(share) {
  const strip = document.getElementById("loading");
  strip.hidden = share === null;
  if (strip.hidden) return strip.replaceChildren();
  const words = share < 1 ? t("Loading: {share}", { share: percent(share) }) : t("Starting…");
  paint(strip, h("progress", { "value": share, "aria-label": words }), words);
}
