/** Chooses the first game from the address, and keeps the address in step from then on. */

import { on } from "../../core/events.js";
import { createGame, movesOf } from "../../core/game.js";
import { readLink, showInAddress } from "../../core/links.js";
import { RULE_SETS } from "../../core/rules.js";
import { findGame, loadGame } from "../../core/saves.js";
import { begin, newDeal, openDeal, state } from "../../core/session.js";
import { counted } from "../../core/words.js";
import { say, showBar } from "../../ui/messages.js";
import { chosenRules } from "../deals/panel.js";

/** @import {SavedGame} from "../../core/saves.js" */

/** @param {SavedGame} saved */
const unfinished = (saved) => saved.status !== "won" && (saved.steps.length > 0 || !saved.deal);

/** @param {(saved: SavedGame) => boolean} wanted */
function offerToResume(wanted) {
  const game = findGame(
    (saved) => saved.id !== state.game.id && unfinished(saved) && wanted(saved),
  );
  if (!game) return;
  const name = game.deal ? `deal ${game.deal}` : "your position";
  const details = `${name}, ${RULE_SETS[game.rules].title}, ${counted(movesOf(game).length, "move")}`;
  const run = () => begin(loadGame(game.id) ?? game);
  showBar(`Unfinished: ${details}`, [{ label: "Resume", primary: true, run }]);
}

/** @param {ReturnType<typeof readLink>} link */
async function follow({ deal, rules: linkRules, moves }) {
  const rules = linkRules ?? "open";
  /** @param {import("../../core/game.js").GameData} game */
  const sameDeal = (game) => game.deal === deal && (!deal || game.rules === rules);
  const reloaded = loadGame(history.state?.id);
  if (moves.length) {
    const same = findGame((saved) => sameDeal(saved) && `${movesOf(saved)}` === `${moves}`);
    begin(same ?? createGame({ deal, rules, steps: moves, assists: ["link"] }));
    offerToResume(sameDeal);
  } else if (reloaded && sameDeal(reloaded)) {
    begin(reloaded);
  } else if (deal && history.state?.notes?.grade) {
    begin(createGame({ deal, rules, notes: history.state.notes }));
  } else if (deal) {
    openDeal(deal, rules);
  } else {
    await newDeal(linkRules ?? chosenRules.get());
    offerToResume(() => true);
  }
}

export async function start() {
  let shownId = "";
  let warned = false;
  on("change", () => {
    if (shownId !== state.game.id) showInAddress(state.game);
    shownId = state.game.id;
    if (state.saved || warned) return;
    warned = true;
    say("This browser is not saving your game. You can play on, but a reload will lose it.");
  });

  try {
    await follow(readLink(location.search));
  } catch (error) {
    const saved = findGame(unfinished);
    if (saved) begin(saved);
    else await newDeal(chosenRules.get());
    const cause = error instanceof Error ? error.message : error;
    const instead = saved ? "Here is your saved game." : "Here is a fresh deal.";
    showBar(`That link does not work: ${cause}. ${instead}`).id = "bad-link";
  }
}
