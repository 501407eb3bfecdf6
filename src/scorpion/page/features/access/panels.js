/** The board and the keys as plain text and large buttons. */

import { cardSign } from "../../engine/cards.js";
import { moveArguments } from "../../engine/phrases.js";
import { readMove, spareCards } from "../../engine/rules.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { spoken } from "../../ui/names.js";
import { openPanel } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { readCard } from "./card-words.js";
import { moveButton, sortedMoves } from "./moves.js";
import { readColumn, whereAre } from "./reading.js";

/** @import {Session} from "../../store/session.js" */

/** A heading, and a button for each card that may take this space. @type {(session: Session, parks: string[], column: number) => HTMLElement[]} */
function spaceList(session, parks, column) {
  const entering = parks.filter((move) => readMove(move).column === column);
  const buttons = entering.map((move) => {
    const { card } = readMove(move);
    const element = moveButton(session, move, cardSign(card));
    element.ariaLabel = t("legal-moves.to-space", { card, column: column + 1 });
    return element;
  });
  const list = h("div", { class: "moves parks" }, ...buttons);
  return buttons.length ? [h("h3", {}, t("legal-moves.space", { column: column + 1 })), list] : [];
}

/** @param {Session} session @param {import("../../ui/buttons.js").Command} finder */
export function openMoves(session, finder) {
  const { position } = session.state;
  const { others, parks } = sortedMoves(position);
  const buttons = others.map((move) =>
    moveButton(session, move, t("move-name.order", moveArguments(move, position))),
  );
  const lists = position.columns.flatMap((_, column) => spaceList(session, parks, column));
  if (buttons.length) lists.unshift(h("div", { class: "moves" }, ...buttons));
  if (!lists.length) lists.push(h("p", {}, t("no-move-is-left")));
  const panel = openPanel(t("legal-moves"), ...lists, button(finder));
  /** @type {HTMLElement | null} */ (panel.querySelector(".moves button"))?.focus();
}

/** @param {import("../../engine/rules.js").Position} position */
export function openFinder(position) {
  const field = h("input", { id: "card-field", autocomplete: "off", spellcheck: "false" });
  const answer = h("p", { role: "status" });
  field.addEventListener("input", () => {
    const card = readCard(field.value);
    answer.replaceChildren(...spoken(card ? whereAre(position, card) : ""));
  });
  const piles = [...position.columns, ...(spareCards(position).length ? [position.reserve] : [])];
  const columns = piles.map((_, column) => h("p", {}, ...spoken(readColumn(position, column))));
  const label = h("label", { for: field.id }, t("find-card.field"));
  openPanel(t("find-card"), label, field, answer, h("h3", {}, t("find-card.columns")), ...columns);
  field.focus();
}

/** @param {import("./shortcuts.js").Shortcuts} shortcuts */
export function openKeys(shortcuts) {
  /** @type {(name: string, rows: string[][]) => HTMLElement} */
  const list = (name, rows) =>
    h(
      "dl",
      { class: name },
      ...rows.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
    );
  const playing = ["arrows", "enter", "shift-enter", "card", "undo", "escape"].map((key) => [
    t(`key-${key}`),
    t(`key-${key}.use`),
  ]);
  const letters = Object.entries(shortcuts).map(([key, { label }]) => [key, label]);
  openPanel(t("keys"), list("keys", playing), list("keys letters", letters));
}
