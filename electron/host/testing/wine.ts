/** Wine 8 has no junctions, its `taskkill` cannot end a tree, and it lists a deleted file until that is closed. */
export const UNDER_WINE = process.platform === 'win32' && process.env.WINEPREFIX !== undefined;
