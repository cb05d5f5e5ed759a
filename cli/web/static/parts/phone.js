// The dialog that gets the page onto a phone.

import { call, door } from "../api.js";
import { h, note, problem, showDialog, svg } from "../dom.js";
import { t } from "../language/words.js";

function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    {
      "class": "qr",
      "viewBox": `0 0 ${rows.length} ${rows.length}`,
      "role": "img",
      "aria-label": t("QR code of the link"),
    },
    svg("path", { d: squares.join("") }),
  );
}

const code = (text) => h("code", {}, text);

function directions({ on, link, other_links: others, qr }) {
  if (!on) {
    const words = t(
      "Stop the server, and start it with {command}. A phone on the same Wi-Fi can then use this page.",
      { command: code("whist serve --lan") },
    );
    return h("p", {}, words);
  }
  if (!link)
    return h(
      "p",
      {},
      t("The link is shown only on the computer that runs the server, while it is on a network."),
    );
  return [
    h("p", {}, t("Point the phone's camera at the code. The phone must be on the same Wi-Fi.")),
    qrCode(qr),
    h("p", {}, code(link)),
    others.length > 0 && [
      note(t("If it does not open, try:")),
      others.map((other) => note(code(other))),
    ],
    note(t("Whoever has the link can use the page, until the server is stopped.")),
  ];
}

export async function showPhoneLink() {
  const content =
    door.directions?.() ?? (await call("lan").then(directions, (error) => problem(error.message)));
  showDialog(t("On a phone"), t("Close"), h("div", { class: "stack" }, content));
}
