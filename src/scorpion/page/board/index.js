/** The board. It knows no rules and no words: it draws what it is given, and reports what the player does. */

import { createMarks } from "./marks.js";
import { createPointer } from "./pointer.js";
import { createView } from "./render.js";

/**
 * @typedef {object} BoardConfig
 * @property {Scene} scene Gives the empty board its columns.
 * @property {Labels} labels
 * @property {() => number} coveredHeight What bars take of the board's foot.
 * @property {() => boolean} isUntimed Whether a tap on the board counts however soon it comes, or long it lasts.
 * @property {(card: string) => number | undefined} onTap Gives the column that the card went to, if it moved.
 * @property {(card: string) => void} onGuarded A tap where that card has just landed, which does nothing.
 * @property {(card: string) => void} onClick With no pointer, as from a screen reader.
 * @property {(card: string, place: number | "slot") => void} onDrop On another column, or on a run's slot.
 * @property {() => void} onReserve
 * @property {(card: string) => void} onPress Any new press on the board, with "" if it is on no card.
 * @property {() => void} onFan
 * @property {() => void} onDrawn
 *
 * @typedef {object} Labels What a screen reader calls things.
 * @property {(name: string) => string} card
 * @property {(first: string, last: string) => string} fold
 * @property {(scene: Scene, column: number) => string} column
 * @property {(column: number) => string} choice
 * @property {(scene: Scene) => string} reserve
 *
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} reserveSize
 * @property {boolean} spares Whether the reserve's cards lie side by side, face up.
 * @property {boolean} kingsOnly Whether only Kings enter a space.
 * @property {boolean} placedStay Whether a card that lies on its target can never move again.
 *
 * @typedef {object} Scene
 * @property {Shape} shape
 * @property {string[][]} columns
 * @property {number[]} faceDown
 * @property {string[]} reserve
 * @property {string[]} runs
 * @property {Map<string, number[]>} destinations The columns that each card may move to.
 * @property {(card: string, onto: string) => boolean} fits
 * @property {(card: string) => string} faceOf What it shows. Several cards may show the same.
 * @property {(card: string) => string} nameOf What tells it from those, for its label.
 * @property {string} status
 * @property {boolean} fresh Whether it is another game, to be dealt.
 * @property {string[]} [featured] Cards that are being talked about.
 * @property {boolean} [reserveShown] Whether a reserve that is to be dealt lies face up.
 */

/** @param {HTMLElement} element @param {BoardConfig} config */
export function createBoard(element, config) {
  const onDrawn = () => {
    marks.placeChoices();
    config.onDrawn();
  };
  const view = createView(element, { ...config, onDrawn });
  const marks = createMarks(view, config.labels);
  const pointer = createPointer(view, marks, config);

  return {
    ...marks,
    element,
    reserveElement: view.reserveElement,
    pileElement: view.pileElement,
    stripsIn: view.stripsIn,
    stripOf: view.stripOf,
    elementOf: view.elementOf,
    boxOf: view.boxOf,
    cardOf: view.cardOf,
    fit: view.fit,
    feature: view.feature,
    shake: view.shake,
    fanOut: view.fanOut,
    fanned: view.fanned,
    thin: view.thin,
    clearMargins: view.clearMargins,
    isHeld: pointer.isHeld,

    /** @param {Scene} scene */
    render(scene) {
      view.render(scene);
      marks.lightRelatives();
      pointer.settle(scene.fresh);
    },
  };
}
