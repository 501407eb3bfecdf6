/** The Statistics panel. */

import { causeOf, series } from "../../engine/message.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { resetOf } from "../../store/resets.js";
import { isOpen, isWon } from "../../store/results.js";
import { offers } from "../../store/settings.js";
import { dailyTally, tally } from "../../store/tally.js";
import { button } from "../../ui/buttons.js";
import { chapters, table } from "../../ui/chapters.js";
import { figure, h } from "../../ui/dom.js";
import { filePicker } from "../../ui/files.js";
import { dayLabel, duration, gameArguments, rulesTitle, shortDate } from "../../ui/names.js";
import { closePanels, openPanel } from "../../ui/panel.js";
import { sentences, t } from "../../ui/words.js";
import { exportFile, importFile } from "./file.js";
import { learningSheet } from "./learning.js";
import { ratingSheet } from "./rating.js";

/**
 * @import {App} from "../../app.js"
 * @import {Puzzles} from "../puzzles/index.js"
 * @import {Result} from "../../store/results.js"
 */

const RECENT = 10;

/** @type {(app: App, result: Result) => void} */
function reopen({ session, games, opener }, { id, deal, rules }) {
  closePanels();
  session.comeBack();
  if (session.state.game.notes.result === id) return;
  const game = games.forResult(id);
  if (game) opener.open(game);
  else if (deal) opener.openGiven({ deal, rules });
}

/** @type {(app: App, result: Result, saved: boolean) => HTMLElement} */
function gameRow(app, result, saved) {
  const { deal, daily, at, moves, elapsed, assists, status, winnable, lost } = result;
  const name = gameArguments(deal, daily && dayLabel(daily));
  const details = [shortDate(at)];
  // A game with moves left may be resumed, so its verdict is not given away.
  let state = lost ? "unfinished" : "in-play";
  if (isWon(result)) {
    state = "won";
    details.push(t("move-count", { moves }), duration(elapsed));
    const kinds = assists.map((help) => t("help-name", { help }));
    if (kinds.length) details.push(t("statistics.help", { kinds }));
  } else if (status === "stuck") state = lost && winnable === false ? "unwinnable" : "stuck";

  const title = h(
    "p",
    {},
    h("b", {}, t("game-state", { state })),
    " ",
    t("game-name", name),
    h("small", {}, details.join(" · ")),
  );
  const row = h("li", { class: status }, title);
  /** @type {(label: string, next?: () => unknown) => void} */
  const offer = (label, next) => {
    const run = () => {
      reopen(app, result);
      next?.();
    };
    row
      .appendChild(button({ label, run }))
      .setAttribute("aria-label", t("statistics.action", { ...name, action: label }));
  };
  if (saved && state !== "in-play" && app.coach.isHere())
    offer(t("review"), app.commands.review.run);
  if (saved || deal) offer(t(saved ? "reopen" : "statistics.replay"));
  return row;
}

/** @type {(app: App, results: Result[], puzzles: Puzzles) => HTMLElement[]} */
function sheet(app, results, puzzles) {
  if (!results.length) return [h("p", { class: "muted" }, t("statistics.none"))];
  const { wins, winPercent, inPlay, streak, ...kinds } = tally(results);
  const { now, best } = dailyTally(app.results.ever(), results[0].rules);
  const tiles = [
    [
      t("statistics.played"),
      results.length,
      inPlay ? t("statistics.in-play", { games: inPlay }) : "",
    ],
    [
      t("statistics.won"),
      wins,
      winPercent === null ? "" : t("statistics.percent", { percent: winPercent }),
    ],
    [t("streak"), streak.now, t("statistics.best", streak)],
    ...(offers("daily") ? [[t("daily-streak"), now, t("statistics.best", { best })]] : []),
  ].map(([label, value, note]) => {
    const tile = figure(`${label}`, `${value}`);
    tile.append(h("dd", {}, `${note}`));
    return tile;
  });
  /** @type {(field: "wins" | "elapsed", show: (value: number) => string) => string[]} */
  const both = (field, show) =>
    [kinds.unassisted[field], kinds.assisted[field]].map((n) => (n < Infinity ? show(n) : "–"));
  const saved = new Set(app.saves.all().map(({ notes }) => notes.result));
  const rows = results
    .slice(-RECENT)
    .reverse()
    .map((result) => gameRow(app, result, saved.has(result.id)));
  return [
    h("dl", { class: "tiles" }, ...tiles),
    ...ratingSheet(results, puzzles),
    table(
      ["records", "unassisted", "assisted"].map((name) => t(`statistics.${name}`)),
      [t("statistics.wins"), ...both("wins", String)],
      [t("statistics.best-time"), ...both("elapsed", duration)],
    ),
    h("h3", {}, t("statistics.recent")),
    h("ol", { class: "recent" }, ...rows),
    h("small", {}, t("statistics.note")),
  ];
}

/** A game that is still open stays. @type {(app: App, rules: string, counted: Result[], outcome: HTMLElement) => HTMLElement} */
function resetting({ events, results }, rules, counted, outcome) {
  /** @type {(id: string, said: string, reset: import("../../store/resets.js").Reset) => HTMLElement} */
  const control = (id, said, reset) =>
    button({
      label: t(id),
      run() {
        results.resets.add(reset);
        events.emit("noted", null);
        outcome.textContent = t(said, { rules: rulesTitle(rules) });
      },
    });
  const last = results.resets.latest(rules);
  const ended = counted.filter((result) => !isOpen(result));
  return h(
    "div",
    { class: "actions resetting" },
    ...(last
      ? [
          h("small", {}, t("reset.since", { day: shortDate(last.at) })),
          control("reset.undo", "reset.undone", { ...last, undone: true }),
        ]
      : []),
    ...(ended.length ? [control("reset", "reset.done", resetOf(rules, ended))] : []),
  );
}

/** @param {Record<string, number>} counts */
function tellImport({ cleared, ...counts }) {
  const things = Object.entries(counts).flatMap(([kind, count]) =>
    count ? t(`import.${kind}`, { count }) : [],
  );
  const told = sentences(
    things.length ? t("import.done", { things: series("both", things) }) : "",
    cleared ? t("import.cleared", { count: cleared }) : "",
  );
  return told || t("import.nothing-new");
}

/** @type {(app: App, puzzles: Puzzles, learn: () => unknown) => void} */
export function openStatistics(app, puzzles, learn) {
  const { events, storage, results, session } = app;
  const names = Object.keys(RULE_SETS);
  const outcome = h("p", { role: "status" });

  /** @type {Parameters<typeof chapters>[0]} */
  const pages = names.map((rules) => [
    rulesTitle(rules),
    () => {
      const counted = results.under(rules);
      // In one piece, so that the focus finds its way back to the buttons below.
      const figures = h("div", { class: "chapter" }, ...sheet(app, counted, puzzles));
      return [figures, resetting(app, rules, counted, outcome)];
    },
  ]);
  if (puzzles.areHere()) pages.push([t("learning"), () => learningSheet(app)]);
  function areEmpty() {
    const played = new Set(results.ever().map(({ rules }) => rules));
    return names.map((rules) => !played.has(rules));
  }
  const { parts, redraw } = chapters(pages, names.indexOf(session.ownGame().rules), areEmpty);
  if (!storage.isSaving()) outcome.append(t("statistics.not-saving"));
  const picker = filePicker(async (file) => {
    outcome.textContent = await importFile(app, file).then(tellImport, (error) =>
      t("import.problem", { cause: causeOf(error) }),
    );
    learn();
  });
  const files = h(
    "div",
    { class: "actions" },
    button({ label: t("export"), run: () => exportFile(app) }),
    button({ label: t("import"), run: () => picker.click() }),
    picker,
  );
  const dialog = openPanel(t("statistics"), ...parts, files, outcome);
  dialog.addEventListener("close", events.on("stored", redraw));
  dialog.addEventListener("close", events.on("noted", redraw));
  learn();
}
