import type { Launch } from '../config/launch/launch';
import type { Failure, McpTool, ToolDescription } from './host';

export interface Prepared {
  readonly kind: 'prepared';
  /** Stands for the launch with its variables filled in, and gives nothing of it away. */
  readonly ticket: string;
  /** The `${VAR}` references that nothing fills. */
  readonly unset: readonly string[];
}

export interface Listed {
  readonly kind: 'listed';
  readonly tools: readonly McpTool[];
  readonly descriptions: readonly ToolDescription[];
  /** How many tools were left out for their names. */
  readonly skipped: number;
}

/** Connects to MCP servers, on request only, and to one at a time. */
export interface ServerLister {
  /** Starts nothing. */
  prepare(server: string, launch: Launch): Promise<Prepared | Failure>;
  /** Refuses unless the launch still comes to what the ticket stands for. Whatever it started has ended by its answer. */
  list(server: string, launch: Launch, ticket: string): Promise<Listed | Failure>;
  cancel(): void;
}
