/** Wine 8 has no junctions, and its `taskkill` cannot end a tree. */
export const UNDER_WINE = process.platform === 'win32' && process.env.WINEPREFIX !== undefined;
