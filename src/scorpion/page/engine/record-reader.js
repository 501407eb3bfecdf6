/**
 * Reads a record as it is saved, a link or a deal number. People type looser forms, which are for
 * the server: a test holds this reader to giving the server's game or none.
 */

import { DECK, RANKS, suitsOf } from "./cards.js";
import { readDealNumber } from "./deals.js";
import { createGame, startAt } from "./game.js";
import { readLink, readMoves } from "./links.js";
import { clipped, Problem } from "./message.js";
import { ruleSetNames } from "./phrases.js";
import { faceOf, fits, RULE_SETS } from "./rule-sets.js";
import { isKing, isPosition, reserveSize, settled } from "./rules.js";

/** @import {GameData} from "./game.js" */

const OTHER_LABELS = ["scorpion", "rules", "deal", "moves"];

/** @param {string} label */
const isPileLabel = (label) => /^(reserve|[1-9]\d?)$/.test(label);

/**
 * Throws a Problem.
 * @param {string} text
 * @param {string} rules For a bare deal number.
 */
export function readGame(text, rules) {
  const words = text.match(/[^\t\r\n \xa0\u202f]+/g) ?? [];
  const word = words.length === 1 || isSharedWin(text) ? `${words.at(-1)}` : "";
  if (/^\d+$/.test(word)) return createGame({ deal: dealOf(word), rules });
  const isLink = !/[\s\p{Control}]/u.test(word) && /^https?:\/\/|[?&]deal=/i.test(word);
  return createGame(isLink ? fromLink(word) : fromFields(readFields(text)));
}

/** What Share copies: a line of words with no link in it, and then a link with a result. @param {string} text */
const isSharedWin = (text) =>
  text.length < 2000 && /^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(text.trim());

/** @param {string} text */
function dealOf(text) {
  const deal = readDealNumber(text);
  if (!deal) throw new Problem("problem-deal-number", { text: clipped(text) });
  return deal;
}

/** @type {(link: string) => Partial<GameData>} */
function fromLink(link) {
  if (/["<>[\]`]|^[^?]*=/.test(link)) throw new Problem("problem-link-other-text");
  const { deal, rules, moves } = readLink(link);
  if (!deal) throw new Problem("problem-link-no-deal");
  return { deal, rules: rules ?? "open", steps: moves };
}

/** Each label's words, in lower case. @param {string} text */
function readFields(text) {
  /** @type {Map<string, string[]>} */
  const fields = new Map();
  let label = "";
  for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
    const unread = () => new Problem("problem-line", { number: i + 1, text: clipped(line.trim()) });
    const typed = line.split("#")[0].replace(/[\xa0\u202f]/g, " ");
    // To the server some of these end a line, and so a remark.
    if (/[^\t -~]/.test(typed) || /[^\t -~\xa0-\u2027\u202a-\uffff]/.test(line)) throw unread();
    const parts = typed.toLowerCase().split(":");
    const words = parts.pop()?.match(/[^\s,]+/g) ?? [];
    if (parts.length) {
      label = parts.join(":").trim();
      if (!(OTHER_LABELS.includes(label) || isPileLabel(label)) || fields.has(label))
        throw unread();
      fields.set(label, words);
    } else if (label === "moves") for (const word of words) fields.get(label)?.push(word);
    else if (words.length) throw unread();
  }
  return fields;
}

/** @type {(fields: Map<string, string[]>) => Partial<GameData>} */
function fromFields(fields) {
  const [version = "1", rules, deal] = ["scorpion", "rules", "deal"].map((label) =>
    fields.get(label)?.join(" "),
  );
  if (version !== "1") throw new Problem("problem-version", { text: clipped(version) });
  const steps = readMoves(fields.get("moves") ?? []);
  if (deal === undefined) return { ...fromPiles(fields, rules), steps };
  if (![...fields.keys()].some(isPileLabel)) return { rules, deal: dealOf(deal), steps };
  throw new Problem("problem-deal-and-position");
}

/** @type {(fields: Map<string, string[]>, named?: string) => Partial<GameData>} */
function fromPiles(fields, named) {
  const labels = [...fields.keys()].filter(Number).sort((a, b) => Number(a) - Number(b));
  const [reserve, ...columns] = ["reserve", ...labels].map((label) =>
    readPile(fields.get(label) ?? []),
  );
  const faceDown = columns.map((pile) => pile.faceDown);
  const rules = named ?? (faceDown.some(Boolean) ? "classic" : "open");
  if (!Object.hasOwn(RULE_SETS, rules))
    throw new Problem("problem-rules", { names: ruleSetNames() });
  const ruleSet = RULE_SETS[rules];
  const count = ruleSet.faceDown.length;
  if (labels.length !== count || labels.at(-1) !== `${count}`) {
    throw new Problem("problem-columns", { columns: count });
  }
  if (faceDown.some(Boolean) && !ruleSet.faceDown.some(Boolean)) {
    throw new Problem("problem-no-face-down", { rules });
  }
  const dealt = ruleSet.reserve === "dealt";
  if (reserve.faceDown && !dealt) throw new Problem("problem-reserve-face-up", { rules });
  const piles = { columns: columns.map(({ cards }) => cards), faceDown, reserve: reserve.cards };
  const position = laidOut({ rules, ...piles });
  if (isPosition(position)) return { rules, start: startAt(position) };
  throw new Problem("problem-reserve-size", {
    size: reserveSize(ruleSet),
    reserve: ruleSet.reserve,
  });
}

/** @param {string[]} words */
function readPile(words) {
  let faceDown = 0;
  const cards = words.map((word, row) => {
    const [, bracketed] = /^<(.*)>$/.exec(word) ?? [];
    const card = (bracketed ?? word).toUpperCase().replace(/^10/, "T");
    if (!/^[A2-9TJQK][CDHS]$/.test(card))
      throw new Problem("problem-no-card", { text: clipped(word) });
    if (bracketed && faceDown++ < row) throw new Problem("problem-down-on-up", { code: card });
    return card;
  });
  return { cards, faceDown };
}

/**
 * The position that these piles of faces make. Whole runs that are absent have been collected.
 * Throws a Problem.
 * @param {Omit<import("./rules.js").Position, "runs">} piles
 */
export function laidOut({ rules, faceDown, ...faces }) {
  let left = DECK;
  /** @param {string} face */
  function take(face) {
    const alike = DECK.filter((card) => faceOf(rules, card) === face);
    const card = alike.find((card) => left.includes(card));
    if (!alike.length) throw new Problem("problem-card-foreign", { card: face });
    if (!card) {
      const id = alike.length > 1 ? "problem-card-too-often" : "problem-card-twice";
      throw new Problem(id, { card: face, copies: alike.length });
    }
    left = left.filter((other) => other !== card);
    return card;
  }
  const columns = faces.columns.map((cards) => cards.map(take));
  const reserve = faces.reserve.map(take);
  const runs = [];
  for (const king of left.filter(isKing)) {
    const run = [king];
    for (const last of run) run.push(...left.filter((card) => fits(rules, card, last)).slice(0, 1));
    if (run.length < RANKS.length) continue;
    runs.push(suitsOf(run));
    left = left.filter((card) => !run.includes(card));
  }
  if (left.length) throw new Problem("problem-card-missing", { card: faceOf(rules, left[0]) });
  return settled({ rules, columns, faceDown, reserve, runs });
}
