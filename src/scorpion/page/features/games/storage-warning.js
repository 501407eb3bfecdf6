/** Whether the browser is keeping the player's games. */

import { t } from "../../ui/words.js";

/** @param {import("../../app.js").App} app */
export function installStorageWarning({ events, storage, messages }) {
  function warn() {
    if (storage.isSaving()) messages.closeBar("not-saving");
    else
      messages.showBar(t("not-saving"), [], {
        id: "not-saving",
        standing: true,
        patience: 3,
        dismissible: false,
      });
  }
  events.on("saving", warn);
  warn();

  // Some browsers ask the player, so this waits until there is a game to keep.
  const stop = events.on("change", ({ kind }) => {
    if (kind !== "moved") return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
