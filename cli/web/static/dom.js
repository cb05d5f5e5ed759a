// Building elements. Text only ever becomes text nodes, so nothing from a file can be markup.

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];

function fill(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (value === false || value === null || value === undefined) continue;
    if (HANDLERS.includes(name)) element[name] = (event) => void value(event);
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

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  const { value, checked } = model;
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    const wanted = model.getAttribute(name);
    // Whether a fold is open is up to the reader.
    if (wanted === node.getAttribute(name) || name === "open") continue;
    if (name === "style") node.style.cssText = model.style.cssText;
    else if (wanted === null) node.removeAttribute(name);
    else node.setAttribute(name, wanted);
  }
  for (const name of HANDLERS) node[name] = model[name];
  updateChildren(node, model);
  if (!node.matches("input, select, textarea")) return;
  if (node.type === "checkbox") node.checked = checked;
  else if (node.value !== value && !node.matches("[type=number]:focus")) node.value = value;
}

function updateChildren(parent, model) {
  const kind = (node) => `${node.nodeName} ${node.dataset?.key} ${node.classList?.[0]}`;
  const spare = new Map();
  for (const node of parent.childNodes)
    spare.set(kind(node), [...(spare.get(kind(node)) ?? []), node]);
  const nodes = [...model.childNodes].map((wanted) => {
    const node = spare.get(kind(wanted))?.shift();
    if (node) update(node, wanted);
    return node ?? wanted;
  });
  [...spare.values()].flat().forEach((node) => node.remove());
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

let stranded = false;

/**
 * Make a region show these children. An element of the same tag, key and first class stays, so
 * that a finger on it, an open menu and the keyboard's place all outlast the change.
 */
export function paint(region, ...children) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  updateChildren(region, h("div", {}, children));
  if (focused?.isConnected && !focused.disabled) {
    stranded = false;
    focused.focus({ preventScroll: true });
    return;
  }
  stranded = Boolean(focused) || (stranded && document.activeElement === document.body);
  if (stranded)
    region.querySelector("[data-next]:enabled, button.card")?.focus({ preventScroll: true });
}

/** An element's text as it is read aloud, where a card has its suit. */
export const spoken = (node) =>
  node.getAttribute?.("aria-label") ?? node.data ?? [...node.childNodes].map(spoken).join("");

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export const button = (label, onclick, properties = {}) =>
  h(
    "button",
    {
      type: "button",
      class: "button",
      key: typeof label === "string" && label,
      onclick,
      ...properties,
    },
    label,
  );

export const primary = (label, onclick, properties = {}) =>
  button(label, onclick, { "class": "button primary", "data-next": true, ...properties });

/** A button with a sign on it, which may be tapped many times in a row. */
export const stepper = (sign, label, onclick) =>
  button(sign, onclick, {
    "class": "button step",
    "aria-label": label,
    "title": label,
    "disabled": !onclick,
    "data-repeats": true,
  });

export const link = (label, href) => h("a", { class: "button", href }, label);

export const field = (label, control) =>
  h("label", { class: "field", key: label }, h("span", {}, label), control);

/** A labelled menu. `options` are pairs of a value and its text. */
export function menu(label, options, chosen, choose) {
  const items = options.map(([value, text]) =>
    h("option", { value, selected: value === (chosen ?? "") }, text),
  );
  const onchange = (event) => choose(event.target.value);
  return field(label, h("select", { "aria-label": label, onchange }, items));
}

export const toggle = (label, checked, choose) =>
  h(
    "label",
    { class: "toggle" },
    h("input", { type: "checkbox", checked, onchange: ({ target }) => choose(target.checked) }),
    label,
  );

/** A row of buttons of which one is pressed. `options` are a value, its text and a count. */
export const segments = (options, chosen, choose) =>
  h(
    "div",
    { class: "segments" },
    options.map(([value, text, count]) =>
      button([text, " ", h("small", {}, count)], () => choose(value), {
        "aria-pressed": String(value === chosen),
      }),
    ),
  );

export const problem = (message) => message && h("p", { class: "problem", role: "alert" }, message);

export const headline = (...children) => h("p", { class: "headline" }, children);

export const waiting = (words) => h("p", { class: "headline waiting" }, words);

export const section = (title, ...children) =>
  h("section", { key: title }, title && h("h2", {}, title), children);

export const note = (...children) => h("p", { class: "note" }, children);

export const row = (...children) => h("div", { class: "row" }, children);

export const fields = (...children) => h("div", { class: "fields" }, children);

export function showDialog(title, closeLabel, ...children) {
  const dialog = document.getElementById("dialog");
  dialog.replaceChildren();
  paint(
    dialog,
    h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
    children,
    primary(closeLabel, () => dialog.close()),
  );
  if (!dialog.open) dialog.showModal();
}
