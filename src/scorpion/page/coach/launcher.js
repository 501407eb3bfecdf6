/** Starts workers that run the kernel. Its files are fetched once, and then need no network. */

const PATIENCE_MS = 30_000;

/** The browser will never run the kernel, so there is no use in trying again. */
export class Refusal extends Error {}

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

/** @param {string} name */
async function fetchBytes(name) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(new URL(name, import.meta.url), { signal });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response.arrayBuffer();
}

/** @type {(script: ArrayBuffer, module: ArrayBuffer) => Promise<Worker>} */
async function startWorker(script, module) {
  const noWorkers = new Refusal("Web Workers are not allowed here");
  // A sandboxed frame has no origin, and so may not start a worker from the site's own address.
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let worker;
  try {
    worker = new Worker(address);
    const greeting = await exchange(worker, module, AbortSignal.timeout(PATIENCE_MS));
    if (greeting === "refused") throw new Refusal("WebAssembly is not allowed here");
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
  /** @type {Promise<ArrayBuffer[]> | null} */
  let files = null;
  let hasWorked = false;

  return async function launch() {
    try {
      files ??= Promise.all(["worker.js", "kernel.wasm"].map(fetchBytes));
      const [script, module] = await files;
      const worker = await startWorker(script, module);
      hasWorked = true;
      return worker;
    } catch (cause) {
      if (hasWorked) throw new Error("the coach did not start", { cause });
      if (cause instanceof Refusal) throw cause;
      files = null;
      throw new Error("the coach did not load", { cause });
    }
  };
}
