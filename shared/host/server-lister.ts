import type { Launch } from '../config/launch/launch';
import type { McpTool, ToolDescription } from './mcp-tool';
import type { Failure } from './outcome';

export interface PreparedListing {
  readonly kind: 'prepared';
  /** Stands for the launch with its variables filled in, and gives nothing of it away. */
  readonly ticket: string;
  /** The `${VAR}` references that nothing fills. */
  readonly unset: readonly string[];
  /** The host of the proxy that the environment names for it. */
  readonly proxy?: string;
}

export interface FinishedListing {
  readonly kind: 'listed';
  readonly tools: readonly McpTool[];
  readonly descriptions: readonly ToolDescription[];
  /** How many tools were left out for their names. */
  readonly skipped: number;
  readonly seal?: string;
}

/** Connects to MCP servers, on request only, and to one at a time. */
export interface ServerLister {
  /** Starts nothing. */
  prepare(server: string, launch: Launch): Promise<PreparedListing | Failure>;
  /**
   * Refuses unless the launch still comes to what the ticket stands for. Whatever it started has ended by its answer.
   */
  list(server: string, launch: Launch, ticket: string): Promise<FinishedListing | Failure>;
  cancel(): void;
  /** One for each launch. It changes with any value, also behind a `${VAR}`, and gives none away. */
  seals(launches: readonly Launch[]): Promise<readonly (string | undefined)[]>;
}
