/** The kernel's functions, from positions to moves: the packing of its requests and replies. */

import { RANKS } from "../core/deals.js";
import { applyMove, DEAL, moveToSpace, RULE_SETS, statusOf } from "../core/rules.js";
import { linkOf } from "./knots.js";

/**
 * @import {Position} from "../core/rules.js"
 * @typedef {"undecided" | "winnable" | "unwinnable"} Verdict
 * @typedef {ReturnType<typeof createKernel>} Kernel
 */

/** By the kernel's state. The last is a win that failed its replay there, as it will here. @type {Verdict[]} */
const VERDICTS = ["undecided", "winnable", "unwinnable", "winnable"];
const CARDS = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const UNSEEN = 62;
/** Ends a pile, and in a move deals the reserve. */
const NO_CARD = 63;
const SEED = 0;

/** @type {(position: Position, peeking: boolean) => number[]} */
function pack({ rules, columns, hidden, reserve }, peeking) {
  /** @type {(cards: string[], faceDown: number) => number[]} */
  const pile = (cards, faceDown) => [
    ...cards.map((card, row) => (row < faceDown && !peeking ? UNSEEN : CARDS.indexOf(card))),
    NO_CARD,
  ];
  const piles = columns.flatMap((cards, column) => pile(cards, hidden[column]));
  const faceUp = RULE_SETS[rules].reserve === "face-up";
  const header = [columns.length, +faceUp, +(RULE_SETS[rules].space === "any-card")];
  return [...header, ...hidden, ...piles, ...pile(reserve, faceUp ? 0 : reserve.length)];
}

/** @param {number[]} reply */
function readerOf(reply) {
  let at = 0;
  const number = () => reply[at++];
  return {
    number,
    card: () => CARDS[number()],
    move() {
      const [card, space] = [number(), number()];
      if (card === NO_CARD) return DEAL;
      return space ? moveToSpace(CARDS[card], space - 1) : CARDS[card];
    },
    /** A count, and that many items. @type {<Item>(item: () => Item) => Item[]} */
    counted: (item) => Array.from({ length: number() }, item),
    /** Items, to the end of the reply. @type {<Item>(item: () => Item) => Item[]} */
    rest(item) {
      const items = [];
      while (at < reply.length) items.push(item());
      return items;
    },
  };
}

/** @type {(position: Position, line: string[]) => boolean} */
function wins(position, line) {
  /** @type {Position | null} */
  let now = position;
  for (const move of line) now &&= applyMove(now, move);
  return now !== null && statusOf(now) === "won";
}

/**
 * @param {Pick<import("./thread.js").Thread, "call">} thread
 * @param {AbortSignal} [signal] Drops the call in hand, and refuses all later ones.
 */
export function createKernel(thread, signal) {
  /** @type {(name: string, argument: number, table: number[]) => Promise<ReturnType<typeof readerOf>>} */
  const call = async (name, argument, table) =>
    readerOf([...(await thread.call(name, [argument, ...table], signal))]);

  return {
    /** @param {Position} position @param {number} maxNodes */
    async solve(position, maxNodes) {
      const read = await call("solve", maxNodes, pack(position, true));
      const [verdict, nodes] = [VERDICTS[read.number()], read.number()];
      const moves = verdict === "winnable" ? read.rest(read.move) : [];
      if (verdict === "winnable" && !wins(position, moves)) {
        throw new Error("the coach found a line that does not win");
      }
      const knot = read.rest(() => linkOf(read.number(), read.counted(read.card)));
      return { verdict, nodes, moves, knot };
    },

    /** The move that looks best with no search. @param {Position} position */
    favourite: async (position) => (await call("favourite", 0, pack(position, false))).move(),

    /** The fair player's move. @param {Position} position */
    choose: async (position) => (await call("choose", SEED, pack(position, false))).move(),

    /** The fair player's score for every legal move. @param {Position} position */
    async rank(position) {
      const read = await call("rank", SEED, pack(position, false));
      return new Map(read.rest(() => /** @type {const} */ ([read.move(), read.number()])));
    },

    /** The fewest shifts to each order of the columns, nearest first. @param {Position} position */
    async shiftRoutes(position) {
      const read = await call("shift_routes", 0, pack(position, true));
      return read.rest(() => read.counted(read.move));
    },
  };
}
