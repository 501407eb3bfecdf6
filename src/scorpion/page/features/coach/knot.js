/** A knot in the coach's bar and on the board, a few clauses at a time. */

import { cardLabel } from "../../core/words.js";
import { h, spoken } from "../../ui/dom.js";
import { withPlainSuits } from "./asking.js";

/** @import {Link} from "../../coach/knots.js" */

const MOST_CLAUSES = 4;

/** Only a King's clause names no other card, and only that on the columns names none. @param {Link[]} links */
function summaryOf(links) {
  if (!links[0].cards.length) {
    const held = links.slice(1).map(({ cards }) => cards[0]);
    return {
      text: `No column can ever be emptied: ${held.length} cards wait for each other.`,
      cards: held,
    };
  }
  const king = links.find(({ cards }) => cards.length === 1)?.cards[0];
  if (king) {
    return {
      text: `No column can ever be emptied, so ${cardLabel(king)} cannot move.`,
      cards: [king],
    };
  }
  const text = `${links.length} cards wait for each other, so none of them can move first.`;
  return { text, cards: links.map(({ cards }) => cards[0]) };
}

/**
 * @param {{bar: import("./bar.js").CoachBar, threads: import("./threads.js").Threads}} parts
 * @param {string} verdict
 * @param {Link[]} links
 * @param {import("../../ui/dom.js").Command[]} commands
 */
export function showKnot({ bar, threads }, verdict, links, commands) {
  /** @type {(text: string, buttons: typeof commands) => HTMLElement} */
  function show(text, buttons) {
    const shown = bar.show(text, buttons, { onClose: threads.clear });
    shown.classList.add("knot");
    return /** @type {HTMLElement} */ (shown.firstElementChild);
  }

  /** @type {(text: string, buttons: typeof commands, first: number) => void} */
  function showClauses(text, buttons, first) {
    const numbered = links.map((link, i) => ({ ...link, number: i + 1 }));
    const page = numbered.slice(first, first + MOST_CLAUSES);
    const clauses = page.map(({ text, number }) => {
      const end = number < links.length ? ";\u00a0" : ".";
      return h(
        "span",
        {},
        h("b", {}, `${number}`),
        ...spoken(`\u00a0${withPlainSuits(text)}${end}`),
      );
    });
    const sentence = show(text, buttons);
    sentence.append(" ", ...clauses);
    sentence.tabIndex = 0;
    threads.draw(page);
  }

  function sumUp() {
    const { text, cards } = summaryOf(links);
    show(`${verdict} ${text}`, [{ label: "Step through", run: () => turnTo(0) }, ...commands]);
    threads.draw(cards.map((card) => ({ cards: [card] })));
  }

  /** @param {number} first */
  function turnTo(first) {
    const end = Math.min(first + MOST_CLAUSES, links.length);
    const onward =
      end < links.length
        ? { label: "Next", run: () => turnTo(end) }
        : { label: "Done", run: sumUp };
    const back = { label: "Back", run: () => (first ? turnTo(first - MOST_CLAUSES) : sumUp()) };
    showClauses(
      `${first + 1} to ${end} of ${links.length}:`,
      [{ ...onward, primary: true }, back],
      first,
    );
  }

  if (links.length > MOST_CLAUSES) sumUp();
  else showClauses(verdict, commands, 0);
}
