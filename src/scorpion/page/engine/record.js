/** A game as the text of a record. */

import { movesOf } from "./game.js";
import { faceOf } from "./rule-sets.js";

/** @param {import("./game.js").GameData} game */
export function recordOf(game) {
  const { rules, deal, start } = game;
  const face = (/** @type {string} */ card) => faceOf(rules, card);
  const fields = [
    ["scorpion:", 1],
    ["rules:", rules],
    start ? ["reserve:", ...start.reserve.map(face)] : ["deal:", deal],
    ...(start?.columns ?? []).map((cards, column) => [
      `${column + 1}:`,
      ...cards
        .map(face)
        .map((card, row) => (row < (start?.hidden[column] ?? 0) ? `<${card}>` : card)),
    ]),
    ["moves:", ...movesOf(game)],
  ];
  return fields.map((words) => `${words.join(" ")}\n`).join("");
}
