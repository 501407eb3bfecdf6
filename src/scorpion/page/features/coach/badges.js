/** Each move's chance of winning, on its card. */

import { chanceOf } from "../../engine/chance.js";
import { DEAL, routeOf } from "../../engine/rules.js";
import { byId, h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../coach/odds.js").MoveChance & {kind?: "best" | "played" | "idle"}} Badge */

/** What is drawn stays until the game changes. @param {Pick<import("../../app.js").App, "events" | "session" | "board">} app */
export function createBadges({ events, session: { state }, board }) {
  const layer = h("div", { id: "chances", "aria-hidden": "true", dir: "ltr" });
  /** By the cards that they lie on. @type {Map<string, Badge[]>} */
  let shown = new Map();

  /** A card's moves share a badge, unless they differ. Each then has its column. @type {(card: string, badges: Badge[]) => HTMLElement} */
  function drawOn(card, badges) {
    const { x = 0, y = 0, width = 0, height = 0 } = board.boxOf(card) ?? {};
    const differ = badges.some(({ chance }) => chanceOf(chance) !== chanceOf(badges[0].chance));
    const figures = (differ ? badges : badges.slice(0, 1)).map(({ move, chance, kind = "" }) =>
      h(
        "b",
        { class: kind },
        differ ? h("i", {}, `${routeOf(state.position, move).column + 1}`) : "",
        t("skill.percent", { percent: chanceOf(chance) }),
      ),
    );
    // At the corner, which leaves the rank in sight.
    const element = h("div", {}, ...figures);
    element.style.cssText = `left: ${x + width}px; --foot: ${y + Math.min(height, width * 0.8)}px`;
    return element;
  }

  function redraw() {
    layer.replaceChildren(...[...shown].map(([card, badges]) => drawOn(card, badges)));
    layer.style.bottom = `${byId("bars").offsetHeight}px`;
    if (shown.size) byId("stage").append(layer);
    else layer.remove();
  }

  /** @param {Badge[]} badges */
  function draw(badges) {
    const { position } = state;
    shown = new Map();
    for (const badge of badges) {
      const card = badge.move === DEAL ? position.reserve[0] : routeOf(position, badge.move).card;
      shown.set(card, [...(shown.get(card) ?? []), badge]);
    }
    if (badges.length) board.feature([...shown.keys()]);
    const played = [...shown].filter(([, on]) => on.some(({ kind }) => kind === "played"));
    board.mark(
      "data-played",
      played.map(([card]) => board.stripOf(card) ?? board.reserveElement),
    );
    redraw();
  }

  events.on("drawn", () => shown.size && redraw());
  events.on("changing", () => shown.size && draw([]));
  return draw;
}
