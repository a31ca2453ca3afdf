import type { Desk } from '../board/desk';
import type { ToolsetsApi } from '../contract/toolsets';

export const toolsetsService = (_desk: Desk): ToolsetsApi => ({});
