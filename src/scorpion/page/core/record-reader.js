/**
 * Reads a record as it is saved, a link or a deal number. People type looser forms, which are for
 * the server: a test holds this reader to giving the server's game or none.
 */

import { readDealNumber } from "./deals.js";
import { createGame } from "./game.js";
import { DEAL_NUMBER_RULE, quoted, readLink, readMoves } from "./links.js";
import { isPosition, RULE_SETS, reserveSize, settled } from "./rules.js";
import { ruleSetNames } from "./words.js";

/** @import {GameData} from "./game.js" */

const OTHER_LABELS = ["scorpion", "rules", "deal", "moves"];

/** @param {string} label */
const isPileLabel = (label) => /^(reserve|[1-9]\d?)$/.test(label);

/**
 * Throws an Error that names the cause.
 * @param {string} text
 * @param {string} rules For a bare deal number.
 */
export function readGame(text, rules) {
  const words = text.match(/[^\t\r\n ]+/g);
  const word = words?.length === 1 ? words[0] : "";
  if (/^\d+$/.test(word)) return createGame({ deal: dealOf(word), rules });
  const isLink = !/[\s\p{Control}]/u.test(word) && /^https?:\/\/|[?&]deal=/i.test(word);
  return createGame(isLink ? fromLink(word) : fromFields(readFields(text)));
}

/** @param {string} text */
function dealOf(text) {
  const deal = readDealNumber(text);
  if (!deal) throw new Error(`${DEAL_NUMBER_RULE}, not ${quoted(text)}`);
  return deal;
}

/** @type {(link: string) => Partial<GameData>} */
function fromLink(link) {
  if (/["<>[\]`]|^[^?]*=/.test(link)) throw new Error("the link has other text in it");
  const { deal, rules, moves } = readLink(link);
  if (!deal) throw new Error("the link has no ?deal= in it");
  return { deal, rules: rules ?? "open", steps: moves };
}

/** Each label's words, in lower case. @param {string} text */
function readFields(text) {
  /** @type {Map<string, string[]>} */
  const fields = new Map();
  let label = "";
  for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
    const unread = () => new Error(`line ${i + 1}, ${quoted(line.trim())}, is not understood`);
    if (/[^\t -~]/.test(line)) throw unread();
    const parts = line.split("#")[0].toLowerCase().split(":");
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
  if (version !== "1") throw new Error(`the record is version ${quoted(version)}, not 1`);
  const steps = readMoves(fields.get("moves") ?? []);
  if (deal === undefined) return { ...fromPiles(fields, rules), steps };
  if (![...fields.keys()].some(isPileLabel)) return { rules, deal: dealOf(deal), steps };
  throw new Error("a record starts from a deal or a position, not both");
}

/** @type {(fields: Map<string, string[]>, named?: string) => Partial<GameData>} */
function fromPiles(fields, named) {
  const labels = [...fields.keys()].filter(Number).sort((a, b) => Number(a) - Number(b));
  const [reserve, ...columns] = ["reserve", ...labels].map((label) =>
    readPile(fields.get(label) ?? []),
  );
  const hidden = columns.map(({ faceDown }) => faceDown);
  const rules = named ?? (hidden.some(Boolean) ? "classic" : "open");
  if (!Object.hasOwn(RULE_SETS, rules)) throw new Error(`the rules must be ${ruleSetNames()}`);
  const ruleSet = RULE_SETS[rules];
  const count = ruleSet.hidden.length;
  if (labels.length !== count || labels.at(-1) !== `${count}`) {
    throw new Error(`a record needs a deal: line, or the columns 1: to ${count}:`);
  }
  if (hidden.some(Boolean) && !ruleSet.hidden.some(Boolean)) {
    throw new Error(`${rules} rules have no face-down cards`);
  }
  const dealt = ruleSet.reserve === "dealt";
  if (reserve.faceDown && !dealt) throw new Error(`${rules} rules have a face-up reserve`);
  const piles = { columns: columns.map(({ cards }) => cards), hidden, reserve: reserve.cards };
  const start = startFrom({ rules, ...piles });
  if (isPosition({ ...start, rules })) return { rules, start };
  const size = `${reserveSize(ruleSet)} cards or ${dealt ? "none" : "fewer"}`;
  throw new Error(`a position needs each card once, and a reserve of ${size}`);
}

/** @param {string[]} words */
function readPile(words) {
  let faceDown = 0;
  const cards = words.map((word, row) => {
    const [, bracketed] = /^<(.*)>$/.exec(word) ?? [];
    const card = (bracketed ?? word).toUpperCase().replace(/^10/, "T");
    if (!/^[A2-9TJQK][CDHS]$/.test(card)) throw new Error(`${quoted(word)} is not a card`);
    if (bracketed && faceDown++ < row) throw new Error(`face-down ${card} lies on a face-up card`);
    return card;
  });
  return { cards, faceDown };
}

/**
 * A game's start, which leaves the rules to the game. A suit that is wholly absent has been collected.
 * @param {Omit<import("./rules.js").Position, "runs">} piles
 */
export function startFrom(piles) {
  const inPlay = new Set([...piles.columns.flat(), ...piles.reserve].map((card) => card[1]));
  const runs = [..."CDHS"].filter((suit) => !inPlay.has(suit));
  const { rules: _, ...start } = settled({ ...piles, runs });
  return start;
}
