/**
 * Reads a record as it is saved, a link or a deal number. People type looser forms, which are for
 * the server: a test holds this reader to giving the server's game or none.
 */

import { readDealNumber } from "./deals.js";
import { createGame } from "./game.js";
import { DEAL_NUMBER_RULE, quoted, readLink, readMoves } from "./links.js";
import { isPosition, settled } from "./rules.js";

/** @import {GameData} from "./game.js" */

const COLUMN_LABELS = [..."1234567"];
const PILE_LABELS = ["reserve", ...COLUMN_LABELS];
const LABELS = ["scorpion", "rules", "deal", "moves", ...PILE_LABELS];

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
      if (!LABELS.includes(label) || fields.has(label)) throw unread();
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
  if (deal !== undefined) {
    if (!PILE_LABELS.some((label) => fields.has(label)))
      return { rules, deal: dealOf(deal), steps };
    throw new Error("a record starts from a deal or a position, not both");
  }
  if (!COLUMN_LABELS.every((label) => fields.has(label))) {
    throw new Error("a record needs a deal: line, or the columns 1: to 7:");
  }
  const [reserve, ...columns] = PILE_LABELS.map((label) => readPile(fields.get(label) ?? []));
  const hidden = columns.map(({ faceDown }) => faceDown);
  const hasFaceDown = hidden.some(Boolean);
  if (hasFaceDown && rules === "open") throw new Error("open rules have no face-down cards");
  const start = startFrom(
    columns.map(({ cards }) => cards),
    hidden,
    reserve.cards,
  );
  if (!isPosition(start)) {
    throw new Error("a position needs each card once, and a reserve of three cards or none");
  }
  return { rules: rules ?? (hasFaceDown ? "classic" : "open"), start, steps };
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
 * The position that these piles make. A suit that is wholly absent has been collected.
 * @type {(columns: string[][], hidden: number[], reserve: string[]) => import("./rules.js").Position}
 */
export function startFrom(columns, hidden, reserve) {
  const inPlay = new Set([...columns.flat(), ...reserve].map((card) => card[1]));
  const runs = [..."CDHS"].filter((suit) => !inPlay.has(suit));
  return settled({ columns, hidden, reserve, runs });
}
