/** Draws a knot: each held card gets its clause's number, and a thread to what it waits for. */

import { byId, h, picture, spoken } from "../../ui/dom.js";
import { withPlainSuits } from "./client.js";

/**
 * @import {Board} from "../../board/index.js"
 * @import {Link} from "../../coach/knots.js"
 */

/** The right end of a card's strip, and its width. @type {(board: Board, card: string) => number[]} */
function endOf(board, card) {
  const { x = 0, y = 0, width = 0, height = 0 } = board.boxOf(card) ?? {};
  return [x + width, y + Math.min(height / 2, width * 0.2), width];
}

/** @type {(board: Board, link: Link, i: number) => HTMLElement} */
function drawLink(board, { cards: [held, wanted = held] }, i) {
  const [[x, y, width], [toX, toY]] = [endOf(board, held), endOf(board, wanted)];
  // The thread joins the facing edges, and so crosses neither card.
  const from = toX < x ? -width : 0;
  const [across, down] = [toX - x - from - (toX > x ? width : 0), toY - y];
  const bow = `${across / 2 || Math.abs(down) * 0.3} ${down / 2 + across * 0.12}`;
  const shape = `M${from} 0q${bow} ${across} ${down}m-2 0a2 2 0 1 0 0-.1`;
  const link = h("div", {}, picture("", "0 0 1 1", shape), h("b", {}, `${i + 1}`));
  link.style.cssText = `left: ${x}px; top: ${y}px; --turn: ${i}`;
  return link;
}

/**
 * @param {{events: import("../../core/events.js").Events, board: Board, bar: import("./bar.js").CoachBar}} parts
 * @param {string} verdict
 * @param {Link[]} links
 * @param {import("../../ui/dom.js").Command[]} commands
 */
export function showKnot({ events, board, bar }, verdict, links, commands) {
  const threads = h("div", { id: "knot", "aria-hidden": "true" });
  const light = (/** @type {Link[]} */ lit) => {
    board.mark("data-knot", lit.flatMap(({ cards }) => cards).map(board.elementOf));
    board.element.classList.toggle("knotted", lit.length > 0);
    threads.replaceChildren(...lit.map((link, i) => drawLink(board, link, i)));
  };
  const stop = events.on("drawn", () => light(links));
  const onClose = () => {
    stop();
    light([]);
    threads.remove();
  };
  const shown = bar.show(verdict, commands, { onClose });
  const clauses = links.map(({ text }, i) => {
    const end = i + 1 < links.length ? ";\u00a0" : ".";
    return h("span", {}, h("b", {}, `${i + 1}`), ...spoken(`\u00a0${withPlainSuits(text)}${end}`));
  });
  const sentence = /** @type {HTMLElement} */ (shown.firstElementChild);
  sentence.append(" ", ...clauses);
  sentence.tabIndex = 0;
  shown.classList.add("knot");
  byId("stage").append(threads);
  light(links);
}
