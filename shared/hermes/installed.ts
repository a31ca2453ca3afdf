/** Runs the installed Hermes in a scratch home, on request only. */
export type InstalledHermes = Record<string, never>;
