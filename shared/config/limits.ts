/** Checked before any parsing. */
export const MAX_CONFIG_BYTES = 2 * 1024 * 1024;
/** Lists and mappings inside one another, counting what aliases bring in. */
export const MAX_NESTING = 100;
/** The values that all aliases and merge keys of a file stand for, together. */
export const MAX_ALIASED_VALUES = 200_000;
/** Toolsets that include toolsets. */
export const MAX_BUNDLE_DEPTH = 32;
export const MAX_MCP_TOOLS = 10_000;
/** The names in the tool settings, as `countNames` counts them. */
export const MAX_CONFIG_NAMES = 20_000;
