/** @template Item @param {Item[]} items @returns {Item | undefined} */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Only all is 100, and only none is 0. @param {number} share */
export const percentOf = (share) =>
  share % 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;
