/** @template Item @param {Item[]} items @returns {Item | undefined} */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Only all is 100, and only none is 0. @param {number} share */
export const percentOf = (share) =>
  share % 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;

/** In percent, to two figures, so that small chances differ. Only a sure win is 100. @param {number} chance */
export const chanceOf = (chance) =>
  chance === 1 ? 100 : Math.min(99, Number((100 * chance).toPrecision(2)));
