// Saving the table as a picture.

import { call } from "../api.js";
import { button, h } from "../dom.js";
import { t } from "../language/words.js";

/** With `values`, each legal card has its value, which takes a search. `title` heads it. */
export function pictureButton(stage, moment, values = true, title = null) {
  async function save() {
    stage.remark(t("Drawing the picture…"));
    try {
      const { svg } = await call("picture", { ...moment, values, title });
      const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
      h("a", { href, download: "deal.svg" }).click();
      stage.remark(null);
    } catch (error) {
      stage.remark(error.message);
    }
  }
  return button(t("Save picture"), save);
}
