/** The files that the page fetches once it runs. */

/** Like `AbortSignal.timeout`, which Safari 15 lacks. @param {number} milliseconds */
export function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** The address that a file of the page's source is published under. @param {string} name */
export const addressOf = (name) =>
  JSON.parse(document.documentElement.dataset.files ?? "{}")[name] ?? name;

/** What the host has put in a <meta>. @param {string} name */
export const metaOf = (name) => document.querySelector(`[name=${name}]`)?.getAttribute("content");

/**
 * Gives a function that fetches a file and reads it, once. A failure is tried again at the next call.
 * @template Content
 * @param {string} name
 * @param {number} patience Milliseconds.
 * @param {(response: Response) => Promise<Content>} read
 */
export function downloadOnce(name, patience, read) {
  /** @type {Promise<Content> | null} */
  let content = null;
  async function download() {
    const response = await fetch(addressOf(name), { signal: timeout(patience) });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return read(response);
  }
  return () => {
    content ??= download().catch((error) => {
      content = null;
      throw error;
    });
    return content;
  };
}
