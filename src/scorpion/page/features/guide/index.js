/** The lesson and the guide: their places in the menu, and the offer to a newcomer. */

import { hidesCards, RULE_SETS } from "../../engine/rule-sets.js";
import { opensGame } from "../../store/events.js";
import { offers } from "../../store/settings.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { startLesson } from "./lesson.js";
import { showGuide } from "./panel.js";

/** @import {App} from "../../app.js" */

/**
 * The goal and the offer of the lesson, however a newcomer arrives.
 * Null for anyone who has played, or has answered it.
 * @param {App} app
 * @param {string} rules Those of the cards that it will stand under.
 * @param {() => void} [afterLesson]
 */
export function welcomeOffer(app, rules, afterLesson) {
  const { storage, results } = app;
  const key = "setting:welcomed";
  if (!offers("lesson") || storage.read(key) || results.ever().length) return null;
  const answer = () => storage.write(key, true);
  function run() {
    answer();
    startLesson(app, 0, afterLesson);
  }
  const text = t("welcome", { suits: RULE_SETS[rules].suits });
  return { text, answer, lesson: { label: t("welcome.lesson"), primary: true, run } };
}

/**
 * The game is already on the table, and the choices change it in place.
 * @param {App} app
 */
function showWelcome(app) {
  const { session, messages, opener, preferences } = app;
  const { rules, notes } = session.state.game;
  const offer = session.state.status === "playing" && welcomeOffer(app, rules);
  if (!offer) return;

  /** @type {(label: string, pressed: boolean, flip: () => unknown) => import("../../ui/buttons.js").Command} */
  const toggle = (label, pressed, flip) => ({
    label,
    pressed,
    async run() {
      await flip();
      showWelcome(app);
    },
  });
  const large = preferences.setting("large-print");
  const faceDown = hidesCards(rules);
  const choices = [toggle(t("setting-large-print"), large?.get(), () => large?.set(!large.get()))];
  // A deal that was picked for the player has a grade. One from a link is what they came for.
  if (notes.grade && !notes.daily) {
    choices.unshift(
      toggle(t("welcome.face-down"), faceDown, () =>
        opener.switchRules(faceDown ? "open" : "classic"),
      ),
    );
  }
  messages.say();
  // What a link has to say comes first.
  const options = { id: "welcome", patience: 1, keepsButtons: true, onDismiss: offer.answer };
  messages.showBar(offer.text, [...choices, offer.lesson], options);
}

/**
 * @param {App} app
 * @param {import("../puzzles/index.js").Puzzles} puzzles
 * @param {() => import("../../ui/buttons.js").Command[]} keyHelp
 */
export function installGuide(app, puzzles, keyHelp) {
  const { events, menu, session } = app;

  events.on("ready", () => {
    const asked = new URLSearchParams(location.search);
    if (asked.has("lesson") && offers("lesson")) startLesson(app, Number(asked.get("lesson")) - 1);
    else if (!(asked.has("puzzle") && puzzles.areHere())) showWelcome(app);
    events.on("change", (change) => opensGame(change) && showWelcome(app));
  });
  function run() {
    closePanels();
    startLesson(app);
  }
  const lesson = offers("lesson") ? [{ label: t("welcome.lesson"), primary: true, run }] : [];
  menu.addEntry({
    label: t("guide"),
    icon: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
    order: 7,
    run: () => showGuide(puzzles, session.state.game.rules, [...lesson, ...keyHelp()]),
  });
}
