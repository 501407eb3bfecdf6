/** The page's one state object, and every action that changes it. */

import { emit } from "./events.js";
import { createGame, movesOf, positionOf, RESTART, takeStep } from "./game.js";
import { simpleHint } from "./hint.js";
import { effects, statusOf } from "./rules.js";
import { findGame, forgetOldGames, saveGame } from "./saves.js";

/**
 * @import {Change, Hint} from "./events.js"
 * @import {Game} from "./game.js"
 * @import {Position} from "./rules.js"
 * @typedef {string | {deal: string, notes: Game["notes"]}} Pick A deal number, alone or with notes.
 */

const placeholder = createGame({ deal: "1" });

export const state = {
  /** False until the first game is on the table. */
  ready: false,
  game: placeholder,
  position: positionOf(placeholder),
  status: statusOf(positionOf(placeholder)),
  /** Rises with every change, so that a late answer can tell that it is out of date. */
  revision: 0,
  /** False when the browser refused the last save. */
  saved: true,
};

/** Features may replace these, with async functions too. */
export const providers = {
  /** @type {(game: Game) => Hint | Promise<Hint | null>} Null withdraws the request. */
  hint: (game) => simpleHint(positionOf(game)),
  /** @type {(rules: string) => Pick | Promise<Pick>} */
  pickDeal: () => String(1 + Math.floor(Math.random() * 999_999_999)),
};

export function save() {
  state.saved = saveGame(state.game, state.status);
}

/** @type {(kind: Change["kind"], step?: string | null) => void} */
function commit(kind, step = null) {
  const before = state.position;
  const after = positionOf(state.game);
  const forward = kind === "moved" || kind === "redone";
  state.position = after;
  state.status = statusOf(after);
  state.revision++;
  const won = forward && state.status === "won";
  save();
  const change = { kind, step, before, after, ...effects(forward ? before : after, after) };
  emit("change", change);
  if (won) emit("won", change);
}

/** Puts a game on the table. The one before stays saved. @param {Game} game */
export function begin(game) {
  if (state.ready) emit("leaving", null);
  state.game = game;
  state.ready = true;
  commit("new");
  forgetOldGames();
}

/** Opens a deal, at its saved game if there is one. @type {(deal: string, rules: string) => void} */
export function openDeal(deal, rules) {
  /** @param {import("./game.js").GameData} game */
  const same = (game) => game.deal === deal && game.rules === rules;
  // A game that the player has moved in comes before a link that was only looked at.
  const saved = findGame((game) => same(game) && !!game.notes?.result) ?? findGame(same);
  begin(saved ?? createGame({ deal, rules }));
}

export async function newDeal(rules = state.game.rules) {
  const { game } = state;
  const pick = await providers.pickDeal(rules);
  if (game !== state.game) return;
  begin(createGame({ ...(typeof pick === "string" ? { deal: pick } : pick), rules }));
}

/** Makes a move if it is legal, and says whether it was. @param {string} move */
export function play(move) {
  const legal = move !== RESTART && takeStep(state.game, move);
  if (legal) commit("moved", move);
  return legal;
}

/** Records that the player had this kind of help in this game. @param {string} kind */
export function noteAssist(kind) {
  if (state.game.assists.includes(kind)) return;
  state.game.assists.push(kind);
  save();
}

export const canUndo = () => state.game.cursor > 0;
export const canRedo = () => state.game.cursor < state.game.steps.length;
export const canRestart = () => movesOf(state.game).length > 0;

export function undo() {
  if (!canUndo()) return;
  noteAssist("undo");
  commit("undone", state.game.steps[--state.game.cursor]);
}

export function redo() {
  if (canRedo()) commit("redone", state.game.steps[state.game.cursor++]);
}

export function restart() {
  if (!canRestart()) return;
  noteAssist("restart");
  takeStep(state.game, RESTART);
  commit("restarted", RESTART);
}

/** Goes to the position after so many steps, keeping the rest for Redo. @param {number} cursor */
export function jumpTo(cursor) {
  if (!state.game.positions[cursor] || cursor === state.game.cursor) return;
  noteAssist("undo");
  state.game.cursor = cursor;
  commit("jumped");
}

export async function askForHint() {
  const { revision } = state;
  const askedAt = performance.now();
  const hint = await providers.hint(state.game);
  if (!hint || revision !== state.revision) return;
  if (hint.move) noteAssist("hint");
  emit("hint", { ...hint, askedAt });
}
