// Calls to the server. A failure is an ApiError with a message for the player.

import { language, t } from "./language/words.js";

const LAST_EVENTS = ["done", "stopped"];
const MOST_ANSWERS = 200;

export class ApiError extends Error {
  constructor(message, body = {}, status = null) {
    super(message);
    this.body = body;
    this.status = status;
  }

  /**
   * Whether the same request might succeed later, or may even have been carried out.
   * A phone gets 403 after the server has restarted, until it has the new key.
   */
  get mayPass() {
    return [null, 403].includes(this.status) || this.status >= 500;
  }
}

/** Where the answers come from. The site puts its own in place of these: see device/start.js. */
export const door = {
  fetch: (path, options) => fetch(`/api/${path}`, options),
  /** The properties of a link that downloads an answer. */
  linkTo: (path, name) => ({ href: `/api/${path}`, download: name }),
  waiting: () => t("Waiting for the server…"),
  silence: () => t("The server does not answer. Is whist serve still running?"),
  fault: () => t("Something went wrong in the server. If it happens again, restart whist serve."),
  sharing: () => t("Your friend needs whist too. Or save the picture, and send that."),
  // What only the site has: how to get it onto a phone, a part of Play's lobby, and games as files.
  directions: null,
  lobby: null,
  exportGame: null,
};

const noAnswer = () => new ApiError(door.silence());

async function send(path, body, signal) {
  const isJson = !(body instanceof Blob);
  const options = { headers: { "Whist-Language": language }, signal };
  if (body !== undefined) {
    options.headers["Content-Type"] = isJson ? "application/json" : "application/octet-stream";
    Object.assign(options, { method: "POST", body: isJson ? JSON.stringify(body) : body });
  }
  const response = await reach(() => door.fetch(path, options), signal);
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new ApiError(refusalText(answer), answer, response.status);
}

/** `plain` stands in for an `error` that is worded for programmers. */
function refusalText({ busy, plain, error }) {
  if (busy) return t("The server is busy. Try again in a moment.");
  return plain ?? error ?? door.fault();
}

async function reach(step, signal) {
  try {
    const result = await step();
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    if (signal?.aborted) throw error;
    throw noAnswer();
  }
}

export async function call(path, body, signal) {
  const response = await send(path, body, signal);
  return reach(() => response.json(), signal);
}

/** The events of a search, as they come. Aborting the signal cancels the search. */
export async function* events(path, body, signal) {
  const response = await send(path, body, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", null];
  for (;;) {
    const { value, done } = await reach(() => reader.read(), signal);
    if (done && LAST_EVENTS.includes(last)) return;
    if (done) throw noAnswer();
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (event.error) throw new ApiError(event.error, event, 400);
      signal.throwIfAborted();
      last = event.event;
      yield event;
    }
  }
}

const answers = new Map();

/** What `make` gave for this question before, in this language, so that no work is done twice. */
export function recall(question, make) {
  const key = JSON.stringify([language, question]);
  const answer = answers.get(key) ?? make();
  answers.delete(key);
  answers.set(key, answer);
  if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value);
  return answer;
}

/** As `call`, where the same question always has as good an answer. */
export async function ask(path, body, signal) {
  const known = recall([path, body], () => ({}));
  return (known.answer ??= await call(path, body, signal));
}

/**
 * Read typed cards, with `read(lang)`. A text that has faults without a language may only read
 * differently in two, and the page's own language settles that.
 */
export async function inAnyLanguage(read, countFaults = () => 0) {
  const attempt = (lang) =>
    read(lang).then(
      (answer) => ({ answer, faults: countFaults(answer) }),
      (error) => {
        if (error.status !== 400) throw error;
        return { error, faults: Infinity };
      },
    );
  const first = await attempt("");
  const second = first.faults ? await attempt(language) : first;
  const { answer, error } = second.faults < first.faults ? second : first;
  if (error) throw error;
  return answer;
}

export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
