/** What a worker does. The first message is the module's bytes, and each later one is a call. */

/** Its own text is the worker's whole script, so it may use nothing from outside itself. */
export function runKernel() {
  /** A policy and a damaged file raise the same error, so this tries a module that is sound. */
  function webAssemblyIsAllowed() {
    try {
      new WebAssembly.Instance(
        new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)),
      );
      return true;
    } catch {
      return false;
    }
  }

  /** @param {ArrayBuffer} bytes */
  function serve(bytes) {
    /** @type {Record<string, any>} */
    const kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    // Room for a table of a million positions. What is never reached costs nothing.
    kernel.memory.grow(256);
    const mail = new Float64Array(kernel.memory.buffer, kernel.work.value);
    const END = 2;
    self.onmessage = ({ data: { name, request } }) => {
      mail.set(request);
      kernel[name]();
      self.postMessage(mail.slice(0, mail[END]));
    };
  }

  self.onmessage = ({ data: bytes }) => {
    const allowed = webAssemblyIsAllowed();
    if (allowed) serve(bytes);
    self.postMessage(allowed ? "ready" : "refused");
  };
}
