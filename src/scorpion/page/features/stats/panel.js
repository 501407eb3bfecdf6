/** The Statistics panel. */

import { RULE_SETS } from "../../core/rules.js";
import { findGame, savedGames } from "../../core/saves.js";
import { begin, openDeal, state } from "../../core/session.js";
import { counted, dealName, duration } from "../../core/words.js";
import { chapters, table } from "../../ui/chapters.js";
import { button, figure, h } from "../../ui/dom.js";
import { filePicker } from "../../ui/files.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { coachIsHere } from "../coach/client.js";
import { COACH } from "../coach/commands.js";
import { exportFile, importFile } from "./file.js";
import { allResults, isWon } from "./results.js";
import { tally } from "./tally.js";
import { learnVerdict } from "./verdicts.js";

/** @import {Result} from "./results.js" */

const RECENT = 10;

/** @param {Result} result */
function reopen(result) {
  closePanels();
  if (state.game.notes.result === result.id) return;
  /** @type {(wonOnly: boolean) => ReturnType<typeof findGame>} */
  const find = (wonOnly) =>
    findGame(({ notes, status }) => notes?.result === result.id && (!wonOnly || status === "won"));
  const game = find(true) ?? find(false);
  if (game) begin(game);
  else if (result.deal) openDeal(result.deal, result.rules);
}

/** @type {(result: Result, inPlay: boolean, saved: boolean) => HTMLElement} */
function gameRow(result, inPlay, saved) {
  const { deal, daily, at, moves, elapsed, assists, status, winnable } = result;
  const name = daily ? `Daily ${daily}` : dealName(deal);
  const details = [new Date(at).toLocaleDateString([], { day: "numeric", month: "short" })];
  // A game with moves left may be resumed, so its verdict is not given away.
  let outcome = inPlay ? "In play" : "Unfinished";
  if (isWon(result)) {
    outcome = "Won";
    details.push(counted(moves, "move"), duration(elapsed));
    if (assists.length) details.push(`with ${assists.join(", ")}`);
  } else if (status === "stuck" && !inPlay) outcome = winnable === false ? "Unwinnable" : "Stuck";

  const title = h("p", {}, h("b", {}, outcome), ` ${name}`, h("small", {}, details.join(" · ")));
  const row = h("li", { class: status }, title);
  /** @type {(label: string, next?: () => unknown) => void} */
  const offer = (label, next) => {
    const run = () => {
      reopen(result);
      next?.();
    };
    row.appendChild(button({ label, run })).setAttribute("aria-label", `${label} ${name}`);
  };
  if (saved && !inPlay && coachIsHere()) offer("Review", COACH.review.run);
  if (saved || deal) offer(saved ? "Reopen" : "Replay");
  return row;
}

/** @param {Result[]} results */
function sheet(results) {
  if (!results.length) return [h("p", { class: "muted" }, "No games yet. Make a move to begin.")];
  const { wins, inPlay, streak, daily, ...kinds } = tally(results, state.game.notes.result);
  const over = results.length - inPlay.length;
  const tiles = [
    ["Played", results.length, inPlay.length ? `${inPlay.length} in play` : ""],
    ["Won", wins, over ? `${Math.round((100 * wins) / over)}%` : ""],
    ["Streak", streak.now, `best ${streak.best}`],
    ["Daily streak", daily.now, `best ${daily.best}`],
  ].map(([label, value, note]) => {
    const tile = figure(`${label}`, `${value}`);
    tile.append(h("dd", {}, `${note}`));
    return tile;
  });
  /** @type {(field: "wins" | "moves" | "elapsed", show: (value: number) => string) => string[]} */
  const both = (field, show) =>
    [kinds.unassisted[field], kinds.assisted[field]].map((n) => (n < Infinity ? show(n) : "–"));
  const saved = new Set(savedGames().map(({ notes }) => notes?.result));
  const rows = results
    .slice(-RECENT)
    .reverse()
    .map((result) => gameRow(result, inPlay.includes(result), saved.has(result.id)));
  return [
    h("dl", { class: "tiles" }, ...tiles),
    table(
      ["Records", "Unassisted", "With help"],
      ["Wins", ...both("wins", String)],
      ["Best time", ...both("elapsed", duration)],
      ["Fewest moves", ...both("moves", String)],
    ),
    h("h3", {}, "Recent games"),
    h("ol", { class: "recent" }, ...rows),
    h("small", {}, "A game in play, or a deal known to be unwinnable, never breaks a streak."),
  ];
}

export async function openStatistics() {
  const pages = Object.entries(RULE_SETS).map(([rules, { title }]) => [
    title,
    () => sheet(allResults().filter((result) => result.rules === rules)),
  ]);
  const { parts, redraw } = chapters(Object.fromEntries(pages), RULE_SETS[state.game.rules].title);
  const outcome = h("p", { role: "status" });
  if (!state.saved) outcome.append("This browser is not saving results. Export them to keep them.");
  const picker = filePicker(async (file) => {
    outcome.textContent = await importFile(file).then(
      (count) => (count ? `Imported ${counted(count, "game")}.` : "That file has nothing new."),
      (error) => `Nothing was imported: ${error.message}.`,
    );
    redraw();
    outcome.scrollIntoView({ block: "nearest" });
  });
  const files = h(
    "div",
    { class: "actions" },
    button({ label: "Export", run: exportFile }),
    button({ label: "Import", run: () => picker.click() }),
    picker,
  );
  const dialog = openPanel("Statistics", ...parts, files, outcome);
  addEventListener("storage", redraw);
  dialog.addEventListener("close", () => removeEventListener("storage", redraw));
  for (const result of allResults().reverse()) {
    if (dialog.open && (await learnVerdict(result))) redraw();
  }
}
