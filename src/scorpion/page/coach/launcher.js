/** Starts workers that run the kernel. It is fetched once, and then needs no network. */

import { Problem } from "../engine/message.js";
import { downloadOnce, timeout } from "../store/downloads.js";
import { runKernel } from "./worker.js";

const PATIENCE_MS = 30_000;

/** The browser will never run the kernel, so there is no use in trying again. */
export class Refusal extends Problem {}

/**
 * Sends a message, and gives the worker's reply. Rejects with the event if the worker fails.
 * @type {(worker: Worker, message: unknown, signal?: AbortSignal) => Promise<any>}
 */
export function exchange(worker, message, signal) {
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    const options = { signal: listening.signal };
    const fail = (/** @type {Event} */ event) => {
      event.preventDefault();
      reject(event);
    };
    worker.addEventListener("message", ({ data }) => resolve(data), options);
    worker.addEventListener("error", fail, options);
    signal?.addEventListener("abort", () => reject(signal.reason), options);
    worker.postMessage(message);
  }).finally(() => listening.abort());
}

/** @param {ArrayBuffer} module */
async function startWorker(module) {
  const noWorkers = new Refusal("excuse-refused");
  // A sandboxed frame has no origin, and so may not start a worker from the site's own address.
  const address = URL.createObjectURL(new Blob([`(${runKernel})()`], { type: "text/javascript" }));
  let worker;
  try {
    worker = new Worker(address);
    const greeting = await exchange(worker, module, timeout(PATIENCE_MS));
    if (greeting === "refused") throw new Refusal("excuse-refused");
    return worker;
  } catch (error) {
    worker?.terminate();
    // A script that ran and threw gives an ErrorEvent, and one that was blocked a bare Event.
    const blocked = error instanceof Event && !(error instanceof ErrorEvent);
    throw !worker || blocked ? noWorkers : error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Gives the function that starts a worker. */
export function createLauncher() {
  const kernel = () =>
    downloadOnce("coach/kernel.wasm", PATIENCE_MS, (reply) => reply.arrayBuffer());
  let download = kernel();
  let hasWorked = false;

  return async function launch() {
    try {
      const worker = await startWorker(await download());
      hasWorked = true;
      return worker;
    } catch (cause) {
      if (hasWorked) throw new Problem("excuse-not-started");
      if (cause instanceof Refusal) throw cause;
      // What came may have been damaged.
      download = kernel();
      throw new Problem("excuse-not-loaded");
    }
  };
}
