// What only the site shows: its games as files, whether they are kept, and how to install it.

import { ApiError, call } from "../api.js";
import { button, h, link, note, paint, problem, row, section } from "../dom.js";
import { newId } from "../frame/storage.js";
import { t } from "../language/words.js";
import { tellOtherTabs } from "../views/play/other-tabs.js";
import { offline, update, whenOfflineChanges } from "./offline.js";
import { commit, hasUnkeptGames, isKeepingGames, records, whenKeepingChanges } from "./records.js";

const LARGEST_GAME = 2_000_000;
const MILLISECONDS_TO_SAVE = 60_000;

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}

/** The whole game, as `whist play` resumes it. */
export async function exportGame(id) {
  const { text } = (await records()).get(`${id}.pbn`);
  save(new Blob([text], { type: "text/x-pbn" }), `whist-${id.slice(0, 8)}.pbn`);
}

/** The id that a file's game gets. Python judges whether it is one. */
async function importGame(file, signal) {
  const noGame = new ApiError(t("{name} is not a saved game.", { name: file.name }), {}, 400);
  if (file.size > LARGEST_GAME) throw noGame;
  const [id, record] = [newId(), { text: await file.text(), saved: Date.now() }];
  const kept = new Map([[`${id}.pbn`, record]]);
  await commit(new Map(), kept);
  try {
    await call(`play/${id}`, undefined, signal);
  } catch (error) {
    await commit(kept, new Map([[`${id}.pbn`, null]]));
    throw error.status === 422 ? noGame : error;
  }
  return id;
}

export function watchStorage() {
  const strip = document.getElementById("unkept");
  whenKeepingChanges(() => {
    strip.hidden = isKeepingGames();
    const words = t(
      "This browser's storage is full or refused. Export your game before you close the page, or it is lost.",
    );
    paint(strip, !strip.hidden && problem(words));
  });
  window.addEventListener("beforeunload", (event) => hasUnkeptGames() && event.preventDefault());
}

const howToInstall = () =>
  t("To have it as an app, choose Install or Add to Home Screen in the browser's menu.");

export const directions = () => [
  h("p", {}, t("Open this address on the phone.")),
  h("p", {}, h("code", {}, location.origin + location.pathname)),
  note(howToInstall()),
];

export function onThisDevice(stage) {
  whenOfflineChanges(stage.draw);
  function open({ target }) {
    const [file] = target.files;
    target.value = "";
    if (!file) return;
    stage.send(async (signal) => {
      const id = await importGame(file, signal);
      tellOtherTabs(id);
      stage.work.begin({ id });
    });
  }
  const renew = async () =>
    (await update()) || stage.remark(t("First close Whist in the other tabs."));
  return section(
    t("On this device"),
    note(t("Your games and files stay on this device.")),
    offline.kept && note(t("It now works without a network."), " ", howToInstall()),
    offline.kept === false && note(t("This browser cannot keep it for use without a network.")),
    row(
      offline.hasUpdate && button(t("Use the new version"), renew),
      h(
        "label",
        { class: "button" },
        t("Import a game"),
        h("input", { type: "file", class: "for-readers", onchange: open }),
      ),
      link(t("Licences"), new URL("../../licences.txt", import.meta.url)),
    ),
  );
}
