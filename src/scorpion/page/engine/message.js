/** What is to be said, as an id of locales/en.ftl and its arguments. ui/words.js makes the sentence. */

/**
 * @typedef {{id: string, args?: Arguments}} Message
 * @typedef {{[name: string]: string | number | Message | List | {anyOf: List} | undefined}} Arguments
 * @typedef {(string | Message)[]} List
 */

/** @type {(id: string, args?: Arguments) => Message} */
export const message = (id, args = {}) => ({ id, args });

/** "A, B or C", as the shell words it too. @type {(id: "both" | "either", items: (string | Message)[]) => string | Message} */
export const series = (id, [head = "", ...rest]) =>
  rest.reduce(
    (first, second, i) => message(i < rest.length - 1 ? "list-comma" : id, { first, second }),
    head,
  );

/** An error whose cause the player is told. It is a message too. */
export class Problem extends Error {
  /** @param {string} id @param {Arguments} [args] */
  constructor(id, args) {
    super(id);
    this.id = id;
    this.args = args;
  }
}

/** @type {(error: unknown) => Problem} */
export const causeOf = (error) =>
  error instanceof Problem ? error : new Problem("problem-other", { text: `${error}` });

/** Typed text, short enough to quote. @param {string} text */
export const clipped = (text) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);
