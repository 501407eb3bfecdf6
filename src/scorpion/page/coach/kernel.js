/** The kernel's functions, from positions to moves: the packing of its requests and replies. */

import { RANKS } from "../engine/cards.js";
import { Problem } from "../engine/message.js";
import { hasSeveralTargets, RULE_SETS } from "../engine/rule-sets.js";
import { applyMove, canDeal, DEAL, moveTo, routeOf } from "../engine/rules.js";
import { statusOf } from "../engine/status.js";
import { linkOf, wholeKnot } from "./reasons.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {"undecided" | "winnable" | "unwinnable"} Verdict
 * @typedef {ReturnType<typeof createKernel>} Kernel
 */

/** By the kernel's state. The last is a win that failed its replay there, as it will here. @type {Verdict[]} */
const VERDICTS = ["undecided", "winnable", "unwinnable", "winnable"];
const CARDS = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SUITS_RULES = ["four", "one", "two", "alternating"];
const UNSEEN = 62;
/** Ends a pile, and in a move deals the reserve. */
const NO_CARD = 63;
const NO_MOVE = -1;
const [CARD_BITS, COLUMN_BITS] = [6, 4];
const SEED = 0;

/** With the cards left out that are still unseen in `seenIn`, if that is given. @type {(position: Position, seenIn: Position | null) => number[]} */
function pack({ rules, columns, faceDown, reserve }, seenIn) {
  /** @type {(cards: string[], unseen: number) => number[]} */
  const pile = (cards, unseen) => [
    ...cards.map((card, row) => (row < unseen ? UNSEEN : CARDS.indexOf(card))),
    NO_CARD,
  ];
  const piles = columns.flatMap((cards, column) => pile(cards, seenIn?.faceDown[column] ?? 0));
  const { space, suits } = RULE_SETS[rules];
  const faceUp = RULE_SETS[rules].reserve === "face-up";
  const header = [columns.length, +faceUp, +(space === "any-card"), SUITS_RULES.indexOf(suits)];
  const undealt = seenIn && canDeal(seenIn) ? reserve.length : 0;
  return [...header, ...faceDown, ...piles, ...pile(reserve, undealt)];
}

/** A move as one number, as `name_of` in kernel/fair/odds.py gives it. @type {(position: Position, move: string) => number} */
function nameOf(position, move) {
  if (move === DEAL) return NO_CARD;
  const { card, column } = routeOf(position, move);
  if (!hasSeveralTargets(position.rules)) {
    return CARDS.indexOf(card) + (position.columns[column].length ? 0 : column << CARD_BITS);
  }
  const source = position.columns.findIndex((cards) => cards.includes(card));
  return position.columns[source].indexOf(card) + ((column + (source << COLUMN_BITS)) << CARD_BITS);
}

/** @param {number[]} reply @param {Position} asked */
function readerOf(reply, asked) {
  let at = 0;
  const number = () => reply[at++];
  /** @type {<Item>(item: () => Item) => Item[]} */
  const counted = (item) => Array.from({ length: number() }, item);
  /** By its column and its depth there. The reserve follows the last column. @param {Position} position */
  const cardAt = ({ columns, reserve }) => [...columns, reserve][number()][number()];
  const several = hasSeveralTargets(asked.rules);
  return {
    number,
    /** A count, and that many items. */
    counted,
    move(position = asked) {
      if (several) {
        const [card, column] = [cardAt(position), number()];
        return card ? moveTo(position, card, column) : DEAL;
      }
      const [card, space] = [number(), number()];
      if (card === NO_CARD) return DEAL;
      return space ? `${CARDS[card]}-${space}` : CARDS[card];
    },
    link() {
      const kind = number();
      if (!several)
        return linkOf(
          kind,
          counted(() => CARDS[number()]),
        );
      return wholeKnot(
        asked,
        kind,
        Array.from({ length: number() / 2 }, () => cardAt(asked)),
      );
    },
    /** Items, to the end of the reply. @type {<Item>(item: () => Item) => Item[]} */
    rest(item) {
      const items = [];
      while (at < reply.length) items.push(item());
      return items;
    },
  };
}

/** Throws a Problem unless it wins. @type {(read: ReturnType<typeof readerOf>, position: Position) => string[]} */
function winningLine(read, position) {
  /** @type {Position | null} */
  let now = position;
  const line = read.rest(() => {
    const move = read.move(now ?? position);
    now &&= applyMove(now, move);
    return move;
  });
  if (!now || statusOf(now) !== "won") throw new Problem("excuse-wrong-line");
  return line;
}

/**
 * @param {Pick<import("./queue.js").Thread, "call">} thread
 * @param {AbortSignal} [signal] Drops the call in hand, and refuses all later ones.
 */
export function createKernel(thread, signal) {
  /** @type {(name: string, argument: number, position: Position, peeking: boolean, more?: number[]) => Promise<ReturnType<typeof readerOf>>} */
  const call = async (name, argument, position, peeking, more = []) => {
    const request = [argument, ...pack(position, peeking ? null : position), ...more];
    return readerOf([...(await thread.call(name, request, signal))], position);
  };

  return {
    /** @param {Position} position @param {number} maxNodes */
    async solve(position, maxNodes) {
      const read = await call("solve", maxNodes, position, true);
      const [verdict, nodes] = [VERDICTS[read.number()], read.number()];
      const moves = verdict === "winnable" ? winningLine(read, position) : [];
      return { verdict, nodes, moves, knot: read.rest(read.link) };
    },

    /** The move that looks best with no search. @param {Position} position */
    favourite: async (position) => (await call("favourite", 0, position, false)).move(),

    /** The fair player's move. @param {Position} position */
    choose: async (position, seed = SEED) => (await call("choose", seed, position, false)).move(),

    /**
     * The fair player's chance before a move and after it, and a better move if that one is a mistake.
     * @param {Position} position
     * @param {string | null} move
     * @param {Position | null} start Where the game began, if that is known to be winnable.
     */
    async weigh(position, move, start) {
      const name = move ? nameOf(position, move) : NO_MOVE;
      const read = await call("weigh", name, position, false, start ? pack(start, position) : [0]);
      const [best, played] = [read.number(), read.number()];
      return { best, played, better: read.rest(read.move).at(0) ?? null };
    },

    /** How many of so many games the random player wins. @param {Position} position @param {number} games */
    randomWins: async (position, games) =>
      (await call("random_wins", games, position, true)).number(),

    /** The fewest shifts to each order of the columns, nearest first. @param {Position} position */
    async shiftRoutes(position) {
      const read = await call("shift_routes", 0, position, true);
      return read.rest(() => read.counted(read.move));
    },
  };
}
