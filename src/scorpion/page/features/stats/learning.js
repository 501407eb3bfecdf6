/** The Statistics page for puzzles. */

import { createLearning } from "../../store/learning.js";
import { figure, h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @param {import("../../app.js").App} app */
export function learningSheet({ storage }) {
  const learning = createLearning(storage);
  const tries = learning.tries();
  const tiles = [
    figure(t("learning.solved"), `${tries.filter(({ solved }) => solved).length}`),
    figure(t("learning.first-go"), `${tries.filter(({ clean }) => clean).length}`),
    figure(t("learning.mistakes"), `${learning.mistakes().length}`),
  ];
  return [h("dl", { class: "tiles" }, ...tiles), h("small", {}, t("learning.note"))];
}
