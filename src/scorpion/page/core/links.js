/** Reading and writing links. */

import { readDealNumber } from "./deals.js";
import { MAX_STEPS } from "./game.js";
import { DEAL, RULE_SETS } from "./rules.js";
import { ruleSetNames } from "./words.js";

/** @import {GameData} from "./game.js" */

export const DEAL_NUMBER_RULE = "a deal number is a whole number from 1 up, of at most 20 digits";

/** Whether a Scorpion server sent this page, rather than a static host. */
export const hasServer = () => document.documentElement.dataset.host === "server";

/** @param {string} text */
export const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** As HTML, JSON and Markdown escape it, or as a second question mark. */
const AMPERSAND = /&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi;
const SENTENCE_END = /[.,;:!?)}'*_’…。]+$/;
const HOLDS_GAME = /\b(deal|rules|moves)=/i;
/** Each field, and other names for it that must not pass for someone else's parameter. */
const FIELDS = { deal: /^deal$/i, rules: /^(rules?|mode|variant)$/i, moves: /^moves?$/i };

/** @type {(name: string, value: string) => string | undefined} */
function fieldOf(name, value) {
  const field = Object.entries(FIELDS).find(([, names]) => names.test(name))?.[0];
  const foreign = /^(mode|variant)$/i.test(name) && !Object.hasOwn(RULE_SETS, value.toLowerCase());
  return foreign ? undefined : field;
}

/** A link's parameters and its # part, with a mail's or a chat's harm undone. @param {string} link */
function partsOf(link) {
  const [, query = ""] = /^[^#?]*\?(.*)/s.exec(link) ?? [];
  const [search, ...fragment] = query.replace(AMPERSAND, "&").split("#");
  return { parameters: [...new URLSearchParams(search)], fragment: fragment.join("#") };
}

/** What a link asks for. Throws an Error that names the cause. @param {string} link */
export function readLink(link) {
  const { parameters, fragment } = partsOf(link.replace(SENTENCE_END, ""));
  if (HOLDS_GAME.test(fragment)) {
    throw new Error(`part of the game stands after a #, in ${quoted(fragment)}`);
  }
  /** @param {string} field */
  const valuesOf = (field) =>
    parameters.flatMap(([name, value]) => (fieldOf(name, value) === field && value ? [value] : []));
  const [dealText = null, rules = null] = ["deal", "rules"].map((field) => {
    const [value, other] = new Set(valuesOf(field).map((text) => text.toLowerCase()));
    if (other) throw new Error(`it has ${field}= twice, as ${quoted(value)} and ${quoted(other)}`);
    return value;
  });
  const deal = dealText && readDealNumber(dealText);
  const words = valuesOf("moves")
    .join()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (rules && !Object.hasOwn(RULE_SETS, rules)) {
    throw new Error(`the rules are ${ruleSetNames()}, not ${quoted(rules)}`);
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
    if (/^[A2-9TJQK][CDHS](-[1-9]\d?)?$/.test(move)) return move;
    throw new Error(`move ${i + 1}, ${quoted(word)}, is not a move`);
  });
}

/** @type {(base: string, game: GameData, moves: string[]) => string} */
export function withGame(base, { deal, rules }, moves) {
  const url = new URL(base);
  const { parameters, fragment } = partsOf(base);
  const fields = { deal, rules: deal && rules !== "open" ? rules : "", moves: moves.join() };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const others = parameters.filter(([name, value]) => !fieldOf(name, value));
  // An escaped ampersand can look like the start of a # part.
  if (url.search) url.hash = HOLDS_GAME.test(fragment) ? "" : fragment;
  url.search = String(new URLSearchParams([...others, ...given]));
  url.search = url.search.replaceAll("%2C", ",");
  return url.href;
}
