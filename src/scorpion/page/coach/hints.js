/** The move to mark, and what it does. */

import { message, series } from "../engine/message.js";
import { moveArguments } from "../engine/phrases.js";
import { wayForward } from "../engine/status.js";
import { CARDS, layoutOf, moveIn, replayed } from "./kernel.js";
import { readHabit } from "./odds.js";

/** By the kernel's `Effect`. */
const EFFECTS = [
  "hint-move",
  "hint-shifts",
  "hint-slides",
  "hint-finishes-run",
  "hint-finishes",
  "hint-uses-spare",
  "hint-empties",
  "hint-turns-up",
  "hint-frees",
  "hint-uncovers",
  "hint-leads-to-turn-up",
  "hint-leads-to-empty",
  "hint-readies",
  "hint-unburies",
];

/** @param {import("../engine/rules.js").Position} position @param {import("./kernel.js").Ask} ask @param {boolean} peek */
export async function hint(position, ask, peek) {
  if (!wayForward(position)) return { move: null, text: "" };
  const read = await ask("hint", layoutOf(position), +peek);
  const [[name, effect], habit] = [read.numbers(2), readHabit(read)];
  const [[column, first, second, finished, peeked], line] = [read.numbers(5), read.list()];
  if (line.length) replayed(position, line);
  const move = moveIn(position, name);
  const suits = [..."CDHS"].filter((_, suit) => (finished >> suit) & 1);
  const deed = message(EFFECTS[effect], {
    ...moveArguments(move, position),
    source: column + 1,
    first: CARDS[first],
    second: CARDS[second],
    suits: series(
      "both",
      suits.map((suit) => message("suit-name", { suit })),
    ),
  });
  const text = habit
    ? message("hint-habit", { hint: deed, habit: message(`habit-${habit}`) })
    : deed;
  return { move, text: peeked ? message("hint-peeked", { hint: text }) : text };
}
