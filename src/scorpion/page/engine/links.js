/** Reading and writing links. */

import { attempt } from "./attempt.js";
import { readDealNumber } from "./deals.js";
import { MAX_STEPS } from "./game.js";
import { clipped, Problem } from "./message.js";
import { isDate } from "./notes.js";
import { ruleSetNames } from "./phrases.js";
import { RULE_SETS } from "./rule-sets.js";
import { DEAL } from "./rules.js";

/** @import {GameData} from "./game.js" */

/** Whether a Scorpion server sent this page, rather than a static host. */
export const hasServer = () => document.documentElement.dataset.host === "server";

/** Whether this page is the whole game in one file. */
export const isOneFile = () => document.documentElement.dataset.host === "file";

/** Whether others could follow a link to this page, as they could not to a file on a disk. */
export const canLink = () => /^https?:$/.test(location.protocol);

/** As HTML, JSON and Markdown escape it, or as a second question mark. */
const AMPERSAND = /&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi;
const SENTENCE_END = /[.,;:!?)}'*_’…。]+$/;
const HOLDS_GAME = /\b(deal|rules|moves)=/i;
/** Each field, and other names for it that must not pass for someone else's parameter. */
const FIELDS = {
  deal: /^deal$/i,
  rules: /^(rules?|mode|variant)$/i,
  moves: /^moves?$/i,
  daily: /^daily$/i,
  beat: /^beat$/i,
};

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

/** What a link asks for. Throws a Problem. @param {string} link */
export function readLink(link) {
  const { parameters, fragment } = partsOf(link.replace(SENTENCE_END, ""));
  if (HOLDS_GAME.test(fragment)) {
    throw new Problem("problem-link-fragment", { text: clipped(fragment) });
  }
  /** @param {string} field */
  const valuesOf = (field) =>
    parameters.flatMap(([name, value]) => (fieldOf(name, value) === field && value ? [value] : []));
  const [dealText = null, rules = null] = ["deal", "rules"].map((field) => {
    const [value, other] = new Set(valuesOf(field).map((text) => text.toLowerCase()));
    if (other)
      throw new Problem("problem-link-twice", {
        field,
        text: clipped(value),
        other: clipped(other),
      });
    return value;
  });
  const deal = dealText && readDealNumber(dealText);
  const words = valuesOf("moves")
    .join()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (rules && !Object.hasOwn(RULE_SETS, rules)) {
    throw new Problem("problem-link-rules", { names: ruleSetNames(), text: clipped(rules) });
  }
  if (dealText && !deal) throw new Problem("problem-deal-number", { text: clipped(dealText) });
  if (words.length && !deal) throw new Problem("problem-link-only-moves");
  const [beat, daily] = [valuesOf("beat").at(0), valuesOf("daily").find(isDate)];
  return { deal, rules, moves: readMoves(words), beat, daily };
}

/** Throws a Problem. @param {string[]} words */
export function readMoves(words) {
  if (words.length > MAX_STEPS)
    throw new Problem("problem-too-many-moves", { most: `${MAX_STEPS}` });
  return words.map((word, i) => {
    if (word.toLowerCase() === DEAL) return DEAL;
    const move = word.toUpperCase().replace(/^10/, "T");
    if (/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(move)) return move;
    throw new Problem("problem-no-move", { number: i + 1, text: clipped(word) });
  });
}

/** @type {(base: string, game: GameData, more?: Record<string, string | undefined>) => string} */
export function withGame(base, { deal, rules }, more) {
  const url = new URL(base);
  const { parameters, fragment } = partsOf(base);
  const fields = { deal, rules: deal && rules !== "open" ? rules : "", ...more };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const others = parameters.filter(([name, value]) => !fieldOf(name, value));
  // An escaped ampersand can look like the start of a # part.
  if (url.search) url.hash = HOLDS_GAME.test(fragment) ? "" : fragment;
  url.search = String(new URLSearchParams([...others, ...given]));
  url.search = url.search.replaceAll("%2C", ",");
  return url.href;
}

/** The page that frames this one may ask for shared links to point at itself. */
const ownerPage = () =>
  attempt(() => {
    const url = new URL(new URLSearchParams(location.search).get("share") ?? "");
    return window.parent !== window && /^https?:$/.test(url.protocol) ? url.href : undefined;
  });

/** A link for someone else. @type {(game: GameData, moves?: string[], beat?: string) => string} */
export function shareLink(game, moves = [], beat = undefined) {
  const more = { moves: moves.join(), daily: moves.length ? "" : game.notes.daily, beat };
  return withGame(ownerPage() ?? location.origin + location.pathname, game, more);
}
