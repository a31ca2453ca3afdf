export interface Cost {
  readonly load: number;
  readonly plan: number;
  readonly save: number;
  /** Reviewing a switch of every MCP server, in each direction, on one platform and everywhere. */
  readonly servers: number;
  /** What the process grew by, at its largest. */
  readonly mebibytes: number;
}
