/** Each change of the game in sentences. They tell only what shows. */

import { opensGame } from "../../core/events.js";
import {
  blockOf,
  DEAL,
  isFaceUp,
  locate,
  RULE_SETS,
  readMove,
  targetOf,
} from "../../core/rules.js";
import { cardName, counted, dealName, SUIT_NAMES } from "../../core/words.js";

/**
 * @import {Change} from "../../core/events.js"
 * @import {Game} from "../../core/game.js"
 * @import {Position} from "../../core/rules.js"
 */

/** In a column, or else in the reserve. @type {(position: Position, column?: number) => string} */
function tellWhatIsLeft({ columns, reserve }, column) {
  if (column === undefined) {
    return `The reserve ${reserve.length ? `holds ${reserve.map(cardName).join(", ")}` : "is spent"}.`;
  }
  const left = columns[column].at(-1);
  return `Column ${column + 1} ${left ? `ends in ${cardName(left)}` : "is empty"}.`;
}

/** @type {(move: string, before: Position, after: Position) => string} */
function tellMove(move, before, after) {
  if (move === DEAL) {
    return `Dealt ${before.reserve.map(cardName).join(", ")} on columns 1 to ${before.reserve.length}.`;
  }
  const { card, column } = readMove(move);
  if (!isFaceUp(before, card)) return "Back at the start.";
  const target = column === undefined ? targetOf(card) : undefined;
  const carried = blockOf(before, card).length - 1;
  return (
    `${cardName(card)}${carried ? ` with ${counted(carried, "card")}` : ""} ` +
    `${target ? `onto ${cardName(target)} in` : "to"} ` +
    `column ${(column ?? locate(before, target)?.column ?? 0) + 1}. ` +
    tellWhatIsLeft(after, locate(before, card)?.column)
  );
}

/** @type {(change: Change, game: Pick<Game, "deal" | "rules" | "cursor">) => string} */
export function tellChange(change, { deal, rules, cursor }) {
  const { kind, step, before, after, flipped, collected } = change;
  if (opensGame(change)) {
    return `${dealName(deal)}, ${RULE_SETS[rules].title} rules${cursor ? ", resumed" : ""}.`;
  }
  if (kind === "aside") return change.fresh ? "Your game is put aside." : "";
  if (kind === "back") return "Back in your game.";
  if (kind === "undone") {
    const { card } = readMove(step ?? "");
    const place = locate(after, card);
    if (place) return `Undone. ${cardName(card)} is back in column ${place.column + 1}.`;
    if (isFaceUp(after, card)) return `Undone. ${cardName(card)} is back in the reserve.`;
    return step === DEAL ? "Undone. The reserve is back." : "Restart undone.";
  }
  if (kind === "caught-up") return "Caught up with this game in another tab.";
  if (kind === "returned") return "Back where you were before the rewind.";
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
