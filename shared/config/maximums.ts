/** The largest config that Toolboard reads. It is checked before any parsing. */
export const MAX_CONFIG_BYTES = 2 * 1024 * 1024;
/** How deeply lists and mappings may be nested, counting what aliases bring in. */
export const MAX_NESTING = 100;
/** How many values all the aliases and merge keys of a file may stand for together. */
export const MAX_ALIASED_VALUES = 200_000;
/** How deeply toolsets may include other toolsets. */
export const MAX_BUNDLE_DEPTH = 32;
export const MAX_MCP_TOOLS = 10_000;
/** How many names the tool settings may hold, as `countNames` counts them. */
export const MAX_CONFIG_NAMES = 20_000;
