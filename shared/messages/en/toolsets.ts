export const toolsets = {} as const;
