/** The chance of winning through a game, with the player's mistakes set apart from what the cards did. */

import { picture } from "../../ui/dom.js";

/**
 * One picture for each kind of line, to be laid over one another.
 * @param {import("../../coach/odds.js").Odds[]} odds Of the first moves, or of all.
 * @param {number[]} chances At the start and after each move, as far as they are known.
 * @param {number} length Of the whole game.
 */
export function drawGraph(odds, chances, length) {
  /** @type {(played: number, chance: number) => string} */
  const point = (played, chance) => `${played} ${(1 - chance).toFixed(3)}`;
  const shapes = { chance: `M0 1`, cards: "", mistakes: "" };
  for (const [at, chance] of chances.entries()) {
    const { best, played, mistake, shows } = odds[at - 1] ?? {};
    if (shows) shapes.chance += `L${point(at, played)}`;
    if (shows) shapes.cards += `M${point(at, played)}L${point(at, chance)}`;
    if (mistake) shapes.mistakes += `M${point(at - 1, best)}L${point(at, played)}`;
    shapes.chance += `L${point(at, chance)}`;
  }
  shapes.chance += "V1";
  return Object.entries(shapes).map(([name, shape]) => {
    const layer = picture(name, `0 0 ${length} 1`, shape);
    layer.setAttribute("preserveAspectRatio", "none");
    return layer;
  });
}
