export const hermes = {} as const;
