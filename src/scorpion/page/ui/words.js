/** The last step of all that the page says: from a message's id and arguments to its words. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import english from "../../locales/en.ftl";
import { cardSign } from "../engine/cards.js";

/** @import {Arguments, Message} from "../engine/message.js" */

const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";

/** Longer and accented, which shows what would not fit and what is not in the file. @param {string} text */
const pseudo = (text) =>
  text.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/gi, (letter) => {
    const accented = ACCENTED[Number.parseInt(letter, 36) - 10];
    return letter < "a" ? accented.toUpperCase() : accented;
  });

/** @type {(locale: string, source: string, transform?: (text: string) => string) => FluentBundle} */
function bundleOf(locale, source, transform) {
  // Isolated, a card or a number keeps its own direction in a sentence that runs the other way.
  const useIsolating = /^language-direction *= *rtl/m.test(source);
  const sign = (/** @type {string} */ card) =>
    useIsolating ? `\u2066${cardSign(card)}\u2069` : cardSign(card);
  const bundle = new FluentBundle(locale, {
    useIsolating,
    transform,
    functions: {
      CARD([card], options) {
        const face = sign(`${card}`);
        const inCase =
          options.case && t("card-sign", { face, ...partsOf(`${card}`, options.case) });
        return withPlace(inCase || face, `${card}`);
      },
      NAME: ([card], options) => cardName(`${card}`, options.case),
    },
  });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

/** The language in use, and then English. */
const bundles = [bundleOf("en", english)];

/** Call it before any words are made. @type {(locale: string, source: string) => void} */
export const speak = (locale, source) => void bundles.unshift(bundleOf(locale, source));

/** @param {string} locale For dates and numbers. */
export const speakPseudoLanguage = (locale) => bundles.unshift(bundleOf(locale, english, pseudo));

/** For `Intl`. */
export const locale = () => bundles[0].locales[0];

/** @param {FluentBundle} bundle @param {string} id A message, or one of its attributes after a dot. */
function patternOf(bundle, id) {
  const [name, attribute] = id.split(".");
  const found = bundle.getMessage(name);
  return attribute ? found?.attributes[attribute] : found?.value;
}

/** @param {string} id */
export const hasWords = (id) => bundles.some((bundle) => patternOf(bundle, id));

/** @param {Arguments[string]} value @returns {string | number | undefined} */
function wordsOf(value) {
  if (typeof value !== "object") return value;
  if ("id" in value) return tell(value);
  const [items, type] = Array.isArray(value)
    ? [value, "conjunction"]
    : [value.anyOf, "disjunction"];
  const options = /** @type {Intl.ListFormatOptions} */ ({ type, style: "narrow" });
  const apart = (/** @type {unknown} */ item) =>
    document.dir === "rtl" ? `\u2068${item}\u2069` : `${item}`;
  return new Intl.ListFormat(locale(), options).format(items.map(wordsOf).map(apart));
}

/** A message that is missing or broken in the language in use is given in English. @type {(id: string, args?: Arguments) => string} */
export function t(id, args = {}) {
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, wordsOf(value)]),
  );
  /** @type {Error[]} */
  const errors = [];
  for (const bundle of bundles) {
    const [pattern, known] = [patternOf(bundle, id), errors.length];
    const text =
      pattern &&
      bundle.formatPattern(pattern, /** @type {Record<string, string>} */ (values), errors);
    if (text && errors.length === known) return text;
  }
  throw errors[0] ?? new RangeError(id);
}

/** @param {Message} message */
export const tell = ({ id, args }) => t(id, args);

/** Whole sentences, one after another. @param {string[]} parts */
export const sentences = (...parts) =>
  parts.filter(Boolean).join(/^(ja|zh)/.test(locale()) ? "" : " ");

/** Adds the column, if the card comes with one, as in "8H2" or "3H7.2". @type {(face: string, card: string) => string} */
function withPlace(face, card) {
  if (card.length <= 2) return face;
  const [column, nth] = card.slice(2).split(".").map(Number);
  return t(nth === undefined ? "card-in-column" : "card-in-column.nth", { face, column, nth });
}

/** A variant such as [8] matches only a number. @type {(card: string, grammaticalCase: unknown) => Arguments} */
const partsOf = ([rank, suit], grammaticalCase) => ({
  rank: Number(rank) || rank,
  suit,
  case: `${grammaticalCase}`,
});

/** "Queen of spades". @param {string} card @param {unknown} [grammaticalCase] For languages that have them. */
export const cardName = (card, grammaticalCase) =>
  withPlace(t("card-name", partsOf(card, grammaticalCase)), card);
