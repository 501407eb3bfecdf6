/** Keeps the screen on while the player only watches. */

/** Of several calls in a row only the last counts, so the lock lasts from move to move. */
export function createWakeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  let isWanted = false;

  /** @param {WakeLockSentinel | null} lock */
  async function follow(lock) {
    if (!isWanted) await lock?.release();
    else if (!lock || lock.released) return navigator.wakeLock.request("screen");
    return lock;
  }

  /** @param {boolean} wanted */
  return function keepAwake(wanted) {
    isWanted = wanted;
    // Some browsers have none, and any may refuse it.
    held = held.then(follow).catch(() => null);
  };
}
