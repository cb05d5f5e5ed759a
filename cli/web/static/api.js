// Calls to the server. A failure is an ApiError with a message for the player.

import { language, t } from "./language/words.js";

class ApiError extends Error {
  constructor(message, body = {}, status = null) {
    super(message);
    this.body = body;
    this.status = status;
  }
}

async function send(path, body, signal) {
  const isJson = !(body instanceof Blob);
  const options = { headers: { "Whist-Language": language }, signal };
  if (body !== undefined) {
    options.headers["Content-Type"] = isJson ? "application/json" : "application/octet-stream";
    Object.assign(options, { method: "POST", body: isJson ? JSON.stringify(body) : body });
  }
  const response = await reach(() => fetch(`/api/${path}`, options), signal);
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const message = answer.busy ? t("The server is busy. Try again in a moment.") : answer.error;
  throw new ApiError(message ?? `HTTP ${response.status}`, answer, response.status);
}

async function reach(step, signal) {
  try {
    const result = await step();
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError(t("The server does not answer. Is whist serve still running?"));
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
  let unfinished = "";
  for (;;) {
    const { value, done } = await reach(() => reader.read(), signal);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (event.error) throw new ApiError(event.error, event);
      yield event;
    }
  }
}

/** Runs one job at a time: starting another, or leaving the view, cancels the last. */
export function jobs(viewSignal, onError) {
  let current = new AbortController();
  viewSignal.addEventListener("abort", () => current.abort());
  return async (job) => {
    current.abort();
    const { signal } = (current = new AbortController());
    try {
      await job(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      onError(error);
    }
  };
}

export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
