/** Whether the browser is keeping the player's games. */

const NOT_SAVING = "This browser is not saving your game. A reload will lose it.";

/** @param {import("../../app.js").App} app */
export function installKeeping({ events, messages }) {
  events.on("saving", (saving) => {
    if (saving) messages.closeBar("not-saving");
    else messages.showBar(NOT_SAVING, [], { id: "not-saving", standing: true, dismissible: false });
  });

  // Some browsers ask the player, so this waits until there is a game to keep.
  const stop = events.on("change", ({ kind }) => {
    if (kind !== "moved") return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
