// Requests that are on their way, one of a kind at a time.

import { ApiError } from "../api.js";

/**
 * `start` cancels the errand before, as leaving the screen does. One that fails or hangs can be
 * sent `again`, so a job must be safe to run twice. `onChange` is told of every turn it takes.
 */
export function errands(screenSignal, onChange) {
  let running = new AbortController();
  screenSignal.addEventListener("abort", () => running.abort());
  const errand = {
    isUnderWay: false,
    /** How many of its `delays` have passed. */
    lateness: 0,
    failure: null,
    again: null,
    cancel() {
      running.abort();
      Object.assign(errand, { isUnderWay: false, lateness: 0, failure: null });
    },
    async start(job, delays = []) {
      errand.cancel();
      const { signal } = (running = new AbortController());
      Object.assign(errand, { isUnderWay: true, again: () => errand.start(job, delays) });
      const late = () => {
        if (signal.aborted) return;
        errand.lateness += 1;
        onChange();
      };
      const timers = delays.map((delay) => setTimeout(late, delay));
      onChange();
      let failure = null;
      try {
        await job(signal);
      } catch (error) {
        if (!signal.aborted && !(error instanceof ApiError)) throw error;
        failure = error;
      } finally {
        timers.forEach(clearTimeout);
      }
      if (signal.aborted) return;
      Object.assign(errand, { isUnderWay: false, lateness: 0, failure });
      onChange();
    },
  };
  return errand;
}
