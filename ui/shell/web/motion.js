// Whether a slider, the stepper or a point is on the move. Until it rests, figures are only sketched.

import { isIdle, set } from "./link.js";

const [BEAT, BEATS] = [40, 4]; // At rest after so many beats, of so many ms, with nothing left to answer.
let quiet = 0;
/** @type {Promise<void> | null} */
let motion = null;

async function watch() {
  while (quiet < BEATS) {
    await new Promise((beat) => setTimeout(beat, BEAT));
    quiet = isIdle() ? quiet + 1 : 0;
  }
  motion = null;
}

/** Like `set`, for a change that more are likely to follow. */
export function move(slot, value) {
  quiet = 0;
  motion ??= watch();
  return set(slot, value);
}

/** A promise of the motion's end, or null at rest. */
export const underWay = () => motion;
