/** Owns one worker: gives it one call at a time, and replaces it when a call is dropped or fails. */

import { Problem } from "../engine/message.js";
import { exchange } from "./launcher.js";

/** @typedef {ReturnType<typeof createQueue>} Queue */

const ignore = () => {};

/** @param {() => Promise<Worker>} launch */
export function createQueue(launch) {
  /** @type {Promise<Worker> | null} */
  let current = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  function start() {
    current ??= launch().catch((error) => {
      current = null;
      throw error;
    });
    return current;
  }

  function stop() {
    current?.then((worker) => worker.terminate(), ignore);
    current = null;
  }

  /** @type {(message: object, signal?: AbortSignal, mayRetry?: boolean) => Promise<Float64Array>} */
  async function send(message, signal, mayRetry = true) {
    signal?.throwIfAborted();
    const worker = await start();
    signal?.throwIfAborted();
    try {
      return await exchange(worker, message, signal);
    } catch {
      // A search cannot be interrupted, and a crash may have left the kernel's memory unsound.
      stop();
      start().catch(ignore);
      signal?.throwIfAborted();
      if (mayRetry) return send(message, signal, false);
      throw new Problem("excuse-broke-down");
    }
  }

  /** @type {(name: string, request: number[], signal?: AbortSignal) => Promise<Float64Array>} */
  function call(name, request, signal) {
    const reply = queue.then(() => send({ name, request }, signal));
    queue = reply.catch(ignore);
    return reply;
  }

  return { start, stop, call };
}
