/** The setting for players who tap a card and then its place, and its offer to those who do. */

import { sentences, t } from "../../ui/words.js";

/** @param {Pick<import("../../app.js").App, "storage" | "messages" | "preferences">} app */
export function createTwoTaps({ storage, messages, preferences }) {
  const key = "two-taps";
  const wanted = preferences.addSwitch({ key, initial: false, group: "controls" });
  /** @param {boolean} value */
  function choose(value) {
    preferences.setting(key)?.set(value);
    messages.closeBar(key);
  }

  return {
    wanted,

    /** Says why a tap did nothing. The offer comes until it has been answered. @param {string} face */
    explain(face) {
      const said = t("one-tap", { card: face });
      if (storage.read(`setting:${key}`) !== undefined) return messages.say(said);
      const accept = { label: t("one-tap.accept"), primary: true, run: () => choose(true) };
      const options = { id: key, patience: 1, onDismiss: () => choose(false) };
      const waits = !messages.showBar(t("one-tap.offer"), [accept], options).offsetHeight;
      messages.say(sentences(said, waits ? t("one-tap.where") : ""));
    },
  };
}
