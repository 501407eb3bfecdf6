/** Every saved game, to resume, review, share or delete. */

import { movesOf } from "../../engine/game.js";
import { moveArguments } from "../../engine/phrases.js";
import { isOnlyLookedAt } from "../../store/games.js";
import { button, iconButton } from "../../ui/buttons.js";
import { h, replaceKeepingFocus, setText } from "../../ui/dom.js";
import { dateAndTime, dayLabel, gameArguments, rulesTitle, shortDate } from "../../ui/names.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { fileSharing, linkSharing } from "./sharing.js";

/**
 * @import {App} from "../../app.js"
 * @import {SavedGame} from "../../store/saves.js"
 * @import {Command} from "../../ui/buttons.js"
 */

const PAGE = 30;
const ICONS = {
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @param {SavedGame} game */
const named = ({ deal, notes }) => gameArguments(deal, notes.daily && dayLabel(notes.daily));

/** @type {(game: SavedGame, onTable: boolean) => string} */
function stateOf(game, onTable) {
  const lookedAt = isOnlyLookedAt(game);
  const unfinished = onTable && !lookedAt ? "in-play" : "unfinished";
  const state = game.status === "playing" ? unfinished : game.status;
  return t(lookedAt ? "game-state.looked-at" : "game-state", { state });
}

/** Where and when it parted from the nearest other line of its game. @type {(game: SavedGame, all: SavedGame[]) => HTMLElement[]} */
function forkOf(game, all) {
  const { result } = game.notes;
  const others = result
    ? all.filter((other) => other !== game && other.notes.result === result)
    : [];
  if (!others.length) return [];
  const moves = movesOf(game);
  const shared = (/** @type {SavedGame} */ other) => {
    const theirs = movesOf(other);
    return [...moves, null].findIndex((move, i) => move !== theirs[i]);
  };
  const [nearest] = others.sort((a, b) => shared(b) - shared(a));
  const at = Math.max(game.notes.forkedAt ?? 0, nearest.notes.forkedAt ?? 0) || game.savedAt;
  const [number, time] = [shared(nearest) + 1, dateAndTime(at)];
  const move = moves[number - 1];
  const text = move
    ? t("games.fork", { number, time, ...moveArguments(move) })
    : t("games.fork-ahead", { time });
  return [h("small", {}, text)];
}

/** @type {(game: SavedGame, onTable: boolean, fork: HTMLElement[], commands: Command[]) => HTMLElement} */
function gameRow(game, onTable, fork, commands) {
  const name = t("game-name", named(game));
  const moves = t("move-count", { moves: movesOf(game).length });
  const details = [rulesTitle(game.rules), moves, stateOf(game, onTable)];
  const when = onTable ? t("games.on-table") : shortDate(game.savedAt);
  const title = h("p", {}, h("b", {}, name), " ", h("small", {}, when));
  const summary = h(
    "div",
    { id: `game-${game.id}` },
    title,
    h("p", {}, details.join(" · ")),
    ...fork,
  );
  const buttons = commands.map((command) => {
    const element = command.icon ? iconButton(command) : button(command);
    element.setAttribute("aria-describedby", summary.id);
    if (command.icon) element.title = command.label;
    return element;
  });
  return h("li", { class: game.status }, summary, h("div", { class: "actions" }, ...buttons));
}

/** @param {App} app @param {() => void} comeBack To this list, from sharing a game. */
export function createSavedGames(app, comeBack) {
  const { saves, session, opener, coach, commands } = app;
  const list = h("ol", { class: "games" });
  const outcome = h("p", { role: "status" });
  /** Each stays in its place, to be restored, while the panel is open. @type {Map<string, SavedGame>} */
  const deleted = new Map();
  let listed = PAGE;

  /** Says whether the game opened. @param {SavedGame} saved */
  function resume({ id }) {
    session.comeBack();
    const game = id === session.state.game.id ? session.state.game : saves.load(id);
    if (!game) {
      setText(outcome, t("games.damaged"));
      return false;
    }
    closePanels();
    if (game !== session.state.game) opener.open(game);
    return true;
  }

  /** @param {SavedGame} saved */
  function share(saved) {
    const back = button({ label: t("games.back"), run: comeBack });
    const title = t("games.share", named(saved));
    openPanel(title, ...(saved.deal ? linkSharing(saved) : []), fileSharing(saved), back);
  }

  /** @param {SavedGame} saved */
  async function remove(saved) {
    // The game on the table would be saved again.
    if (saved.id === session.ownGame().id) await opener.newDeal(saved.rules, { offer: null });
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
    const text = t("games.deleted", named(saved));
    return h(
      "li",
      {},
      h("p", { class: "muted" }, text),
      button({ label: t("games.restore"), run }),
    );
  }

  /** @param {SavedGame} saved @param {SavedGame[]} all */
  function savedRow(saved, all) {
    const review = { label: t("review"), run: () => resume(saved) && commands.review.run() };
    return gameRow(saved, saved.id === session.ownGame().id, forkOf(saved, all), [
      { label: t(saved.status === "playing" ? "resume" : "reopen"), run: () => resume(saved) },
      ...(coach.isHere() && saved.steps.length ? [review] : []),
      { label: t("share"), icon: ICONS.share, run: () => share(saved) },
      { label: t("games.delete"), icon: ICONS.delete, run: () => remove(saved) },
    ]);
  }

  function redraw() {
    const stored = saves.all();
    for (const { id } of stored) deleted.delete(id);
    const rows = [...stored, ...deleted.values()]
      .sort((a, b) => b.savedAt - a.savedAt)
      .slice(0, listed)
      .map((game) => (deleted.has(game.id) ? deletedRow(game) : savedRow(game, stored)));
    const run = () => {
      listed += PAGE;
      redraw();
    };
    if (stored.length + deleted.size > listed)
      rows.push(h("li", {}, button({ label: t("games.more"), run })));
    const none = h("li", { class: "muted" }, t("games.none"));
    replaceKeepingFocus(list, rows.length ? rows : [none]);
  }

  redraw();
  return { parts: [list, outcome], redraw };
}
