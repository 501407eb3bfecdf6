/** The guide's place in the menu. */

import { loadLater, whenLoaded } from "../../ui/later.js";
import { addMenuEntry } from "../../ui/menu.js";

const panel = loadLater(() => import("./panel.js"));
export const openGuide = whenLoaded(panel, ({ showGuide }) => showGuide());

addMenuEntry({
  label: "Guide",
  icon: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
  order: 41,
  run: openGuide,
});
