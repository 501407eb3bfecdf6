/** Why a move lost where cards have several targets. The twin of coach/turning.py. */

import { message } from "../engine/message.js";
import { cardArgument } from "../engine/phrases.js";
import { faceOf, fits } from "../engine/rule-sets.js";
import { DEAL, destinations, isKing, moveTo, routeOf } from "../engine/rules.js";
import { NO_SHORT_CAUSE } from "./causes.js";
import { onTopOf } from "./replay.js";
import { after } from "./shifts.js";

/**
 * @import {Position} from "../engine/rules.js"
 * @typedef {typeof NO_SHORT_CAUSE} Cause
 */

/**
 * Along each line, the move that was played loses until some other has been made.
 * @type {typeof import("./causes.js").findCause}
 */
export async function findTurningPoint(before, played, lines, isLost) {
  const [moved] = cardsOf(before, played);
  let vague;
  const walks = lines.map((line) => ({ position: before, line }));
  for (const { position, line } of walks) {
    const [card, target] = cardsOf(position, line[0]);
    if (card === moved) continue;
    const turn = after(position, line[0]);
    const again = moveOf(turn, moved);
    if (again && (await isLost(after(turn, again)))) {
      walks.push({ position: turn, line: line.slice(1) });
      continue;
    }
    const cause = harm(before, played, card, target);
    if (cause) return cause;
    vague ??= tooSoon(before, moved, card);
  }
  return vague ?? NO_SHORT_CAUSE;
}

/**
 * What the move played did, there and then, to a card that had to go to its target first.
 * @type {(before: Position, played: string, card: string, target?: string) => Cause | null}
 */
function harm(before, played, card, target) {
  if (card === DEAL) return null;
  const [next, [moved, taken]] = [after(before, played), cardsOf(before, played)];
  const dealt = played === DEAL;

  /** A sentence on what dealing did says already that a card was in the reserve. @param {string} other */
  const name = (other) =>
    dealt && before.reserve.includes(other)
      ? faceOf(before.rules, other)
      : cardArgument(before, other);
  /** @type {(kind: string, ids: string[], others?: Record<string, string>) => Cause} */
  function cause(kind, ids, others = {}) {
    const named = Object.fromEntries(Object.entries(others).map(([key, it]) => [key, name(it)]));
    const why = ids.map((id) =>
      message(id, { card: cardArgument(before, card), ...named, played: "yes" }),
    );
    return { kind, why, cards: [card, ...Object.values(others)] };
  }

  if (isKing(moved) && isKing(card)) {
    return cause("space", ["cause-gave-space", "cause-needed-space"], { other: moved });
  }
  if (taken && fits(before.rules, card, taken)) {
    return cause("target", ["cause-gave-target", "cause-needed-space"], {
      target: taken,
      other: moved,
    });
  }
  if (!target) {
    const hasSpace = (/** @type {Position} */ { columns }) => columns.some(({ length }) => !length);
    const fills = dealt && hasSpace(before) && !hasSpace(next);
    return fills ? cause("reserve", ["cause-reserve-fills", "cause-move-first"]) : null;
  }
  if (onTopOf(next, card).includes(target) && !onTopOf(before, card).includes(target)) {
    const [kind, id] = dealt ? ["reserve", "cause-reserve-topped"] : ["target", "cause-topped"];
    return cause(kind, [id, "cause-move-first"], { other: target });
  }
  const cover =
    dealt && before.reserve.find((_, column) => before.columns[column].at(-1) === target);
  if (!cover) return null;
  return cause("reserve", ["cause-reserve-covered", "cause-move-first"], { other: target, cover });
}

/** @type {(before: Position, moved: string, card: string) => Cause} */
function tooSoon(before, moved, card) {
  const early = message(moved === DEAL ? "cause-too-soon" : "cause-moved-too-soon", {
    played: "yes",
  });
  if (card === DEAL)
    return { kind: "reserve", why: [early, message("cause-deal-first")], cards: [] };
  const kind = moved === DEAL ? "reserve" : isKing(moved) ? "space" : "target";
  const first = message("cause-move-first", { card: cardArgument(before, card) });
  return { kind, why: [early, first], cards: [card] };
}

/** The card that moves, and the one that it lands on. @type {(position: Position, move: string) => [string, string | undefined]} */
function cardsOf(position, move) {
  const { card, column } = routeOf(position, move);
  return [card, position.columns[column]?.at(-1)];
}

/** Any will do, since the card can go on from there to its other places. @type {(position: Position, card: string) => string | null} */
function moveOf(position, card) {
  if (card === DEAL) return DEAL;
  const [column] = destinations(position, card);
  return column === undefined ? null : moveTo(position, card, column);
}
