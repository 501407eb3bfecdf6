/**
 * Draws the position. A card's element is its visible strip and is always where the card now
 * lies; only the face inside it travels, so a tap never has to wait for an animation.
 */

import { DECK } from "../engine/cards.js";
import { afterPaint } from "../ui/after-paint.js";
import { h, setOrRemove } from "../ui/dom.js";
import { createPiles, label, sameLabel, sameSpot, size } from "./elements.js";
import { cardBack, cornerFront, createPictures } from "./faces.js";
import { layCards, layTable } from "./layout.js";
import { animate, dressStandIn, isStill, shake, staysInPile } from "./motion.js";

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
    createPiles(board, config.labels);
  const pictures = createPictures();
  let { scene } = config;
  makePiles(scene.shape);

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
      shape: scene.shape,
      printScale: Number(style.getPropertyValue("--print-scale")) || 1,
      mirrored: Number(style.getPropertyValue("--mirrored")) === 1,
    });
  }

  /** Shows the picture of the card that a drag of this one lays bare. @param {string} dragged */
  function uncover(dragged) {
    const cards = scene.columns[columnOf(dragged) ?? -1] ?? [];
    const card = cards[cards.indexOf(dragged) - 1];
    const piece = pieces.get(card);
    if (piece?.place.faceUp) pictures.paint(card, scene.faceOf(card), piece.face);
  }

  function paintOpen() {
    for (const [card, { face, place }] of pieces) {
      if (place.faceUp && !place.covered) pictures.paint(card, scene.faceOf(card), face);
    }
  }

  /** A picture would peep out of a strip, and is slow to move. */
  function unpaintCovered() {
    for (const [card, { element, place }] of pieces) {
      if (place.covered && !element.nextElementSibling?.classList.contains("carried"))
        pictures.unpaint(card);
    }
  }

  /** @param {"still" | "slide" | "fan" | "deal"} motion */
  function draw(motion) {
    const fan = view.fanned === null ? null : { column: view.fanned, spared: view.spared };
    const { places, thin } = layCards(view.table, scene, fan);
    view.thin = thin;
    if (motion === "deal") {
      for (const element of board.querySelectorAll(".card")) element.remove();
      pieces.clear();
    }
    /** @type {import("./motion.js").Step[]} */
    const steps = [];
    for (const [card, place] of places) {
      const old = pieces.get(card);
      const element = old?.element ?? h("span", { class: "card" });
      const [pile, origin] = pileOf(place, view.table);
      const name = scene.nameOf(card);
      const labelled = old?.name === name && sameLabel(old.place, place);
      if (labelled && motion !== "still" && sameSpot(old.place, place)) continue;
      const occupant = pile.children[place.row] ?? null;
      if (old && place.covered && occupant !== element) pictures.unpaint(card);
      if (occupant !== element) pile.insertBefore(element, occupant);
      let face = old?.face;
      if (!face || old?.place.faceUp !== place.faceUp) {
        face?.remove();
        face = place.faceUp ? cornerFront(scene.faceOf(card)) : cardBack();
      }
      if (face !== old?.face || !staysInPile(old.place, place)) element.append(face);
      const piece = { element, face, place, name };
      pieces.set(card, piece);
      if (!labelled) label(card, piece, scene, config.labels);
      size(piece, origin, view.table);
      dressStandIn(piece);
      if (!place.fold || place.fold[0] === card) steps.push({ piece, from: old?.place ?? null });
    }
    if (motion !== "still") animate(steps, view.table, motion === "fan");
    labelPiles(scene, view.fanned);
    board.classList.toggle("fanning", view.fanned !== null);
    setOrRemove(board, "data-status", scene.status);
    // A move's first frame has the block where it was, over the card that it lays bare.
    if (motion === "slide" && !isStill()) {
      afterPaint(paintOpen);
      setTimeout(unpaintCovered, LANDING_MS);
    } else {
      paintOpen();
      unpaintCovered();
    }
    config.onDrawn();
  }

  /** Margins that put a notice in the widest gap between the columns that reach down to it. */
  function clearMargins() {
    const { columns, width, cardWidth } = view.table;
    const tall = columns.filter(({ y, height }, column) => {
      const box = pieces.get(scene.columns[column].at(-1) ?? "")?.place.box;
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
    draw("fan");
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

  /** Keeps these cards readable, until the next position. @param {string[]} featured */
  function feature(featured) {
    if (`${featured}` === `${scene.featured ?? []}`) return;
    scene.featured = featured;
    if (view.thin.includes(true)) draw("still");
  }

  function fit() {
    const table = measure();
    view.table = table;
    placePiles(table);
    board.classList.toggle(
      "compact",
      table.cardWidth < COMPACT_CARD_WIDTH || table.print > table.cardWidth * 0.5,
    );
    // The suit takes the width that the widest rank leaves.
    const suit = Math.min(
      1.05,
      (table.cardWidth * 0.92 - 1 - Math.round(table.print) * 0.67) /
        (Math.round(table.print) * 0.8),
    );
    board.style.setProperty("--suit", `${suit}`);
    if (pieces.size) draw("still");
  }

  /** Where a card lies, if it is face up and in play. */
  function placeOf(card = "") {
    const place = pieces.get(card)?.place;
    return place?.faceUp && (place.pile === "column" || place.pile === "spare") ? place : undefined;
  }

  /** The element that shows a face-up card: its own, or the label of its fold. */
  function stripOf(card = "") {
    const place = placeOf(card);
    return place && pieces.get(place.fold?.[0] ?? card)?.element;
  }

  /** The column of a face-up card. @param {string} card */
  function columnOf(card) {
    const place = placeOf(card);
    return place?.pile === "column"
      ? scene.columns.findIndex((cards) => cards.includes(card))
      : undefined;
  }

  /** A card and all that lie on it. @param {string} card */
  function blockOf(card) {
    const cards = scene.columns[columnOf(card) ?? -1] ?? [card];
    return placeOf(card) ? cards.slice(cards.indexOf(card)) : [];
  }

  new ResizeObserver(fit).observe(board);

  return {
    board,
    reserveElement,
    pieces,
    fit,
    feature,
    fanOut,
    clearMargins,
    dropAt,
    redraw,
    uncover,
    unpaintCovered,
    stripOf,
    columnOf,
    blockOf,
    /** The face-up card that an element is, or "". @param {unknown} element */
    cardOf: (element) =>
      DECK.find((card) => pieces.get(card)?.element === element && placeOf(card)) ?? "",
    /** @param {string} card */
    shake(card) {
      for (const shaken of blockOf(card)) shake(/** @type {Piece} */ (pieces.get(shaken)).face);
    },
    scene: () => scene,
    table: () => view.table,
    fanned: () => view.fanned,
    /** For each column, whether its strips are too thin to hit. */
    thin: () => view.thin,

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
      const reshaped = JSON.stringify(next.shape) !== JSON.stringify(scene.shape);
      if (reshaped) makePiles(next.shape);
      [scene, view.fanned] = [next, null];
      if (first || reshaped) fit();
      draw(first ? "still" : next.fresh ? "deal" : "slide");
    },
  };
}
