/**
 * The last stamp given out. It is shared by all boards and starts from the clock, so that a stamp of another config or
 * an earlier process is never taken for a current one. The clock is read in microseconds, because one preview can take
 * hundreds of stamps within a few milliseconds.
 */
let last = Date.now() * 1000;

/** A number by which the page can later tell the board which answer it already has. */
export const newStamp = (): number => ++last;
