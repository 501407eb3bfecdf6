/** Keeps a notice off the cards that it speaks of. */

import { byId } from "../../ui/dom.js";

const MARKED =
  ":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])";

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * It floats at the foot of the board, or else at its head. If both would hide a marked card, the
 * columns make room for it.
 * @param {ReturnType<typeof import("../../board/index.js").createBoard>} board
 */
export function installNoticePlacing(board) {
  const notice = byId("notice");

  function place() {
    const [words, wasDocked] = [notice.firstElementChild, notice.className === "docked"];
    const marked = words ? [...board.element.querySelectorAll(MARKED)] : [];
    for (const way of ["", "high", "docked"]) {
      notice.className = way;
      notice.style.marginInline = words && !way ? board.clearMargins() : "";
      const box = words?.getBoundingClientRect();
      if (
        !box ||
        (box.top >= 0 && !marked.some((card) => overlap(card.getBoundingClientRect(), box)))
      )
        break;
    }
    if (wasDocked || notice.className === "docked") board.fit();
  }

  new MutationObserver(place).observe(notice, { childList: true });
  new ResizeObserver(place).observe(board.element);
}
