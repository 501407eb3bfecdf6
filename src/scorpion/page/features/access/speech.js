/** Announces each change of the game. It tells only what shows. */

import { cardArgument } from "../../engine/phrases.js";
import { faceOf, hasSeveralTargets } from "../../engine/rule-sets.js";
import { blockOf, DEAL, isFaceUp, locate, routeOf } from "../../engine/rules.js";
import { opensGame } from "../../store/events.js";
import { byId, h } from "../../ui/dom.js";
import { gameArguments, rulesTitle } from "../../ui/names.js";
import { cardName, sentences, t } from "../../ui/words.js";

/**
 * @import {Change} from "../../store/events.js"
 * @import {Position} from "../../engine/rules.js"
 */

/** A move also moves the focus, which would cut short a line spoken at once. */
const DELAY_MS = 150;
const LINES_KEPT = 3;

/** Tells a screen reader what the eye can see for itself. @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > LINES_KEPT) log.children[0].remove();
}

/** In a column, or else in the reserve. @type {(position: Position, column?: number) => string} */
function tellWhatIsLeft({ rules, columns, reserve }, column) {
  if (column === undefined) {
    return t(reserve.length ? "said-reserve-holds" : "refusal-reserve-spent", {
      names: reserve.map((card) => cardName(card)),
    });
  }
  const card = columns[column].at(-1);
  return t(card ? "said-column-ends" : "said-column-empty", {
    column: column + 1,
    card: card && faceOf(rules, card),
  });
}

/** @type {(move: string, before: Position, after: Position) => string} */
function tellMove(move, before, after) {
  const { rules, reserve, columns } = before;
  const names = reserve.map((card) => cardName(faceOf(rules, card)));
  if (move === DEAL) return t("said-dealt", { names, last: reserve.length });
  const { card, column } = routeOf(before, move);
  if (!isFaceUp(before, card)) return t("said-restarted");
  const target = columns[column].at(-1);
  const went = t(target ? "said-onto" : "said-to-space", {
    card: cardArgument(before, card),
    target: target && faceOf(rules, target),
    cards: blockOf(before, card).length - 1,
    column: column + 1,
  });
  return sentences(went, tellWhatIsLeft(after, locate(before, card)?.column));
}

/** @type {(step: string, after: Position) => string} */
function tellUndo(step, after) {
  const { card } = routeOf(after, step);
  const place = locate(after, card);
  if (place) return t("said-undone", { card: faceOf(after.rules, card), column: place.column + 1 });
  if (isFaceUp(after, card)) return t("said-undone.spare", { card });
  return t(step === DEAL ? "said-undone.reserve" : "said-undone.restart");
}

/** @type {(change: Change, game: import("../../engine/game.js").Game) => string} */
function tellChange(change, { deal, rules, cursor }) {
  const { kind, step, before, after, flipped, collected } = change;
  if (opensGame(change)) {
    return t(cursor ? "said-resumed" : "said-opened", {
      ...gameArguments(deal),
      rules: rulesTitle(rules),
    });
  }
  if (kind === "aside") return change.fresh ? t("said-aside") : "";
  if (["back", "caught-up", "returned", "jumped"].includes(kind)) return t(`said-${kind}`);
  if (kind === "undone") return tellUndo(step ?? "", after);
  return sentences(
    step ? tellMove(step, before, after) : t("said-finished"),
    ...flipped.map((card) => t("said-turned-up", { card: faceOf(rules, card) })),
    ...collected.map((run) =>
      t(hasSeveralTargets(rules) ? "said-collected.any" : "said-collected", {
        suit: run,
        run: after.runs.indexOf(run) + 1,
      }),
    ),
    after.runs.length === 4 ? t("said-won") : "",
  );
}

/** @param {import("../../app.js").App} app */
export function installSpeech({ events, session: { state } }) {
  events.on("change", (change) => {
    const game = { ...state.game };
    setTimeout(() => announce(tellChange(change, game)), DELAY_MS);
  });
}
