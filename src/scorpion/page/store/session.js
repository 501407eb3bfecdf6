/** The game on the table, and every action that changes it. */

import { createGame, movesOf, newId, positionOf, RESTART, takeStep } from "../engine/game.js";
import { applyMove, effects } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";
import { afterPaint } from "../ui/after-paint.js";

/**
 * @import {Change} from "./events.js"
 * @import {Game} from "../engine/game.js"
 * @typedef {ReturnType<typeof createSession>} Session
 *
 * @typedef {object} Aside A review, puzzle or lesson: on the board, but never saved or counted.
 * @property {string} title
 * @property {boolean} [reserveShown]
 * @property {import("../ui/buttons.js").Command} [share] Stands in for sharing the game.
 * @property {() => import("./events.js").Hint | undefined} [hint] Stands in for the coach's.
 * @property {(move: string) => unknown} [takeAnswer] Is handed each legal move, which is then not made.
 * @property {(by: number) => void} [step] For Left and Right, while the keyboard is not on the board.
 * @property {boolean} [barsNewDeal] Whether New deal would be a slip.
 * @property {(change: Change) => void} onChange
 * @property {() => void} [onEnd]
 */

const FORWARD = ["moved", "finished", "redone"];

/** @param {Pick<import("../app.js").App, "events" | "saves">} app */
export function createSession({ events, saves }) {
  const placeholder = createGame({ deal: "1" });
  const state = {
    /** False until the first game is on the table. */
    ready: false,
    game: placeholder,
    position: positionOf(placeholder),
    status: statusOf(positionOf(placeholder)),
    /** @type {Aside | null} */
    aside: null,
  };
  /** The player's game, while an aside has the board. */
  let setAside = placeholder;
  let paused = false;
  let moment = new AbortController();
  /** When the clock was last read into the game; null while it stands. @type {number | null} */
  let runningSince = null;
  /** Where Redo goes, just after a rewind. @type {number | null} */
  let rewoundFrom = null;
  /** What a tap has left until its move is on the screen. @type {(() => void) | null} */
  let overdue = null;

  /** Called before anything else changes the game, and before the tab can close. */
  function settle() {
    const work = overdue;
    overdue = null;
    work?.();
  }

  /** The clock runs from the first move while there are moves to make and the page can be seen. */
  function readClock() {
    const now = performance.now();
    if (runningSince !== null) state.game.elapsed += Math.round(now - runningSince);
    const inPlay = state.game.steps.length > 0 && state.status === "playing";
    runningSince = inPlay && !paused && !state.aside && !document.hidden ? now : null;
  }

  /** The player's game, even while an aside has the board. */
  const ownGame = () => (state.aside ? setAside : state.game);

  const save = () => state.aside || saves.save(state.game, state.status);

  function stopClock() {
    settle();
    if (runningSince === null) return;
    readClock();
    runningSince = null;
    save();
  }

  /** @type {(kind: Change["kind"], details?: {step?: string, automatic?: boolean, fresh?: boolean, tapped?: boolean}) => void} */
  function commit(kind, { step, automatic = false, fresh = false, tapped = false } = {}) {
    const [before, after] = [state.position, positionOf(state.game)];
    state.position = after;
    state.status = statusOf(after);
    rewoundFrom = null;
    readClock();
    // A fork must reach the address at once, or a reload would open the other line.
    const paintFirst =
      tapped && state.status === "playing" && !state.aside && !saves.willFork(state.game);
    if (kind !== "caught-up" && !paintFirst) save();
    moment.abort();
    moment = new AbortController();
    const revealed = effects(FORWARD.includes(kind) ? before : after, after);
    const change = { kind, fresh, step: step ?? null, automatic, before, after, ...revealed };
    events.emit("changing", null);
    events.emit("show", change);
    overdue = () => {
      if (paintFirst) save();
      events.emit("change", change);
      state.aside?.onChange(change);
    };
    if (paintFirst) afterPaint(settle);
    else settle();
  }

  /** Records that the player had this kind of help. The next save keeps it. @param {string} kind */
  function addAssist(kind) {
    const { assists, notes } = state.game;
    if (!assists.length) notes.unaided = movesOf(state.game);
    if (!assists.includes(kind)) assists.push(kind);
  }

  /** @param {string} move */
  function takeMove(move) {
    settle();
    const { game } = state;
    const borrowed = game.cursor > 0;
    if (move === RESTART || !takeStep(game, move)) return false;
    if (!game.notes.result && borrowed) addAssist("link");
    game.notes.result ??= newId();
    return true;
  }

  const canUndo = () => state.game.cursor > 0;
  const canRedo = () => state.game.cursor < state.game.steps.length;
  const canRestart = () => movesOf(state.game).length > 0;

  /** Goes to the position after so many steps, keeping the rest for Redo. @param {number} cursor */
  function jumpTo(cursor) {
    settle();
    if (!state.game.positions[cursor] || cursor === state.game.cursor) return;
    addAssist("undo");
    state.game.cursor = cursor;
    commit("jumped");
  }

  function catchUp() {
    settle();
    const newer = !state.aside && saves.newer(state.game);
    if (!newer) return;
    [state.game, runningSince] = [newer, null];
    commit("caught-up");
  }
  events.on("stored", catchUp);

  /** Ends any aside, and puts the player's game back. */
  function comeBack() {
    const { aside, game } = state;
    if (!aside) return;
    [state.game, state.aside] = [setAside, null];
    aside.onEnd?.();
    commit("back", { fresh: game.id !== setAside.id });
    catchUp();
  }

  return {
    state,
    readClock,
    stopClock,
    canUndo,
    canRedo,
    canRestart,
    jumpTo,
    comeBack,
    ownGame,

    /** Gives the board to an aside, or shows another game of the same aside. @type {(game: Game, aside: Aside) => void} */
    stepAside(game, aside) {
      stopClock();
      if (!state.aside) setAside = state.game;
      else if (state.aside !== aside) state.aside.onEnd?.();
      const fresh = game.id !== state.game.id;
      [state.game, state.aside] = [game, aside];
      commit("aside", { fresh });
    },

    /** Stops the clock, or lets it go on. @param {boolean} wanted */
    pause(wanted) {
      stopClock();
      paused = wanted;
      readClock();
    },

    /** Aborts at the next change, so that a late answer can tell that it is out of date. */
    signal: () => moment.signal,

    /** Puts a game on the table. The one before stays saved. @type {(game: Game, kind?: "new" | "reloaded") => void} */
    begin(game, kind = "new") {
      comeBack();
      stopClock();
      [state.game, state.ready] = [game, true];
      commit(kind, { fresh: true });
    },

    /** Makes a move if it is legal, and says whether it was. @param {string} move */
    play(move, { automatic = false, tapped = false } = {}) {
      const { takeAnswer } = state.aside ?? {};
      if (takeAnswer && applyMove(state.position, move)) {
        commit("aside");
        takeAnswer(move);
        return true;
      }
      const legal = takeMove(move);
      if (legal) commit("moved", { step: move, automatic, tapped });
      return legal;
    },

    /** Makes the last moves of a game at once, so that the win is safe before it is shown. @param {string[]} moves */
    finish(moves) {
      moves.forEach(takeMove);
      commit("finished", { automatic: true });
    },

    /** Keeps what has been learnt of the player's game. @param {import("../engine/notes.js").Notes} notes */
    note(notes) {
      const game = ownGame();
      Object.assign(game.notes, notes);
      saves.save(game, statusOf(positionOf(game)));
      events.emit("noted", null);
    },

    /** Records that the player had this kind of help in this game. @param {string} kind */
    noteAssist(kind) {
      if (state.game.assists.includes(kind)) return;
      addAssist(kind);
      save();
    },

    undo({ automatic = false } = {}) {
      settle();
      if (!canUndo()) return;
      addAssist("undo");
      commit("undone", { step: state.game.steps[--state.game.cursor], automatic });
    },

    redo() {
      settle();
      if (rewoundFrom !== null) {
        state.game.cursor = rewoundFrom;
        commit("returned");
      } else if (canRedo()) commit("redone", { step: state.game.steps[state.game.cursor++] });
    },

    restart() {
      settle();
      if (!canRestart()) return;
      addAssist("restart");
      takeStep(state.game, RESTART);
      commit("restarted", { step: RESTART });
    },

    /** A jump back that one Redo takes back. @param {number} cursor */
    rewindTo(cursor) {
      const from = state.game.cursor;
      jumpTo(cursor);
      if (cursor < from) rewoundFrom = from;
    },
  };
}

/**
 * Gives signals for one question at a time: the next, or a change of the game, aborts each.
 * @param {Session} session
 */
export function oneAtATime(session) {
  let controller = new AbortController();
  return () => {
    controller.abort();
    const next = new AbortController();
    session.signal().addEventListener("abort", () => next.abort(), { signal: next.signal });
    controller = next;
    return next.signal;
  };
}
