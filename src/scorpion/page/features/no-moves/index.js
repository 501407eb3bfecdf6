/** The bar that appears when the game is stuck. */

import { readRival } from "../../engine/rival.js";
import { hasMoves } from "../../engine/rules.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { tellWin } from "../rival/index.js";

/** @param {import("../../app.js").App} app */
export function installNoMoves({ events, session: { state }, messages, coach, commands }) {
  const hasEnded = () => !state.aside && state.status === "stuck";

  function offer() {
    if (!hasEnded()) return;
    const rewinds = state.game.notes.winnable === false ? [] : [commands.rewind];
    const coaching = coach.isHere() ? [{ ...commands.review, label: t("why") }, ...rewinds] : [];
    const buttons = [
      { ...commands.undo, primary: true },
      ...coaching,
      commands.newDeal,
      commands.restart,
    ];
    const text = t(hasMoves(state.position) ? "no-moves.slides" : "no-moves");
    const bar = messages.showBar(text, buttons, { id: "no-moves", dismissible: false });
    const rival = readRival(state.game.notes.rival);
    if (rival) bar.firstElementChild?.append(h("small", {}, tellWin(rival)));
  }

  events.on("change", ({ kind }) => {
    if (hasEnded() && kind === "moved") events.emit("setback", state.game);
    offer();
  });
  events.on("coach", offer);
  events.on("noted", offer);
}
