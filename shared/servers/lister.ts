/** Connects to MCP servers, on request only. */
export type ServerLister = Record<string, never>;
