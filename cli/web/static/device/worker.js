// A worker: it loads Python, and then answers one question at a time.

import { sizes } from "../../sizes.js";
import { startPython } from "./python.js";

const SITE = new URL("../../", import.meta.url);
const GAMES = "/games";
const MILLISECONDS_BETWEEN_LOOKS = 50;

/** The large files, by their addresses. Progress is told as they come. */
async function download() {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, told] = [0, -1];
  async function count(reader) {
    for (let part; !(part = await reader.read()).done; ) {
      loaded += part.value.length;
      const percent = Math.floor((100 * loaded) / total);
      if (percent > told) postMessage({ share: (told = percent) / 100 });
    }
  }
  async function one(name) {
    const address = new URL(name, SITE).href;
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    await count(response.clone().body.getReader());
    // Not every host knows the type, without which a browser compiles nothing.
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      name.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return [address, isMistyped ? new Response(response.body, { headers }) : response];
  }
  return new Map(await Promise.all(Object.keys(sizes).map(one)));
}

async function start() {
  const files = await download();
  // Pyodide takes addresses, and not bytes.
  self.fetch = async (address) => files.get(String(address));
  const archive = files.get(new URL("library.bin", SITE).href).body;
  const python = await startPython(new URL("python/", SITE).href, archive);
  python.FS.mkdir(GAMES);
  return [python, python.pyimport("whistsolver.cli.web.in_browser").Answerer(GAMES)];
}

/**
 * Whether the question is still wanted. No message reaches a busy worker, and shared memory needs
 * headers that a plain host does not send. So the page withdraws an address, which we keep reading.
 */
function watch(ticket) {
  let [isWanted, next] = [true, performance.now() + MILLISECONDS_BETWEEN_LOOKS];
  return () => {
    if (!isWanted || performance.now() < next) return isWanted;
    postMessage({});
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    try {
      request.send();
      isWanted = request.status === 200;
    } catch {
      isWanted = false;
    }
    next = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    return isWanted;
  };
}

const namesIn = (FS) => FS.readdir(GAMES).filter((name) => !name.startsWith("."));

/** Give Python the `records` as its folder of games. What it returns finds those that changed. */
function lend(FS, records) {
  for (const name of namesIn(FS)) FS.unlink(`${GAMES}/${name}`);
  for (const [name, { text, saved }] of records) {
    FS.writeFile(`${GAMES}/${name}`, text);
    FS.utime(`${GAMES}/${name}`, saved, saved);
  }
  return () => {
    const changes = new Map([...records.keys()].map((name) => [name, null]));
    for (const name of namesIn(FS)) {
      const text = FS.readFile(`${GAMES}/${name}`, { encoding: "utf8" });
      if (text === records.get(name)?.text) changes.delete(name);
      else changes.set(name, { text, saved: Number(FS.stat(`${GAMES}/${name}`).mtime) });
    }
    return changes;
  };
}

function answer(python, answerer, { method, path, body, language, ticket, records }) {
  const changes = lend(python.FS, records);
  const emit = (line) => postMessage({ line });
  const bytes = python.runPython("bytes");
  const content = bytes(body);
  const reply = answerer.answer(method, path, content, language, emit, watch(ticket));
  const [status, type, text] = reply.toJs();
  [reply, content, bytes].forEach((proxy) => proxy.destroy());
  const heap = python._module.HEAP8.length;
  postMessage({ reply: { status, type, text, changes: changes(), heap } });
}

try {
  const [python, answerer] = await start();
  self.onmessage = ({ data }) => answer(python, answerer, data);
  postMessage({ isReady: true });
} catch (error) {
  reportError(error);
}
