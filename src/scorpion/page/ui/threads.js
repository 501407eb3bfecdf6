/** Draws on the board: rings on some cards, and a thread from each held card to what it waits for. */

import { byId, h, picture } from "./dom.js";

/**
 * @typedef {import("../app.js").App["board"]} Board
 * @typedef {{cards: string[], number?: number}} Thread The held card comes first.
 * @typedef {ReturnType<typeof createThreads>} Threads
 */

/** The right end of a card's strip, and its width. @type {(board: Board, card: string) => number[]} */
function endOf(board, card) {
  const { x = 0, y = 0, width = 0, height = 0 } = board.boxOf(card) ?? {};
  return [x + width, y + Math.min(height / 2, width * 0.2), width];
}

/** @type {(board: Board, thread: Thread, turn: number) => HTMLElement} */
function drawThread(board, { cards: [held, wanted = held], number }, turn) {
  const [[x, y, width], [toX, toY]] = [endOf(board, held), endOf(board, wanted)];
  // The thread joins the facing edges, and so crosses neither card.
  const from = toX < x ? -width : 0;
  const [across, down] = [toX - x - from - (toX > x ? width : 0), toY - y];
  const bow = `${across / 2 || Math.min(Math.abs(down) * 0.4, width / 2)} ${down / 2 + across * 0.12}`;
  const shape = `M${from} 0q${bow} ${across} ${down}m-2 0a2 2 0 1 0 0-.1`;
  const thread = h("div", {}, picture("", "0 0 1 1", shape), number ? h("b", {}, `${number}`) : "");
  thread.style.cssText = `left: ${x}px; top: ${y}px; --turn: ${turn}`;
  return thread;
}

/** What is drawn stays until the game changes. @param {import("../store/events.js").Events} events @param {Board} board */
export function createThreads(events, board) {
  const layer = h("div", { id: "knot", "aria-hidden": "true" });
  /** @type {Thread[]} */
  let shown = [];

  function redraw() {
    board.mark("data-knot", shown.flatMap(({ cards }) => cards).map(board.elementOf));
    board.element.classList.toggle("knotted", shown.length > 0);
    layer.replaceChildren(...shown.map((thread, i) => drawThread(board, thread, i)));
    if (shown.length) byId("stage").append(layer);
    else layer.remove();
  }

  /** @param {Thread[]} threads */
  function draw(threads) {
    if (!shown.length && !threads.length) return;
    shown = threads.filter(({ cards }) => cards.length);
    board.feature(shown.flatMap(({ cards }) => cards));
    redraw();
  }

  events.on("drawn", () => shown.length && redraw());
  events.on("changing", () => {
    if (!shown.length) return;
    shown = [];
    redraw();
  });
  return { draw, clear: () => draw([]) };
}
