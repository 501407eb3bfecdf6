/** Cards, as the strings of a game record: "8H", "TS". */

export const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A run's cards from King to Ace. @param {string} suits That of all its cards, or that of each. */
export const runOf = (suits) => [...RANKS].reverse().map((rank, i) => rank + (suits[i] ?? suits));

/** What `runOf` takes to give these cards. @param {string[]} run */
export function suitsOf(run) {
  const suits = run.map((card) => card[1]);
  return new Set(suits).size === 1 ? suits[0] : suits.join("");
}

/** Every other rank changes colour, so that what was in order by suit is so by colours. @param {string} card */
export const alternated = ([rank, suit]) =>
  rank + (RANKS.indexOf(rank) % 2 ? "DCSH"["CDHS".indexOf(suit)] : suit);

export const DECK = [..."CDHS"].flatMap(runOf);

/** @param {string} card */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);

/** "10♥", with the selector that keeps phones from drawing an emoji. @param {string} card */
export const cardSign = (card) => `${rankLabel(card)}${SUIT_SIGNS[card[1]]}\ufe0e`;
