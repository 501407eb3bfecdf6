/** The move to mark, and what it does. */

import { chain, message } from "../engine/message.js";
import { moveArguments } from "../engine/phrases.js";
import { wayForward } from "../engine/status.js";
import { CARDS, layoutOf, moveIn, replayed } from "./kernel.js";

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
];

/** @param {import("../engine/rules.js").Position} position @param {import("./kernel.js").Ask} ask @param {boolean} peek */
export async function hint(position, ask, peek) {
  if (!wayForward(position)) return { move: null, text: "" };
  const read = await ask("hint", layoutOf(position), +peek);
  const [[name, effect, column, face, finished, peeked], line] = [read.numbers(6), read.list()];
  if (line.length) replayed(position, line);
  const move = moveIn(position, name);
  const suits = [..."CDHS"].filter((_, suit) => (finished >> suit) & 1);
  const text = message(EFFECTS[effect], {
    ...moveArguments(move, position),
    source: column + 1,
    uncovered: CARDS[face],
    follower: CARDS[face - 1],
    suits: chain(
      "both",
      suits.map((suit) => message("suit-name", { suit })),
    ),
  });
  return { move, text: peeked ? message("hint-peeked", { hint: text }) : text };
}
