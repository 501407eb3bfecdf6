/** The Statistics panel. */

import { gameName, shortDate } from "../../core/labels.js";
import { RULE_SETS } from "../../core/rules.js";
import { offers } from "../../core/settings.js";
import { counted, duration } from "../../core/words.js";
import { chapters, table } from "../../ui/chapters.js";
import { closePanels } from "../../ui/closing.js";
import { button, figure, h } from "../../ui/dom.js";
import { filePicker } from "../../ui/files.js";
import { openPanel } from "../../ui/panel.js";
import { exportFile, importFile } from "./file.js";
import { learningSheet } from "./learning.js";
import { isWon } from "./results.js";
import { tally } from "./tally.js";
import { learnVerdict } from "./verdicts.js";

/**
 * @import {App} from "../../app.js"
 * @import {Advice} from "../coach/index.js"
 * @import {Result} from "./results.js"
 */

const RECENT = 10;

/** @type {(app: App, result: Result) => void} */
function reopen({ session, library, opener }, { id, deal, rules }) {
  closePanels();
  session.comeBack();
  if (session.state.game.notes.result === id) return;
  const game = library.forResult(id);
  if (game) opener.open(game);
  else if (deal) opener.openDeal({ deal, rules });
}

/** @type {(app: App, advice: Advice, result: Result, inPlay: boolean, saved: boolean) => HTMLElement} */
function gameRow(app, advice, result, inPlay, saved) {
  const { deal, daily, at, moves, elapsed, assists, status, winnable } = result;
  const name = gameName(deal, daily);
  const details = [shortDate(at)];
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
      reopen(app, result);
      next?.();
    };
    row.appendChild(button({ label, run })).setAttribute("aria-label", `${label} ${name}`);
  };
  if (saved && !inPlay && app.coach.isHere()) offer("Review", advice.review.run);
  if (saved || deal) offer(saved ? "Reopen" : "Replay");
  return row;
}

/** @type {(app: App, advice: Advice, results: Result[]) => HTMLElement[]} */
function sheet(app, advice, results) {
  if (!results.length) return [h("p", { class: "muted" }, "No games yet. Make a move to begin.")];
  const onTable = app.session.ownGame().notes.result;
  const { wins, winRate, inPlay, streak, daily, ...kinds } = tally(results, onTable);
  const tiles = [
    ["Played", results.length, inPlay.length ? `${inPlay.length} in play` : ""],
    ["Won", wins, winRate === null ? "" : `${Math.round(100 * winRate)}%`],
    ["Streak", streak.now, `best ${streak.best}`],
    ...(offers("daily") ? [["Daily streak", daily.now, `best ${daily.best}`]] : []),
  ].map(([label, value, note]) => {
    const tile = figure(`${label}`, `${value}`);
    tile.append(h("dd", {}, `${note}`));
    return tile;
  });
  /** @type {(field: "wins" | "moves" | "elapsed", show: (value: number) => string) => string[]} */
  const both = (field, show) =>
    [kinds.unassisted[field], kinds.assisted[field]].map((n) => (n < Infinity ? show(n) : "–"));
  const saved = new Set(app.saves.all().map(({ notes }) => notes.result));
  const rows = results
    .slice(-RECENT)
    .reverse()
    .map((result) => gameRow(app, advice, result, inPlay.includes(result), saved.has(result.id)));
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
    h("small", {}, "A game in play, or a deal known to be unwinnable, counts as no loss."),
  ];
}

/** @type {(app: App, advice: Advice) => Promise<void>} */
export async function openStatistics(app, advice) {
  const { events, storage, results, session, coach } = app;
  const pages = Object.entries(RULE_SETS).map(([rules, { title }]) => [
    title,
    () =>
      sheet(
        app,
        advice,
        results.all().filter((result) => result.rules === rules),
      ),
  ]);
  if (coach.isHere()) pages.push(["Learning", () => learningSheet(app)]);
  const { parts, redraw } = chapters(
    Object.fromEntries(pages),
    RULE_SETS[session.ownGame().rules].title,
  );
  const outcome = h("p", { role: "status" });
  if (!storage.isSaving())
    outcome.append("This browser is not saving results. Export them to keep them.");
  const picker = filePicker(async (file) => {
    outcome.textContent = await importFile(app, file).then(
      (news) => (news.length ? `Imported ${news.join(" and ")}.` : "That file has nothing new."),
      (error) => `Nothing was imported: ${error.message}.`,
    );
  });
  const files = h(
    "div",
    { class: "actions" },
    button({ label: "Export", run: () => exportFile(app) }),
    button({ label: "Import", run: () => picker.click() }),
    picker,
  );
  const dialog = openPanel("Statistics", ...parts, files, outcome);
  dialog.addEventListener("close", events.on("stored", redraw));
  for (const result of results.all().reverse()) {
    if (dialog.open && (await learnVerdict(coach, results, result))) redraw();
  }
}
