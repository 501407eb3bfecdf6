/** Draws a knot: each held card gets its clause's number, and a thread to what it waits for. */

import { mark, stripOf } from "../../board/marks.js";
import { board, pieces } from "../../board/render.js";
import { on } from "../../core/events.js";
import { byId, h, picture, spoken } from "../../ui/dom.js";
import { coachBar } from "./bar.js";
import { withPlainSuits } from "./client.js";

/** @import {Link} from "../../coach/knots.js" */

const elementOf = (card = "") => stripOf(card) ?? pieces.get(card)?.element;

/** The right end of a card's strip, and its width. @param {string} card */
function endOf(card) {
  const { x = 0, y = 0, width = 0, height = 0 } = pieces.get(card)?.place.box ?? {};
  return [x + width, y + Math.min(height / 2, width * 0.2), width];
}

/** @type {(link: Link, i: number) => HTMLElement} */
function drawLink({ cards: [held, wanted = held] }, i) {
  const [[x, y, width], [toX, toY]] = [endOf(held), endOf(wanted)];
  // The thread joins the facing edges, and so crosses neither card.
  const from = toX < x ? -width : 0;
  const [across, down] = [toX - x - from - (toX > x ? width : 0), toY - y];
  const bow = `${across / 2 || Math.abs(down) * 0.3} ${down / 2 + across * 0.12}`;
  const shape = `M${from} 0q${bow} ${across} ${down}m-2 0a2 2 0 1 0 0-.1`;
  const link = h("div", {}, picture("", "0 0 1 1", shape), h("b", {}, `${i + 1}`));
  link.style.cssText = `left: ${x}px; top: ${y}px; --turn: ${i}`;
  return link;
}

/** @type {(verdict: string, links: Link[], commands: import("../../ui/dom.js").Command[]) => void} */
export function showKnot(verdict, links, commands) {
  const threads = h("div", { id: "knot", "aria-hidden": "true" });
  const light = (/** @type {Link[]} */ lit) => {
    mark("data-knot", lit.flatMap(({ cards }) => cards).map(elementOf));
    board.classList.toggle("knotted", lit.length > 0);
    threads.replaceChildren(...lit.map(drawLink));
  };
  const stop = on("drawn", () => light(links));
  const bar = coachBar(verdict, commands, () => {
    stop();
    light([]);
    threads.remove();
  });
  const clauses = links.map(({ text }, i) => {
    const end = i + 1 < links.length ? ";\u00a0" : ".";
    return h("span", {}, h("b", {}, `${i + 1}`), ...spoken(`\u00a0${withPlainSuits(text)}${end}`));
  });
  const sentence = /** @type {HTMLElement} */ (bar.firstElementChild);
  sentence.append(" ", ...clauses);
  sentence.tabIndex = 0;
  bar.classList.add("knot");
  byId("stage").append(threads);
  light(links);
}
