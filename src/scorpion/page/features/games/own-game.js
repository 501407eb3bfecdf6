/** The panel to paste or open a position or record, and to save the game as a file. */

import { createGame } from "../../core/game.js";
import { hasServer } from "../../core/links.js";
import { readGame, startFrom } from "../../core/record-reader.js";
import { button, h } from "../../ui/dom.js";
import { filePicker, textOf } from "../../ui/files.js";
import { openPanel } from "../../ui/panel.js";
import { fileSharing } from "./sharing.js";

const MOST_BYTES = 1_000_000;
const WITHOUT_SERVER =
  "With no server, this page reads a record or position in the form that it saves, a link or a deal number";

/** The server's reading of a loosely typed game, or null if it gives none. @param {Blob} body */
async function readOnServer(body) {
  const response = await fetch("api/parse", { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.detail) throw new Error(answer.detail);
  if (!answer?.rules) return null;
  const { rules, deal, columns, faceDown, reserve, moves: steps } = answer;
  const start = deal ? null : startFrom({ rules, columns, hidden: faceDown, reserve });
  return createGame({ rules, deal, start, steps });
}

/** Throws an Error that names the cause. @type {(body: Blob, rules: string) => Promise<import("../../core/game.js").Game>} */
async function parse(body, rules) {
  if (body.size > MOST_BYTES) throw new Error("it is larger than 1 MB");
  const text = await textOf(body);
  try {
    return readGame(text, rules);
  } catch (error) {
    const game = hasServer() && (await readOnServer(body));
    if (game) return game;
    throw new Error(`${/** @type {Error} */ (error).message}. ${WITHOUT_SERVER}`);
  }
}

/** Gives the function that opens the panel. @param {import("../../app.js").App} app */
export function createOwnGame({ session: { ownGame }, opener }) {
  /** Kept while the panel is shut, so that nothing typed is lost. */
  const field = h("textarea", {
    id: "own-game",
    rows: "5",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "reserve: 5S 7D QS\n1: <QC> <4D> <9H> 5D 3C 9S KC\n2: …",
  });

  /** @param {import("../../core/game.js").Game} game */
  function play(game) {
    const { deal, rules, steps } = game;
    if (!deal) opener.open({ ...game, assists: steps.length ? ["link"] : [] });
    else if (steps.length) opener.openLink({ deal, rules, moves: steps });
    else opener.openDeal({ deal, rules });
  }

  return function openOwnGame() {
    const problem = h("p", { class: "problem", role: "alert" });
    const open = async (/** @type {Blob} */ body) => {
      problem.textContent = "";
      try {
        const game = await parse(body, ownGame().rules);
        if (!problem.isConnected) return;
        dialog.close();
        play(game);
      } catch (error) {
        problem.textContent = `That did not open: ${/** @type {Error} */ (error).message}.`;
      }
    };
    const picker = filePicker(open);
    const buttons = h(
      "div",
      { class: "menu-entries" },
      button({ label: "Play this", primary: true, run: () => open(new Blob([field.value])) }),
      button({ label: "Open a file", run: () => picker.click() }),
      picker,
    );
    const label = h(
      "label",
      { for: field.id },
      "Paste a position, a record, a link or a deal number",
    );
    const save = fileSharing(ownGame());
    const dialog = openPanel("Open or save a game", label, field, problem, buttons, save);
  };
}
