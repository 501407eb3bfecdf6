/** What the player can ask of the coach, for the menu and the bars. */

import { loadLater, whenLoaded } from "../../ui/later.js";

const autoplay = loadLater(() => import("./autoplay.js"));
const review = loadLater(() => import("./review.js"));
const verdict = loadLater(() => import("./verdict.js"));

/** @type {Record<"canIWin" | "showMe" | "review" | "rewind", import("../../ui/dom.js").Command>} */
export const COACH = {
  canIWin: {
    label: "Can I still win?",
    icon: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",
    run: whenLoaded(verdict, ({ giveVerdict }) => giveVerdict()),
  },
  showMe: {
    label: "Show me",
    icon: "M8 5v14l11-7z",
    run: whenLoaded(autoplay, ({ showMe }) => showMe()),
  },
  review: {
    label: "Review",
    icon: "M3 7h8v10h10M7 4v6M16 14v6",
    run: whenLoaded(review, ({ openReview }) => openReview()),
  },
  rewind: {
    label: "Rewind",
    icon: "M11 6v12l-8-6zM21 6v12l-8-6z",
    run: whenLoaded(review, ({ rewind }) => rewind()),
  },
};
