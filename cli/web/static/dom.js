// Building elements. Text only ever becomes text nodes, so nothing from a file can be markup.

function fill(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "key") element.dataset.key = value;
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const h = (tag, properties = {}, ...children) =>
  fill(document.createElement(tag), properties, children);

export const svg = (tag, properties = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

let stranded = false;

/** Replace a region's content. The keyboard stays on the same key, or moves to what comes next. */
export function paint(region, ...children) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  region.replaceChildren(...present(children));
  const key = focused?.dataset.key;
  const same = key && region.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  if (same) return same.focus({ preventScroll: true });
  stranded = document.activeElement === document.body && (stranded || Boolean(focused));
  if (stranded) {
    document.querySelector("[data-next], button.card:enabled")?.focus({ preventScroll: true });
  }
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export const button = (label, onclick, properties = {}) =>
  h("button", { type: "button", class: "button", key: label, onclick, ...properties }, label);

export const primary = (label, onclick, properties = {}) =>
  button(label, onclick, { "class": "button primary", "data-next": true, ...properties });

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** A labelled menu. `options` are pairs of a value and its text. */
export function menu(label, options, chosen, choose) {
  const items = options.map(([value, text]) =>
    h("option", { value, selected: value === (chosen ?? "") }, text),
  );
  const onchange = (event) => choose(event.target.value);
  return field(label, h("select", { "key": label, "aria-label": label, onchange }, items));
}

export const problem = (message) => message && h("p", { class: "problem", role: "alert" }, message);

/** On a phone the panel is below the table, where a message could go unseen. */
export const scrollToProblem = () =>
  document.querySelector(".problem")?.parentElement.scrollIntoView({ block: "nearest" });

export const section = (title, ...children) =>
  h("section", {}, title && h("h2", {}, title), children);

export const note = (...children) => h("p", { class: "note" }, children);

export const row = (...children) => h("div", { class: "row" }, children);

/** The two halves of a view: the felt, and the panel beside it. */
export function twoHalves(root) {
  const [felt, panel] = [h("div", { class: "felt" }), h("aside", { class: "panel" })];
  root.replaceChildren(felt, panel);
  return { felt, panel };
}
