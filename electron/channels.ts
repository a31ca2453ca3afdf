// What the main process and the preload agree on. It imports nothing, which keeps the preload small.

export const EVENT_CHANNEL = 'event';
/** The preload's own call, which the page cannot make. */
export const DROP_CHANNEL = 'preload.drop';
/** The preload's argument that lists the page's calls, as in `board.load,shell.open`. */
export const CALLS_FLAG = '--toolboard-calls=';
