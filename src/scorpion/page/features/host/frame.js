/** In a frame: tells the parent page how the game goes, and takes its commands. */

import { takeCommands } from "./commands.js";
import { reportGames } from "./reports.js";

/** @typedef {ReturnType<typeof installFrame>} Frame */

const VERSION = 1;

/** Call it before the first game opens. @param {import("../../app.js").App} app */
export function installFrame(app) {
  // Any site may frame the game, and a sandboxed parent has no origin to name.
  reportGames(app, (type, details) =>
    window.parent.postMessage({ source: "scorpion", version: VERSION, type, ...details }, "*"),
  );
  return takeCommands(app);
}
