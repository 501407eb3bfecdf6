/** Requests to the coach, and whether it is there. */

import { emit, on } from "../../core/events.js";
import { hasServer } from "../../core/links.js";
import { recordOf } from "../../core/record.js";

const POLL_MS = 2000;

/** @type {Record<string, string>} */
const EXCUSES = {
  warming: "the coach is warming up",
  busy: "the coach is busy",
  off: "this server has its coach turned off",
  offline: "the coach cannot be reached",
  static: "this copy of the game has no coach",
};

let presence = hasServer ? "offline" : "static";

export const coachIsHere = () => ["ready", "warming", "busy"].includes(presence);
export const coachMayCome = () => !["off", "static"].includes(presence);
export const excuse = (state = presence) => EXCUSES[state] ?? state;

/** @param {string} state */
function notePresence(state) {
  if (state === presence) return;
  presence = state;
  emit("coach", state);
}

/**
 * An answer, or a `state` that says why there is none.
 * @type {(path: string, request?: RequestInit) => Promise<any>}
 */
async function send(path, request) {
  if (presence === "static" || (presence === "off" && request)) return { state: presence };
  try {
    const response = await fetch(`api/coach${path}`, request);
    const answer = await response.json();
    if (!response.ok) return { state: `the coach refused: ${answer.detail}` };
    notePresence(answer.state ?? "ready");
    return answer;
  } catch {
    if (!request?.signal?.aborted) notePresence("offline");
    return { state: "offline" };
  }
}

export const probe = () => send("");
export const pause = () => new Promise((resume) => setTimeout(resume, POLL_MS));

/** @type {(question: string, game: import("../../core/game.js").GameData, signal?: AbortSignal) => Promise<any>} */
export const ask = (question, game, signal) =>
  send(`/${question}`, { method: "POST", body: recordOf(game), signal });

/** One request at a time, which the next one or a change of the game aborts. */
export function lane() {
  let controller = new AbortController();
  const next = () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
  on("change", next);
  return next;
}

addEventListener("online", probe);
