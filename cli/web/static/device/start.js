// Where the site begins: the same page, with its questions answered on the device.

import { door } from "../api.js";
import { t } from "../language/words.js";
import { showLoading } from "./loading.js";
import { keepForOffline, noteUse } from "./offline.js";
import { directions, exportGame, onThisDevice, save, watchStorage } from "./panel.js";
import { ask, startWorkers } from "./workers.js";

Object.assign(door, {
  fetch(path, options) {
    // Answered when the site was built, so that a hand can be entered while Python loads.
    if (path === "games") return fetch(new URL("../../games.json", import.meta.url), options);
    noteUse();
    return ask(path, options);
  },
  linkTo: (path, name) => ({
    href: location.hash,
    async onclick(event) {
      event.preventDefault();
      const response = await ask(path, {});
      if (response.ok) save(await response.blob(), name);
    },
  }),
  waiting: () => t("One moment…"),
  silence: () => t("The work stopped. Nothing is lost, so try again."),
  fault: () => t("Something went wrong. If it happens again, reload the page."),
  sharing: () => t("Your friend needs only the link."),
  directions,
  exportGame,
  lobby: onThisDevice,
});

startWorkers((share) => {
  showLoading(share);
  if (share === null) keepForOffline();
});
const { opened } = await import("../main.js");
await opened;
watchStorage();
