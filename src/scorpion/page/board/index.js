/** The board: it draws the position that it is given, and reports what the player does on it. */

import { createIntents } from "./intents.js";
import { createMarks } from "./marks.js";
import { createPointer } from "./pointer.js";
import { createView } from "./render.js";

/**
 * @import {Position} from "../core/rules.js"
 *
 * @typedef {object} BoardConfig
 * @property {string} rules Gives the empty board its columns.
 * @property {() => number} coveredHeight What bars take of the board's foot.
 * @property {(move: string) => unknown} onMove
 * @property {(card: string, text: string) => void} onRefusal
 * @property {() => void} onDrawn
 * @property {(text?: string) => void} say
 * @property {(load: () => Promise<void>) => unknown} loadLater Runs it after the first screen.
 *
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} status
 * @property {boolean} fresh Whether it is another game, to be dealt.
 * @property {boolean} [reserveShown] Whether the reserve lies face up.
 *
 * @typedef {ReturnType<typeof createBoard>} Board
 */

/** @param {HTMLElement} element @param {BoardConfig} config */
export function createBoard(element, config) {
  const view = createView(element, config);
  const marks = createMarks(view);
  const intents = createIntents(view, marks, config);
  const pointer = createPointer(view, marks, intents, config);

  return {
    element,
    reserveElement: view.reserveElement,
    pileElement: view.pileElement,
    stripsIn: view.stripsIn,
    stripOf: view.stripOf,
    elementOf: view.elementOf,
    boxOf: view.boxOf,
    fit: view.fit,
    fanOut: view.fanOut,
    fanned: view.fanned,
    clearMargins: view.clearMargins,
    mark: marks.mark,
    markTap: marks.markTap,
    showHint: marks.showHint,
    lightRelatives: marks.lightRelatives,
    sendCard: intents.sendCard,
    moveCard: intents.moveCard,
    sendToSpace: intents.sendToSpace,
    questionedCard: intents.questionedCard,
    isHeld: pointer.isHeld,

    /** @param {Scene} scene */
    render(scene) {
      intents.dropQuestion();
      view.render(scene);
      marks.clear();
      pointer.settle(scene.fresh);
    },
  };
}
