/** Going to a card by typing its rank and then its suit. */

import { DECK, RANKS, rankLabel, SUIT_SIGNS } from "../../engine/cards.js";
import { cardsShowing } from "../../engine/rules.js";
import { sentences, t } from "../../ui/words.js";
import { whereAre, whereIs } from "./reading.js";

/** @param {import("../../app.js").App} app @param {import("./cursor.js").Cursor} cursor */
export function createTyping({ events, session: { state }, messages: { say } }, cursor) {
  /** The rank of a card whose suit is still to be typed. */
  let rank = "";
  let missed = false;
  events.on("change", () => {
    rank = "";
  });

  return {
    /** Says whether the key was part of a card. @param {string} key */
    type(key) {
      const begun = rank;
      const face = DECK.find((one) => one === begun + key);
      // Typing it again goes to the next that looks the same.
      const alike = face ? cardsShowing(state.position, face) : [];
      const card = alike[(alike.indexOf(cursor.place.card) + 1) % alike.length];
      rank = key === "1" || (key === "0" && begun === "T") ? "T" : RANKS.includes(key) ? key : "";
      if (rank) say(t("typed-rank", { rank: rankLabel(rank) }));
      else if (card) {
        cursor.focusOn(card);
        say(
          sentences(
            whereIs(state.position, card),
            alike.length > 1
              ? t("typed-one-of", { number: alike.indexOf(card) + 1, total: alike.length })
              : "",
          ),
        );
      } else if (face) say(whereAre(state.position, face));
      else if (begun) say(t("typed-no-card"));
      else if (key in SUIT_SIGNS) say(t("typed-suit-first"));
      missed = Boolean(rank || begun) && !card;
      return Boolean(rank || begun);
    },

    /** Says whether what was typed named no card that shows: Enter must not move the one before it. */
    end() {
      if (rank) say();
      const hadMissed = missed;
      [rank, missed] = ["", false];
      return hadMissed;
    },
  };
}
