/** The chance of winning through a game, with the player's mistakes set apart from what the cards did. */

import { h, picture } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { chanceAt } from "./remarks.js";

/** In percent. A game of small chances would otherwise be a flat line. */
const SCALES = [1, 5, 20, 50, 100];

/** One picture for each kind of line, to be laid over one another, and the scale. @param {import("./game-odds.js").Story} story */
export function drawGraph(story) {
  const { odds } = story;
  const peak = 100 * Math.max(story.chance, ...odds.map(({ best }) => best));
  const top = (peak && SCALES.find((percent) => percent >= peak)) || 100;
  /** @type {(played: number, chance: number) => string} */
  const point = (played, chance) => `${played} ${(1 - (100 * chance) / top).toFixed(3)}`;
  const shapes = { chance: `M0 1L${point(0, chanceAt(story, 0))}`, cards: "", mistakes: "" };
  for (const [at, { best, played, mistake, shows }] of odds.entries()) {
    const [moved, shown] = [played, chanceAt(story, at + 1)].map((each) => point(at + 1, each));
    shapes.chance += `L${moved}L${shown}`;
    if (shows) shapes.cards += `M${moved}L${shown}`;
    if (mistake) shapes.mistakes += `M${point(at, best)}L${moved}`;
  }
  shapes.chance += "V1";
  const layers = Object.entries(shapes).map(([name, shape]) => {
    const layer = picture(name, `0 0 ${odds.length} 1`, shape);
    layer.setAttribute("preserveAspectRatio", "none");
    return layer;
  });
  const ends = [top, 0].map((percent) => h("span", {}, t("skill.percent", { percent })));
  return {
    graph: h("div", { class: "graph" }, ...layers),
    scale: h("div", { class: "scale", "aria-hidden": "true" }, ...ends),
  };
}
