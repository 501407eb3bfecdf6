/** Reading and writing links. */

import { readDealNumber } from "./deals.js";
import { MAX_STEPS } from "./game.js";
import { DEAL, RULE_SETS } from "./rules.js";
import { attempt } from "./storage.js";

/** @import {GameData} from "./game.js" */

export const DEAL_NUMBER_RULE = "a deal number is a whole number from 1 up, of at most 20 digits";

/** Whether a Scorpion server sent this page, rather than a static host. */
export const hasServer = () => document.documentElement.dataset.host === "server";

/** The page that frames this one may ask for shared links to point at itself. */
const ownerPage = () =>
  attempt(() => {
    const url = new URL(new URLSearchParams(location.search).get("share") ?? "");
    return window.parent !== window && /^https?:$/.test(url.protocol) ? url.href : undefined;
  });

/** @param {string} text */
export const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** What a query string asks for. Throws an Error that names the cause. @param {string} search */
export function readLink(search) {
  const query = new URLSearchParams(search);
  const rules = query.get("rules")?.toLowerCase() || null;
  const dealText = query.get("deal") || null;
  const deal = dealText && readDealNumber(dealText);
  const words = (query.get("moves") ?? "").split(/[\s,]+/).filter(Boolean);
  if (rules && !Object.hasOwn(RULE_SETS, rules)) {
    throw new Error(`the rules are open or classic, not ${quoted(rules)}`);
  }
  if (dealText && !deal) throw new Error(`${DEAL_NUMBER_RULE}, not ${quoted(dealText)}`);
  if (words.length && !deal) throw new Error("it has moves but no deal number");
  return { deal, rules, moves: readMoves(words) };
}

/** Throws an Error that names the cause. @param {string[]} words */
export function readMoves(words) {
  if (words.length > MAX_STEPS) throw new Error(`it has more than ${MAX_STEPS} moves`);
  return words.map((word, i) => {
    if (word.toLowerCase() === DEAL) return DEAL;
    const move = word.toUpperCase().replace(/^10/, "T");
    if (/^[A2-9TJQK][CDHS](-[1-7])?$/.test(move)) return move;
    throw new Error(`move ${i + 1}, ${quoted(word)}, is not a move`);
  });
}

/** @type {(base: string, game: GameData, moves: string[]) => string} */
export function withGame(base, { deal, rules }, moves) {
  const url = new URL(base);
  const fields = { deal, rules: deal && rules !== "open" ? rules : "", moves: moves.join() };
  for (const [name, value] of Object.entries(fields)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.search = url.search.replaceAll("%2C", ",");
  return url.href;
}

/** A link for someone else. @type {(game: GameData, moves?: string[]) => string} */
export function shareLink(game, moves = []) {
  return withGame(ownerPage() ?? location.origin + location.pathname, game, moves);
}
