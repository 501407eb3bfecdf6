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

  function offerRelease() {
    const run = () => storage.reloadAt(new URL(location.href));
    if (!touched && !frame?.isHeld() && storage.isSaving()) return run();
    const options = { id: "new-version", standing: true, patience: 2 };
    messages.showBar(t("new-version"), [{ label: t("reload"), primary: true, run }], options);
  }

  let isKept = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (isKept) offerRelease();
    isKept = true;
  });

  async function keepUp() {
    const registration = await workers?.register("service-worker.js");
    if (workers?.controller && navigator.onLine) await registration?.update();
  }

  /** With no worker to look, the page reads its own address again. */
  async function compareRelease() {
    const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
    const [, release] = /data-release="?(\w+)/.exec(page) ?? [];
    if (release && release !== document.documentElement.dataset.release) offerRelease();
  }

  // The game plays as well without, and the next look tries again.
  const ignore = () => {};
  // Installing fetches every file, which must not compete with the first screen.
  events.on("ready", () => keepUp().catch(ignore));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) (isKept ? keepUp : compareRelease)().catch(ignore);
  });
}
