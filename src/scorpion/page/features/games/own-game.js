/** Pasting or opening a position or record, and saving the game as a file. */

import { attempt } from "../../engine/attempt.js";
import { createGame, startAt } from "../../engine/game.js";
import { hasServer, readLink } from "../../engine/links.js";
import { causeOf, Problem } from "../../engine/message.js";
import { laidOut, readGame } from "../../engine/record-reader.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { filePicker, textOf } from "../../ui/files.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { fileSharing } from "./sharing.js";

const MOST_BYTES = 1_000_000;

/** The server's reading of a loosely typed game, or null if it gives none. @param {Blob} body */
async function readOnServer(body) {
  const response = await fetch("api/parse", { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.detail) throw new Problem("problem-other", { text: answer.detail });
  if (!answer?.rules) return null;
  const { rules, deal, columns, faceDown, reserve, moves: steps } = answer;
  const start = deal ? null : startAt(laidOut({ rules, columns, faceDown, reserve }));
  return createGame({ rules, deal, start, steps });
}

/** Throws a Problem. @type {(body: Blob, text: string, rules: string) => Promise<import("../../engine/game.js").Game>} */
async function parse(body, text, rules) {
  try {
    return readGame(text, rules);
  } catch (error) {
    const game = hasServer() && (await readOnServer(body));
    if (game) return game;
    throw new Problem("own-game.without-server", { cause: causeOf(error) });
  }
}

/** For what a link in the text says besides its game. @param {string} text */
const linkIn = (text) =>
  attempt(() => readLink(text.split(/[\s<>"]/).find((word) => /[?&]deal=/i.test(word)) ?? ""));

/** Gives the function that draws its chapter of Games. @param {import("../../app.js").App} app */
export function createOwnGame({ session: { ownGame }, opener }) {
  /** Kept while the panel is shut, so that nothing typed is lost. */
  const field = h("textarea", {
    id: "own-game",
    rows: "5",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "reserve: 5S 7D QS\n1: <QC> <4D> <9H> 5D 3C 9S KC\n2: …",
  });

  return function chapter() {
    const problem = h("p", { class: "problem", role: "alert" });
    const open = async (/** @type {Blob} */ body) => {
      problem.textContent = "";
      try {
        if (body.size > MOST_BYTES) throw new Problem("problem-game-too-large");
        const text = await textOf(body);
        const game = await parse(body, text, ownGame().rules);
        if (!problem.isConnected) return;
        closePanels();
        const link = linkIn(text);
        await opener.openGiven(game, link?.deal === game.deal ? link : {});
      } catch (error) {
        problem.textContent = t("own-game.problem", { cause: causeOf(error) });
      }
    };
    const picker = filePicker(open);
    const buttons = h(
      "div",
      { class: "menu-entries" },
      button({
        label: t("own-game.play"),
        primary: true,
        run: () => open(new Blob([field.value])),
      }),
      button({ label: t("own-game.file"), run: () => picker.click() }),
      picker,
    );
    const label = h("label", { for: field.id }, t("own-game.field"));
    const save = fileSharing(ownGame());
    return [label, field, problem, buttons, save];
  };
}
