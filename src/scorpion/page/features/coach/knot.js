/** A knot in the coach's bar and on the board, a few clauses at a time. */

import { h } from "../../ui/dom.js";
import { spoken } from "../../ui/names.js";
import { sentences, t } from "../../ui/words.js";

/** @import {Link} from "../../coach/reasons.js" */

const MOST_CLAUSES = 4;
/** Past this, nobody follows a knot clause by clause. */
const MOST_STEPPED = 12;

/** @param {Link} link */
const isRing = ({ text }) => text.id.startsWith("link-none");

/** Only a King's clause names no other card, and only that on the columns names none. @param {Link[]} links */
function summaryOf(links) {
  if (!links[0].cards.length) {
    const held = links.slice(1).map(({ cards }) => cards[0]);
    return { text: t("knot.no-space", { cards: held.length }), cards: held };
  }
  const king = links.find(({ cards }) => cards.length === 1)?.cards[0];
  if (king) return { text: t("knot.king", { card: king }), cards: [king] };
  const text = t("knot.ring", { cards: links.length });
  return { text, cards: links.map(({ cards }) => cards[0]) };
}

/**
 * @param {{bar: import("./bar.js").CoachBar, threads: import("../../ui/threads.js").Threads}} parts
 * @param {string} verdict
 * @param {Link[]} links
 * @param {import("../../ui/buttons.js").Command[]} commands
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
      const clause = t(number < links.length ? "knot.clause" : "knot.last-clause", {
        clause: text,
      }).replace(/^./, (initial) => (number > 1 ? initial : initial.toUpperCase()));
      if (links.length === 1) return h("span", {}, ...spoken(clause));
      return h(
        "span",
        {},
        h("b", {}, `${number}`),
        "\u00a0",
        ...spoken(clause),
        number < links.length ? "\u00a0" : "",
      );
    });
    const sentence = show(text, buttons);
    sentence.append(" ", ...clauses);
    // Where a card has several targets, one clause is the whole knot.
    threads.draw(
      page.flatMap((link) => (isRing(link) ? link.cards.map((card) => ({ cards: [card] })) : link)),
    );
  }

  function sumUp() {
    const { text, cards } = summaryOf(links);
    const steps =
      links.length > MOST_STEPPED ? [] : [{ label: t("knot.step-through"), run: () => turnTo(0) }];
    show(sentences(verdict, text), [...steps, ...commands]);
    threads.draw(cards.map((card) => ({ cards: [card] })));
  }

  /** @param {number} first */
  function turnTo(first) {
    const end = Math.min(first + MOST_CLAUSES, links.length);
    const onward =
      end < links.length
        ? { label: t("knot.next"), run: () => turnTo(end) }
        : { label: t("knot.done"), run: sumUp };
    const back = { label: t("back"), run: () => (first ? turnTo(first - MOST_CLAUSES) : sumUp()) };
    showClauses(
      t("knot.page", { first: first + 1, last: end, total: links.length }),
      [{ ...onward, primary: true }, back],
      first,
    );
  }

  if (links.length > MOST_CLAUSES) sumUp();
  else showClauses(verdict, commands, 0);
}
