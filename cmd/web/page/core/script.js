// The script notation, such as "right*3 up", as far as the page has to read it.

/** @param {string} script */
export function runsOf(script) {
  const tokens = script.split(/[\s,]+/).filter(Boolean);
  return tokens.map((token) => token.split("*")).map(([batch, count = 1]) => ({ batch, frames: Number(count) }));
}

/**
 * Returns the part of a script that is left when some frames are taken off its start.
 * @param {string} script
 * @param {number} skippedFrames
 * @param {number} [mostFrames] The part is no longer than this.
 */
export function partOf(script, skippedFrames, mostFrames = Infinity) {
  const tokens = [];
  let start = -skippedFrames;
  for (const { batch, frames } of runsOf(script)) {
    const kept = Math.min(start + frames, mostFrames) - Math.max(start, 0);
    if (kept > 0) tokens.push(kept === 1 ? batch : `${batch}*${kept}`);
    start += frames;
  }
  return tokens.join(" ");
}

/**
 * A stranger's script may have a count below 0, which must not hide the others.
 * @param {string} script
 */
export const framesIn = (script) => runsOf(script).reduce((sum, run) => sum + Math.abs(run.frames), 0);
