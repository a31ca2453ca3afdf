export interface McpTool {
  /** The server's own name for it; for a utility, such as `list_prompts`, Hermes' name without the prefix. */
  readonly name: string;
  readonly schemaBytes?: number;
  readonly utility?: boolean;
  /** The server claims that it only reads. Absent where the source did not keep the claim. */
  readonly readOnly?: boolean;
}

/** An MCP server's own words for a tool. They may hold a secret. */
export interface ToolDescription {
  readonly name: string;
  readonly description: string;
}
