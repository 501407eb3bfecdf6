/** What the features that put questions to the coach have in common. */

/** A question that takes longer gets a "Thinking…". */
export const SLOW_MS = 500;

/**
 * Gives signals for one question at a time: the next, or a change of the game, aborts each.
 * @param {import("../../store/session.js").Session} session
 */
export function oneAtATime(session) {
  let controller = new AbortController();
  return () => {
    controller.abort();
    const next = new AbortController();
    session.signal().addEventListener("abort", () => next.abort(), { signal: next.signal });
    controller = next;
    return next.signal;
  };
}
