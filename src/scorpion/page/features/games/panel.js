/** The Games panel: every saved game, to resume, review, share or delete. */

import { movesOf } from "../../core/game.js";
import { gameName, shortDate } from "../../core/labels.js";
import { isOnlyLookedAt } from "../../core/library.js";
import { RULE_SETS } from "../../core/rules.js";
import { counted } from "../../core/words.js";
import { closePanels } from "../../ui/closing.js";
import { button, h, iconButton, setText } from "../../ui/dom.js";
import { replaceKeepingFocus } from "../../ui/focus.js";
import { openPanel } from "../../ui/panel.js";
import { fileSharing, linkSharing } from "./sharing.js";

/**
 * @import {App} from "../../app.js"
 * @import {SavedGame} from "../../core/saves.js"
 * @import {Command} from "../../ui/dom.js"
 */

const ICONS = {
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @type {(game: SavedGame, onTable: boolean) => string} */
function stateOf(game, onTable) {
  const status = { won: "Won", stuck: "Stuck" }[game.status] ?? "Unfinished";
  if (isOnlyLookedAt(game)) return `${status}, only looked at`;
  return onTable && status === "Unfinished" ? "In play" : status;
}

/** @type {(game: SavedGame, onTable: boolean, commands: Command[]) => HTMLElement} */
function gameRow(game, onTable, commands) {
  const name = gameName(game.deal, game.notes.daily);
  const moves = counted(movesOf(game).length, "move");
  const details = [RULE_SETS[game.rules].title, moves, stateOf(game, onTable)];
  const when = onTable ? "on the table" : shortDate(game.savedAt);
  const title = h("p", {}, h("b", {}, name), " ", h("small", {}, when));
  const summary = h("div", { id: `game-${game.id}` }, title, h("p", {}, details.join(" · ")));
  const buttons = commands.map((command) => {
    const element = command.icon ? iconButton(command) : button(command);
    element.setAttribute("aria-describedby", summary.id);
    if (command.icon) element.title = command.label;
    return element;
  });
  return h("li", { class: game.status }, summary, h("div", { class: "actions" }, ...buttons));
}

/** @type {(app: App, advice: import("../coach/index.js").Advice) => void} */
export function openGames(app, advice) {
  const { events, saves, session, opener, coach } = app;
  session.comeBack();
  const list = h("ol", { class: "games" });
  const outcome = h("p", { role: "status" });
  /** Each stays in its place, to be restored, while the panel is open. @type {Map<string, SavedGame>} */
  const deleted = new Map();

  /** Says whether the game opened. @param {SavedGame} saved */
  function resume({ id }) {
    const game = id === session.state.game.id ? session.state.game : saves.load(id);
    if (!game) {
      setText(outcome, "That game is damaged, and cannot be opened.");
      return false;
    }
    closePanels();
    if (game !== session.state.game) opener.open(game);
    return true;
  }

  /** @param {SavedGame} saved */
  function share(saved) {
    const back = button({ label: "Back to Games", run: () => openGames(app, advice) });
    const title = `Share ${gameName(saved.deal, saved.notes.daily).toLowerCase()}`;
    openPanel(title, ...(saved.deal ? linkSharing(saved) : []), fileSharing(saved), back);
  }

  /** @param {SavedGame} saved */
  async function remove(saved) {
    // The game on the table would be saved again.
    if (saved.id === session.state.game.id) await opener.newDeal(saved.rules, { offer: null });
    deleted.set(saved.id, saved);
    saves.remove(saved.id);
    opener.withdrawOffer(saved.id);
    redraw();
  }

  /** @param {SavedGame} saved */
  function deletedRow(saved) {
    const run = () => {
      deleted.delete(saved.id);
      saves.restore(saved);
      redraw();
    };
    const text = `${gameName(saved.deal, saved.notes.daily)} is deleted.`;
    return h("li", {}, h("p", { class: "muted" }, text), button({ label: "Restore", run }));
  }

  /** @param {SavedGame} saved */
  function savedRow(saved) {
    const review = { label: "Review", run: () => resume(saved) && advice.review.run() };
    return gameRow(saved, saved.id === session.state.game.id, [
      { label: saved.status === "won" ? "Reopen" : "Resume", run: () => resume(saved) },
      ...(coach.isHere() && saved.steps.length ? [review] : []),
      { label: "Share", icon: ICONS.share, run: () => share(saved) },
      { label: "Delete", icon: ICONS.delete, run: () => remove(saved) },
    ]);
  }

  function redraw() {
    const stored = saves.all();
    for (const { id } of stored) deleted.delete(id);
    const rows = [...stored, ...deleted.values()]
      .sort((a, b) => b.savedAt - a.savedAt)
      .map((game) => (deleted.has(game.id) ? deletedRow(game) : savedRow(game)));
    const none = h("li", { class: "muted" }, "No games yet. A game is saved from its first move.");
    replaceKeepingFocus(list, rows.length ? rows : [none]);
  }

  redraw();
  const dialog = openPanel("Games", list, outcome);
  dialog.addEventListener("close", events.on("stored", redraw));
}
