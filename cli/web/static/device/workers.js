// Hands questions to the workers, and answers as `fetch` would.

import { commit, records } from "./records.js";

// A second one answers taps while the first searches. It starts only when that is called for.
const MOST_WORKERS = 2;
const MILLISECONDS_BEFORE_SECOND = 1000;
// WebAssembly's memory never shrinks, so a worker that has grown past this is replaced.
const MOST_HEAP = 320 << 20;
// Silence for so many seconds means that a worker is dead. They are counted one by one, since the
// clock runs on while a phone sleeps.
const PATIENCE = { starting: 120, working: 90, stopping: 10 };
const READS_GAMES = /^(play|summary\/saved)\b/;
// These build on what earlier ones have left in a worker's memory, so it is not replaced after one.
const FOR_THE_FIRST = /^summary\b/;

const [workers, waiting] = [[], []];
let onLoading, summons;

/** `tell` is given the share that has loaded, and null when it is over. */
export function startWorkers(tell) {
  onLoading = tell;
  hire();
}

function hire() {
  const thread = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const worker = { thread, isReady: false, job: null, silence: 0 };
  const isAlone = () => workers.length === 1;
  workers.push(worker);
  if (isAlone()) onLoading(0);
  worker.pulse = setInterval(() => {
    const { isReady, job } = worker;
    const state = !isReady ? "starting" : job && (job.signal?.aborted ? "stopping" : "working");
    if (state && ++worker.silence > PATIENCE[state]) dismiss(worker);
  }, 1000);
  thread.onerror = () => dismiss(worker);
  thread.onmessage = ({ data: { share, isReady, line, reply } }) => {
    worker.silence = 0;
    if (share !== undefined && isAlone()) onLoading(share);
    if (line) worker.job.tell(line);
    if (reply) finish(worker, reply);
    if (!isReady) return;
    worker.isReady = true;
    onLoading(null);
    shareOut();
  };
}

/** Nothing is kept until a question is answered, so one that was cut short can be put again. */
function dismiss(worker) {
  if (!workers.includes(worker)) return;
  const { thread, pulse, job, isReady } = worker;
  thread.terminate();
  clearInterval(pulse);
  workers.splice(workers.indexOf(worker), 1);
  if (job?.mayRepeat) waiting.unshift(Object.assign(job, { mayRepeat: false }));
  else job?.fail();
  if (!isReady && !workers.length) {
    onLoading(null);
    waiting.splice(0).forEach((each) => each.fail());
  }
  if (isReady) shareOut();
}

function shareOut() {
  waiting.splice(0, Infinity, ...waiting.filter((job) => !job.signal?.aborted));
  for (const worker of workers) {
    const suits = ({ question }) => worker === workers[0] || !FOR_THE_FIRST.test(question.path);
    const place = waiting.findIndex(suits);
    if (worker.isReady && !worker.job && place >= 0 && !isAboutToBeFree())
      begin(worker, ...waiting.splice(place, 1));
  }
  if (!waiting.length) {
    clearTimeout(summons);
    summons = null;
  } else if (!workers.length) hire();
  else if (workers.length < MOST_WORKERS && workers[0].isReady)
    summons ??= setTimeout(() => {
      summons = null;
      if (workers.length < MOST_WORKERS) hire();
    }, MILLISECONDS_BEFORE_SECOND);
}

/** It has the proofs that the next question may need, or a move that has to be kept first. */
const isAboutToBeFree = () => workers.some(({ job }) => job?.signal?.aborted);

async function begin(worker, job) {
  Object.assign(worker, { job, silence: 0 });
  job.records = job.readsGames ? await records() : new Map();
  worker.thread.postMessage({ ...job.question, records: job.records });
}

async function finish(worker, { changes, heap, ...reply }) {
  const { job } = worker;
  // If another tab got there first, the question is put again, to the game as it now stands.
  if (await commit(job.records, changes)) job.end(reply);
  else waiting.unshift(Object.assign(job, { readsGames: true }));
  worker.job = null;
  if (heap > MOST_HEAP && !FOR_THE_FIRST.test(job.question.path)) dismiss(worker);
  shareOut();
}

/** The Response to a question, whose events can be read as they come. */
export async function ask(path, { method = "GET", headers = {}, body = "", signal }) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  signal?.throwIfAborted();
  const ticket = URL.createObjectURL(new Blob(["wanted"]));
  const language = headers["Whist-Language"] ?? "en";
  return new Promise((resolve, reject) => {
    let lines = null;
    const release = () => {
      URL.revokeObjectURL(ticket);
      signal?.removeEventListener("abort", job.fail);
    };
    const job = {
      question: { method, path, body: bytes, language, ticket },
      signal,
      mayRepeat: true,
      readsGames: READS_GAMES.test(path),
      tell(line) {
        if (signal?.aborted) return;
        job.mayRepeat = false;
        if (!lines) resolve(new Response(new ReadableStream({ start: (own) => (lines = own) })));
        lines.enqueue(new TextEncoder().encode(line));
      },
      end({ status, type, text }) {
        release();
        if (signal?.aborted) return;
        if (status === 200) lines?.close();
        else lines?.error(new Error(text));
        resolve(new Response(text, { status, headers: { "Content-Type": type } }));
      },
      fail() {
        release();
        const error = signal?.reason ?? new Error("The worker stopped.");
        lines?.error(error);
        reject(error);
      },
    };
    signal?.addEventListener("abort", job.fail);
    waiting.push(job);
    shareOut();
  });
}
