/**
 * Calls a function at every screen refresh from now on, even after it has thrown.
 * @param {(nowMs: number, elapsedMs: number) => void} refresh
 */
export function onEveryRefresh(refresh) {
  /** @type {number | undefined} */
  let beforeMs;
  requestAnimationFrame(function run(nowMs) {
    requestAnimationFrame(run);
    const elapsedMs = nowMs - (beforeMs ?? nowMs);
    beforeMs = nowMs;
    refresh(nowMs, elapsedMs);
  });
}
