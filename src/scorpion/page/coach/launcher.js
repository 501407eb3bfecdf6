/** Starts workers that run the kernel. It is fetched once, and then needs no network. */

import { attempt } from "../engine/attempt.js";
import { Problem } from "../engine/message.js";
import { downloadOnce, metaOf, timeout } from "../store/downloads.js";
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

/** Undefined if it is refused. @type {(address: string, module: ArrayBuffer) => Promise<Worker | undefined>} */
async function startAt(address, module) {
  const worker = attempt(() => new Worker(address));
  if (!worker) return undefined;
  const greeting = await exchange(worker, module, timeout(PATIENCE_MS)).catch((error) => error);
  if (greeting === "ready") return worker;
  worker.terminate();
  // A script that ran and threw gives an ErrorEvent, and one that was blocked a bare Event.
  const isBlocked = greeting instanceof Event && !(greeting instanceof ErrorEvent);
  if (isBlocked || greeting === "refused") return undefined;
  throw greeting;
}

/** Gives the function that starts a worker. */
export function createLauncher() {
  // A blob needs no network and no origin, which a sandboxed frame lacks. But its worker is under
  // the page's policy, by which Safari 15 refuses WebAssembly.
  const blob = URL.createObjectURL(new Blob([`(${runKernel})()`], { type: "text/javascript" }));
  const file = metaOf("coach-worker");
  let addresses = file ? [blob, file] : [blob];

  /** @param {ArrayBuffer} module */
  async function startWorker(module) {
    for (const address of addresses) {
      const worker = await startAt(address, module);
      if (!worker) continue;
      addresses = [address];
      return worker;
    }
    throw new Refusal("excuse-refused");
  }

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
