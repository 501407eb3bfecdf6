/** A game as the text of a record. */

import { movesOf } from "./game.js";

/** @param {import("./game.js").GameData} game */
export function recordOf(game) {
  const { rules, deal, start } = game;
  const fields = [
    ["scorpion:", 1],
    ["rules:", rules],
    start ? ["reserve:", ...start.reserve] : ["deal:", deal],
    ...(start?.columns ?? []).map((cards, column) => [
      `${column + 1}:`,
      ...cards.map((card, row) => (row < (start?.hidden[column] ?? 0) ? `<${card}>` : card)),
    ]),
    ["moves:", ...movesOf(game)],
  ];
  return fields.map((words) => `${words.join(" ")}\n`).join("");
}
