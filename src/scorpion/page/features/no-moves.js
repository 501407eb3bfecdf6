/** The bar that appears when the game is stuck. */

/** @type {(app: import("../app.js").App, advice: import("./coach/index.js").Advice) => void} */
export function installNoMoves({ events, session, messages, coach, tools }, advice) {
  function offer() {
    if (session.state.status !== "stuck" || session.state.aside) return;
    const coaching = coach.isHere() ? [{ ...advice.review, label: "Why?" }, advice.rewind] : [];
    const commands = [{ ...tools.undo, primary: true }, ...coaching, tools.newDeal, tools.restart];
    messages.showBar("No moves left", commands, { id: "no-moves", dismissible: false });
  }

  events.on("change", offer);
  events.on("coach", offer);
  offer();
}
