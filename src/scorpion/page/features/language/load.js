/** Finds the reader's language and fetches its words, before the page says anything. */

import { attempt } from "../../engine/attempt.js";
import { isOneFile } from "../../engine/links.js";
import { downloadOnce } from "../../store/downloads.js";
import { speak, speakPseudoLanguage, t } from "../../ui/words.js";

const PSEUDO_LANGUAGE = "en-XA";
const PATIENCE_MS = 8000;

/** Each language's own name, and the address of its words. @type {Record<string, {name: string, file?: string}>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** "pt" for "pt-BR". @param {unknown} tag */
const codeOf = (tag) => `${tag}`.toLowerCase().split(/[-_]/)[0];

/**
 * The service worker keeps no language, so that a visit fetches only one. This keeps the one in
 * use, and with no network even that of an earlier release will do.
 * @param {string} code
 * @returns {Promise<string | undefined>}
 */
export async function wordsIn(code) {
  const { file } = LANGUAGES[code];
  if (!file) return "";
  if (isOneFile()) return (await fetch(file)).text();
  const cache = await attempt(() => caches.open("scorpion words"))?.catch(() => undefined);
  const key = `locales/${code}.ftl`;
  const kept = await cache?.match(key);
  if (kept?.headers.get("content-location") === file) return kept.text();
  const download = downloadOnce(file, PATIENCE_MS, (response) => response.text());
  const source = await download().catch(() => "");
  if (!/^language-name /m.test(source)) return kept?.text();
  await cache
    ?.put(key, new Response(source, { headers: { "content-location": file } }))
    .catch(() => {});
  return source;
}

/** Gives the language that was wanted, if it could not be had. @param {unknown} chosen The player's setting. */
export async function loadLanguage(chosen) {
  const root = document.documentElement;
  const asked = new URLSearchParams(location.search).get("lang");
  const wishes = [asked, chosen, root.dataset.firstLanguage, ...navigator.languages].map(codeOf);
  const wish = wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const source = await wordsIn(wish);
  const code = source ? wish : "en";
  // The reader's region still decides the look of a date. Digits are those of the cards, and months those of the daily deals.
  const region = navigator.languages.find((tag) => codeOf(tag) === code) ?? code;
  const fixed = { numberingSystem: "latn", calendar: "gregory" };
  speak(attempt(() => `${new Intl.Locale(region, fixed)}`) ?? code, source ?? "");
  if (asked === PSEUDO_LANGUAGE) speakPseudoLanguage(navigator.language);
  root.lang = code;
  root.dir = t("language-direction") === "rtl" ? "rtl" : "ltr";
  return source === undefined ? wish : undefined;
}
