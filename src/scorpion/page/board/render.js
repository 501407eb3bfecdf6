/**
 * Draws the position. A card's element is its visible strip and is always where the card now
 * lies; only the face inside it travels, so a tap never has to wait for an animation.
 */

import { isFaceUp, RULE_SETS } from "../core/rules.js";
import { h, setOrRemove } from "../ui/dom.js";
import { createPiles, label, sameLabel, sameSpot, size } from "./elements.js";
import { cardBack, createPictures, plainFront } from "./faces.js";
import { layCards, layTable } from "./layout.js";

/**
 * @import {Piece} from "./elements.js"
 * @typedef {ReturnType<typeof createView>} View
 */

const COMPACT_CARD_WIDTH = 62;
const NOTICE_HEIGHT = 30;
/** A card keeps its picture until the one that covers it has landed. */
const LANDING_MS = 200;

/** @param {HTMLElement} board @param {import("./index.js").BoardConfig} config */
export function createView(board, config) {
  const { reserveElement, columnElements, makePiles, pileElement, pileOf, placePiles, labelPiles } =
    createPiles(board);
  makePiles(RULE_SETS[config.rules]);
  const pictures = createPictures();
  /** The first screen is still. @type {ReturnType<typeof import("./motion.js").createMotion> | undefined} */
  let animator;
  config.loadLater(async () => {
    animator = (await import("./motion.js")).createMotion();
  });
  /** @type {Pick<import("./index.js").Scene, "position" | "status" | "reserveShown">} */
  let scene = {
    position: { rules: config.rules, columns: [], hidden: [], reserve: [], runs: [] },
    status: "",
  };

  /** Kept out of the DOM, which must not tell one face-down card from another. @type {Map<string, Piece>} */
  const pieces = new Map();

  const view = {
    table: measure(),
    /** @type {boolean[]} */
    thin: [],
    /** @type {number | null} */
    fanned: null,
    /** @type {boolean[]} */
    spared: [],
  };

  function measure() {
    const style = getComputedStyle(board);
    return layTable({
      width: board.clientWidth,
      height: board.clientHeight,
      covered: config.coveredHeight(),
      ruleSet: RULE_SETS[scene.position.rules],
      printScale: Number(style.getPropertyValue("--print-scale")) || 1,
      mirrored: Number(style.getPropertyValue("--mirrored")) === 1,
    });
  }

  /** Shows the picture of a card that a drag has laid bare. @param {string} card */
  function uncover(card) {
    const piece = pieces.get(card);
    if (piece?.place.faceUp) pictures.paint(card, piece.face);
  }

  /** A picture would peep out of a strip, and is slow to move. */
  function unpaintCovered() {
    for (const [card, { element, place }] of pieces) {
      if (place.covered && !element.nextElementSibling?.classList.contains("carried"))
        pictures.unpaint(card);
    }
  }

  /** @param {"still" | "slide" | "deal"} motion */
  function draw(motion) {
    const fan = view.fanned === null ? null : { column: view.fanned, spared: view.spared };
    const { places, thin } = layCards(view.table, scene.position, fan, scene.reserveShown);
    view.thin = thin;
    if (motion === "deal") {
      for (const { element } of pieces.values()) element.remove();
      pieces.clear();
    }
    /** @type {Map<HTMLElement, Animation>} */
    const lastFlights = new Map();
    for (const [card, place] of places) {
      const old = pieces.get(card);
      const element = old?.element ?? h("span", { class: "card" });
      const [pile, origin] = pileOf(place, view.table);
      const labelled = old && sameLabel(old.place, place);
      if (labelled && motion !== "still" && sameSpot(old.place, place)) continue;
      const occupant = pile.children[place.row] ?? null;
      if (old && place.covered && occupant !== element) pictures.unpaint(card);
      if (occupant !== element) pile.insertBefore(element, occupant);
      let face = old?.face;
      if (!face || old?.place.faceUp !== place.faceUp) {
        face = place.faceUp ? plainFront(card) : cardBack();
        element.replaceChildren(face);
      }
      const piece = { element, face, place };
      pieces.set(card, piece);
      if (!labelled) label(card, piece);
      if (place.faceUp && !place.covered) pictures.paint(card, face);
      size(piece, origin, view.table);
      if (motion === "still" || (place.fold && place.fold[0] !== card)) continue;
      const flight = animator?.animateCard(face, old?.place ?? null, place, view.table);
      if (flight) lastFlights.set(pile, flight);
    }
    for (const [pile, flight] of lastFlights) animator?.raise(pile, flight);
    labelPiles(scene, view.fanned);
    board.classList.toggle("fanning", view.fanned !== null);
    setOrRemove(board, "data-status", scene.status);
    if (motion === "slide" && !animator?.stillness.matches) setTimeout(unpaintCovered, LANDING_MS);
    else unpaintCovered();
    config.onDrawn();
  }

  /** Margins that put a notice in the widest gap between the columns that reach down to it. */
  function clearMargins() {
    const { columns, width, cardWidth } = view.table;
    const tall = columns.filter(({ y, height }, column) => {
      const box = pieces.get(scene.position.columns[column].at(-1) ?? "")?.place.box;
      return box && box.y + box.height > y + height - NOTICE_HEIGHT;
    });
    const starts = [0, ...tall.map(({ x }) => x + cardWidth)];
    const gaps = starts.map((left, i) => [left, (tall[i]?.x ?? width) - left]);
    const [left, room] = gaps.sort((a, b) => b[1] - a[1])[0];
    return room > width / 3 ? `${left}px ${width - left - room}px` : "";
  }

  /** Fans a column out, or with null closes the fan. @param {number | null} column */
  function fanOut(column) {
    if (view.fanned === column) return;
    view.fanned = column;
    view.spared = columnElements.map((it) => it.matches("[data-target], :has([data-target])"));
    draw("slide");
  }

  /** Takes these cards to lie where a drag has left them, so that they travel on from there. @type {(cards: string[], x: number, y: number) => void} */
  function dropAt(cards, x, y) {
    for (const card of cards) {
      const piece = /** @type {Piece} */ (pieces.get(card));
      const { box } = piece.place;
      piece.place = { ...piece.place, index: -1, box: { ...box, x: box.x + x, y: box.y + y } };
    }
  }

  /** Brings the elements up to date with the position. */
  const redraw = () => draw("slide");

  function fit() {
    const table = measure();
    view.table = table;
    placePiles(table);
    board.classList.toggle(
      "compact",
      table.cardWidth < COMPACT_CARD_WIDTH || table.print > table.cardWidth * 0.43,
    );
    board.classList.toggle("cramped", table.cramped);
    if (pieces.size) draw("still");
  }

  /** The element that shows a face-up card: its own, or the label of its fold. */
  function stripOf(card = "") {
    if (!isFaceUp(scene.position, card)) return undefined;
    return pieces.get(pieces.get(card)?.place.fold?.[0] ?? card)?.element;
  }

  new ResizeObserver(fit).observe(board);

  return {
    board,
    reserveElement,
    pieces,
    fit,
    fanOut,
    clearMargins,
    dropAt,
    redraw,
    uncover,
    unpaintCovered,
    stripOf,
    /** @param {HTMLElement} face */
    shake: (face) => animator?.shake(face),
    position: () => scene.position,
    table: () => view.table,
    fanned: () => view.fanned,
    /** For each column, whether its strips are too thin to hit. */
    thin: () => view.thin,
    /** @param {number} column */
    columnElement: (column) => columnElements[column],
    pileElement,
    /** What a keyboard steps through, from the deepest. @type {(pile: number) => HTMLElement[]} */
    stripsIn: (pile) => Array.from(pileElement(pile).querySelectorAll("[data-card][role]")),
    /** For a face-down card too. */
    elementOf: (card = "") => stripOf(card) ?? pieces.get(card)?.element,
    /** The part of a card that shows. @param {string} card */
    boxOf: (card) => pieces.get(card)?.place.box,

    /** @param {import("./index.js").Scene} next */
    render(next) {
      const first = !pieces.size;
      const reshaped = next.position.rules !== scene.position.rules;
      if (reshaped) makePiles(RULE_SETS[next.position.rules]);
      [scene, view.fanned] = [next, null];
      if (first || reshaped) fit();
      draw(first ? "still" : next.fresh ? "deal" : "slide");
    },
  };
}
