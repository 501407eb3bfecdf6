/** The panel to paste or open a position or record, and to save the game as a file. */

import { createGame } from "../../core/game.js";
import { hasServer } from "../../core/links.js";
import { recordOf } from "../../core/record.js";
import { readGame, startFrom } from "../../core/record-reader.js";
import { begin, state } from "../../core/session.js";
import { button, h } from "../../ui/dom.js";
import { download, filePicker, textOf } from "../../ui/files.js";
import { openPanel } from "../../ui/panel.js";

const MOST_BYTES = 1_000_000;
const WITHOUT_SERVER =
  "With no server, this page reads a record or position in the form that it saves, a link or a deal number";

/** Kept while the panel is shut, so that nothing typed is lost. */
const field = h("textarea", {
  id: "own-game",
  rows: "5",
  spellcheck: "false",
  autocapitalize: "off",
  placeholder: "reserve: 5S 7D QS\n1: <QC> <4D> <9H> 5D 3C 9S KC\n2: …",
});

/** The server's reading of a loosely typed game, or null if it gives none. @param {Blob} body */
async function readOnServer(body) {
  const response = await fetch("api/parse", { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.detail) throw new Error(answer.detail);
  if (!answer?.rules) return null;
  const { rules, deal, columns, faceDown, reserve, moves: steps } = answer;
  const start = deal ? null : startFrom(columns, faceDown, reserve);
  return createGame({ rules, deal, start, steps });
}

/** Throws an Error that names the cause. @param {Blob} body */
async function parse(body) {
  if (body.size > MOST_BYTES) throw new Error("it is larger than 1 MB");
  const text = await textOf(body);
  try {
    return readGame(text, state.game.rules);
  } catch (error) {
    const game = hasServer && (await readOnServer(body));
    if (game) return game;
    throw new Error(`${/** @type {Error} */ (error).message}. ${WITHOUT_SERVER}`);
  }
}

function opener() {
  const problem = h("p", { class: "problem", role: "alert" });
  const open = async (/** @type {Blob} */ body) => {
    problem.textContent = "";
    try {
      const game = await parse(body);
      if (!problem.isConnected) return;
      problem.closest("dialog")?.close();
      begin({ ...game, assists: game.steps.length ? ["link"] : [] });
    } catch (error) {
      problem.textContent = `That did not open: ${/** @type {Error} */ (error).message}.`;
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  const picker = filePicker(open);
  const buttons = [
    button({ label: "Play this", primary: true, run: () => open(new Blob([field.value])) }),
    button({ label: "Open a file", run: () => picker.click() }),
  ];
  const label = h(
    "label",
    { for: field.id },
    "Paste a position, a record, a link or a deal number",
  );
  return [label, field, problem, h("div", { class: "menu-entries" }, ...buttons, picker)];
}

function saveFile() {
  const { game } = state;
  download(`scorpion-${game.rules}-${game.deal ?? "position"}.txt`, recordOf(game), "text/plain");
}

export function openOwnGame() {
  const save = button({ label: "Save this game as a file", run: saveFile });
  openPanel("Open or save a game", ...opener(), save);
}
