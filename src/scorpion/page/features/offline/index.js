/** Keeps the page for use with no network, and moves on to a new release. */

import { attempt } from "../../engine/attempt.js";
import { t } from "../../ui/words.js";

/** @type {(app: import("../../app.js").App, frame: import("../host/index.js").Frame | null) => void} */
export function installOffline({ events, storage, messages }, frame) {
  // Absent over plain HTTP, and refused in a sandboxed frame.
  const workers = attempt(() => navigator.serviceWorker);

  let touched = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touched = true), { once: true });
  }

  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => {
      const run = () => storage.reloadAt(new URL(location.href));
      const reload = { label: t("reload"), primary: true, run };
      if (!touched && !frame?.isHeld() && storage.isSaving()) run();
      else
        messages.showBar(t("new-version"), [reload], {
          id: "new-version",
          standing: true,
          patience: 2,
        });
    });
  }

  // Installing fetches every file, which must not compete with the first screen.
  events.on("ready", async () => {
    try {
      const registration = await workers?.register("service-worker.js");
      if (workers?.controller && navigator.onLine) await registration?.update();
    } catch {
      // The game plays as well without, and the next visit tries again.
    }
  });
}
