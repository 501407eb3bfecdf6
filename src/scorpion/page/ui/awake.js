/** Keeps the screen on while the player only watches. */

/** @type {Promise<WakeLockSentinel | null>} */
let held = Promise.resolve(null);
let isWanted = false;

/** Of several calls in a row only the last counts, so the lock lasts from move to move. @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  held = held
    .then(async (lock) => {
      if (!isWanted) await lock?.release();
      else if (!lock || lock.released) return navigator.wakeLock.request("screen");
      return lock;
    })
    // Some browsers have none, and any may refuse it.
    .catch(() => null);
}
