/** The bar that appears when the game is stuck. */

import { on } from "../core/events.js";
import { state } from "../core/session.js";
import { showBar } from "../ui/messages.js";
import { TOOLS } from "../ui/toolbar.js";
import { coachIsHere } from "./coach/client.js";
import { COACH } from "./coach/commands.js";

function offer() {
  if (state.status !== "stuck") return;
  document.getElementById("no-moves")?.remove();
  const coaching = coachIsHere() ? [COACH.rewind, COACH.review] : [];
  const commands = [{ ...TOOLS.undo, primary: true }, ...coaching, TOOLS.newDeal, TOOLS.restart];
  showBar("No moves left", commands, { dismissible: false }).id = "no-moves";
}

on("change", offer);
on("coach", offer);
