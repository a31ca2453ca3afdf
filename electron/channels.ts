// What the main process and the preload agree on.

export const EVENT_CHANNEL = 'event';
/** The preload's own call, which the page cannot make. */
export const DROP_CHANNEL = 'preload.drop';
