/** The panel to paste or open a position or record, and to save the game as a file. */

import { createGame } from "../../core/game.js";
import { hasServer } from "../../core/links.js";
import { recordOf } from "../../core/record.js";
import { begin, state } from "../../core/session.js";
import { button, h } from "../../ui/dom.js";
import { download, filePicker } from "../../ui/files.js";
import { openPanel } from "../../ui/panel.js";

const MOST_BYTES = 2 ** 20;

/** Kept while the panel is shut, so that nothing typed is lost. */
const field = h("textarea", {
  id: "own-game",
  rows: "5",
  spellcheck: "false",
  autocapitalize: "off",
  placeholder: "reserve: 5S 7D QS\n1: <QC> <4D> <9H> 5D 3C 9S KC\n2: …",
});

/** Throws an Error that names the cause. @param {Blob} body */
async function parse(body) {
  if (body.size > MOST_BYTES) throw new Error("it is larger than 1 MB");
  const response = await fetch("api/parse", { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer?.rules) throw new Error(answer?.detail ?? "the server cannot be reached");
  const { rules, deal, columns, faceDown: hidden, reserve, moves: steps } = answer;
  const inPlay = [columns, reserve].join();
  const runs = [..."CDHS"].filter((suit) => !inPlay.includes(suit));
  const start = deal ? null : { columns, hidden, reserve, runs };
  return createGame({ rules, deal, start, steps, assists: steps.length ? ["link"] : [] });
}

function opener() {
  const problem = h("p", { class: "problem", role: "alert" });
  const open = async (/** @type {Blob} */ body) => {
    problem.textContent = "";
    try {
      const game = await parse(body);
      if (!problem.isConnected) return;
      problem.closest("dialog")?.close();
      begin(game);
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
  const label = h("label", { for: field.id }, "Paste a position, a record or a link");
  return [label, field, problem, h("div", { class: "menu-entries" }, ...buttons, picker)];
}

function saveFile() {
  const { game } = state;
  download(`scorpion-${game.rules}-${game.deal ?? "position"}.txt`, recordOf(game), "text/plain");
}

export function openOwnGame() {
  const why = h("p", {}, "Opening a game needs a Scorpion server, and this copy has none.");
  const save = button({ label: "Save this game as a file", run: saveFile });
  openPanel("Open or save a game", ...(hasServer ? opener() : [why]), save);
}
