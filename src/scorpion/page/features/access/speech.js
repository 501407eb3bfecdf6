/** The table in sentences, and each change announced. They tell only what shows. */

import { opensGame } from "../../core/events.js";
import {
  blockOf,
  DEAL,
  locate,
  obstacle,
  RULE_SETS,
  readMove,
  targetOf,
} from "../../core/rules.js";
import {
  cardLabel,
  cardName,
  counted,
  dealName,
  describeObstacle,
  SUIT_NAMES,
} from "../../core/words.js";
import { byId, h } from "../../ui/dom.js";

/** @import {Position} from "../../core/rules.js" */

/** @type {(position: Position, card: string) => string} */
export function whereIs(position, card) {
  const name = cardLabel(card);
  const place = locate(position, card);
  if (position.runs.includes(card[1])) return `${name} has left with its run.`;
  if (!place) return `${name} is not showing yet.`;
  const above = blockOf(position, card).length - 1;
  const depth = above ? `under ${counted(above, "card")}` : "exposed";
  const cause = obstacle(position, card);
  const prospect = cause ? describeObstacle(cause, card) : "It can move.";
  return `${name} is in column ${place.column + 1}, ${depth}. ${prospect}`;
}

/** From the deepest card to the exposed one. @type {(position: Position, column: number) => string} */
export function readColumn({ columns, hidden }, column) {
  /** @type {string[][]} */
  const sequences = [];
  for (const card of columns[column].slice(hidden[column])) {
    const last = sequences.at(-1);
    if (last && last.at(-1) === targetOf(card)) last.push(card);
    else sequences.push([card]);
  }
  const parts = sequences.map(
    (cards) => cardLabel(cards[0]) + (cards[1] ? ` down to ${cardLabel(cards.at(-1))}` : ""),
  );
  if (hidden[column]) parts.unshift(`${hidden[column]} face down`);
  return `Column ${column + 1}: ${parts.join(", ") || "empty"}.`;
}

/** @type {(move: string, before: Position, after: Position) => string} */
function tellMove(move, before, after) {
  if (move === DEAL) return `Dealt ${before.reserve.map(cardName).join(", ")} on columns 1 to 3.`;
  const { card, column } = readMove(move);
  const from = locate(before, card);
  if (!from) return "Back at the start.";
  const target = targetOf(card);
  const carried = blockOf(before, card).length - 1;
  const left = after.columns[from.column].at(-1);
  return (
    `${cardName(card)}${carried ? ` with ${counted(carried, "card")}` : ""} ` +
    `${target ? `onto ${cardName(target)} in` : "to"} ` +
    `column ${(column ?? locate(before, target)?.column ?? 0) + 1}. ` +
    `Column ${from.column + 1} ${left ? `ends in ${cardName(left)}` : "is empty"}.`
  );
}

/** @param {import("../../core/events.js").Change} change */
function tellChange({ kind, step, before, after, flipped, collected }) {
  if (kind === "undone") {
    const { card } = readMove(step ?? "");
    const place = locate(after, card);
    if (place) return `Undone. ${cardName(card)} is back in column ${place.column + 1}.`;
    return step === DEAL ? "Undone. The reserve is back." : "Restart undone.";
  }
  if (kind === "caught-up") return "Caught up with this game in another tab.";
  if (kind === "jumped") return "Went to another move of this game.";
  return [
    step ? tellMove(step, before, after) : "Played to the end.",
    ...flipped.map((card) => `Turned up ${cardName(card)}.`),
    ...collected.map(
      (suit) => `Collected the ${SUIT_NAMES[suit]}, run ${after.runs.indexOf(suit) + 1} of 4.`,
    ),
    ...(after.runs.length === 4 ? ["You won!"] : []),
  ].join(" ");
}

/** A move also moves the focus, which would cut short a line spoken at once. */
const DELAY_MS = 150;
const LINES_KEPT = 3;

/** @param {import("../../app.js").App} app */
export function installSpeech({ events, session: { state } }) {
  const log = byId("announcer");
  events.on("change", (change) => {
    const { deal, rules, cursor } = state.game;
    setTimeout(() => {
      const opening = `${dealName(deal)}, ${RULE_SETS[rules].title} rules${cursor ? ", resumed" : ""}.`;
      log.append(h("p", {}, opensGame(change) ? opening : tellChange(change)));
      if (log.children.length > LINES_KEPT) log.children[0].remove();
    }, DELAY_MS);
  });
}
