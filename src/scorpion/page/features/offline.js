/** Keeps the page for use with no network, and moves on to a new release. */

import { attempt } from "../core/storage.js";

/** @param {import("../app.js").App} app */
export function installOffline({ storage, messages, later }) {
  // Absent over plain HTTP, and refused in a sandboxed frame.
  const workers = attempt(() => navigator.serviceWorker);

  let touched = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touched = true), { once: true });
  }

  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => {
      const run = () => location.reload();
      if (!touched && storage.isSaving()) run();
      else messages.showBar("A new version is ready.", [{ label: "Reload", primary: true, run }]);
    });
  }

  // Installing fetches every file, which must not compete with the first screen.
  later.afterFirstDraw(async () => {
    try {
      const registration = await workers?.register("service-worker.js");
      if (workers?.controller && navigator.onLine) await registration?.update();
    } catch {
      // The game plays as well without, and the next visit tries again.
    }
  });
}
