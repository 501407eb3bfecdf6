/** Deal numbers: the shuffles that give PySolFC's boards. */

import { RANKS } from "./cards.js";

const FIRST_TWISTER_DEAL = 32000n;

/**
 * The number without leading zeros, or null if it is not from 1 to 10^20 - 1.
 * @param {string} text
 */
export function readDealNumber(text) {
  return /^0*([1-9]\d{0,19})$/.exec(text.trim())?.[1] ?? null;
}

/**
 * The 52 cards in the order they are dealt.
 * @param {string} deal
 */
export function shuffledDeck(deal) {
  const seed = BigInt(deal);
  const small = seed < FIRST_TWISTER_DEAL;
  const deck = small
    ? [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))
    : [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const below = small ? congruential(Number(seed)) : mersenneTwister(seed);
  for (let i = 51; i > 0; i--) {
    const j = below(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck.reverse();
}

/** @param {number} x */
function congruential(x) {
  return (/** @type {number} */ limit) => {
    x = (Math.imul(x, 214013) + 2531011) >>> 0;
    return ((x >>> 16) & 0x7fff) % limit;
  };
}

/**
 * MT19937, seeded and read as Python's `random.Random(seed).random()` does.
 * @param {bigint} seed
 */
function mersenneTwister(seed) {
  const size = 624;
  const key = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));

  const words = new Uint32Array(size);
  /** @type {(i: number, factor: number) => number} */
  const spread = (i, factor) => Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), factor);
  words[0] = 19650218;
  for (let i = 1; i < size; i++) words[i] = spread(i, 1812433253) + i;
  for (let step = 0, i = 1; step < 2 * size - 1; step++) {
    const j = step % key.length;
    if (step < size) words[i] = (words[i] ^ spread(i, 1664525)) + key[j] + j;
    else words[i] = (words[i] ^ spread(i, 1566083941)) - i;
    if (++i === size) {
      words[0] = words[size - 1];
      i = 1;
    }
  }
  words[0] = 0x80000000;

  let at = 0;
  const nextWord = () => {
    const following = (at + 1) % size;
    const mixed = (words[at] & 0x80000000) | (words[following] & 0x7fffffff);
    words[at] = words[(at + 397) % size] ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    let word = words[at];
    at = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
  return (/** @type {number} */ limit) =>
    Math.floor((((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53) * limit);
}
