// Runs first in every page of stand_in.py's windows, which puts API, SCRIPTS and IS_WARM before it.

/* global API, SCRIPTS, IS_WARM */

const LOST = 205;
const RealWorker = Worker;

/** Show each question to the host first, where a test can see it, hold it, cut it or answer it. */
async function tapTheDoor() {
  const { door } = await import(`${SCRIPTS}api.js`);
  window.untapped = door.fetch;
  async function tapped(path, options = {}) {
    const seen = await fetch(API + path, options);
    if (seen.status !== LOST && !seen.headers.has("Passed-On")) return seen;
    const games = seen.status === LOST ? [] : Object.entries(await seen.json());
    const { commit, records } = await import(`${SCRIPTS}device/records.js`);
    const changes = games.map(([name, text]) => [name, { text, saved: Date.now() }]);
    if (changes.length) await commit(await records(), new Map(changes));
    // No test is about how good a hint is.
    const quick = path === "hint" && JSON.stringify({ ...JSON.parse(options.body), seconds: 0.05 });
    const response = await window.untapped(path, quick ? { ...options, body: quick } : options);
    if (seen.status === LOST) throw new Error("The answer is lost.");
    if (!response.ok) console.error(`Refused: ${API}${path}`);
    return response;
  }
  const set = (own) => (window.untapped = own);
  Object.defineProperty(door, "fetch", { get: () => tapped, set });
}

/** Python takes seconds to start, so one tab keeps the workers, and lends them to each new page. */
window.keepWorkers = () => {
  const idle = [];
  window.desk = new BroadcastChannel("workers");
  window.desk.onmessage = async ({ data: { loan, address } }) => {
    const line = new BroadcastChannel(loan);
    const worker = idle.pop() ?? new RealWorker(address, { type: "module" });
    let [work, isDone] = [null, () => {}];
    const expectWork = () => (work = new Promise((resolve) => (isDone = resolve)));
    if (worker.isReady) line.postMessage({ isReady: true });
    else expectWork();
    worker.onerror = () => line.postMessage("error");
    worker.onmessage = ({ data }) => {
      worker.isReady ||= data.isReady;
      if (data.isReady || data.reply) isDone();
      line.postMessage(data);
    };
    line.onmessage = ({ data }) => {
      expectWork();
      worker.postMessage(data);
    };
    // The page holds this lock for as long as it has the worker.
    await navigator.locks.request(loan, () => (line.onmessage = null));
    await work;
    line.close();
    idle.push(worker);
  };
};

class BorrowedWorker {
  constructor(address) {
    const loan = crypto.randomUUID();
    this.line = new BroadcastChannel(loan);
    this.line.onmessage = ({ data }) =>
      data === "error" ? this.onerror() : this.onmessage({ data });
    navigator.locks.request(loan, () => {
      new BroadcastChannel("workers").postMessage({ loan, address: String(address) });
      return new Promise((resolve) => (this.giveBack = resolve));
    });
  }

  postMessage(question) {
    this.line.postMessage(question);
  }

  terminate() {
    this.line.close();
    this.giveBack();
  }
}

if (location.protocol === "http:" && location.pathname.endsWith("/")) {
  if (IS_WARM) window.Worker = BorrowedWorker;
  tapTheDoor();
}
