/** A first visit's one line of welcome. */

const GOAL = "Goal: build each suit down from King to Ace.";

/** @param {import("../../app.js").App} app @param {() => void} startLesson */
export function welcome({ settings, saves, results, session: { state }, messages }, startLesson) {
  const welcomed = settings.add("welcomed", false, [true, false]);
  // A deal that was picked for the player has a grade. One from a link is what they came for.
  const isFirstDeal = state.game.notes.grade && !saves.count() && !results.all().length;
  if (welcomed.get() || !isFirstDeal || state.aside) return;
  welcomed.set(true);
  const lesson = { label: "One-minute lesson", primary: true, run: startLesson };
  messages.say();
  messages.showBar(GOAL, [lesson], { id: "welcome" });
}
