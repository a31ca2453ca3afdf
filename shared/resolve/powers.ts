import { DOOR_TOOLS } from '../catalog/guests';
import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import type { Power } from '../contract/access';
import { writingTools } from './claims';
import type { ResolvedConfig } from './installation';
import { rowTools } from './reach';
import { NONE, type ToolSet } from './tool-set';

export const FILE_WRITERS = ['write_file', 'patch'];

/** From Hermes 0.21.4, this tool opens the tools of the user's hosted app accounts. None says that it only reads. */
const OPENS_HOSTED_APPS = 'manage_connections';

export const controlTools = (config: ResolvedConfig): Record<'desktop' | 'browser' | 'home', ToolSet> => ({
  desktop: rowTools(config, 'computer_use'),
  browser: rowTools(config, 'browser') & ~config.inventory.setOf(['web_search']),
  home: config.inventory.setOf(['ha_call_service']),
});

/** The tools that give each power by themselves, with no way round. */
export function toolsByPower(config: ResolvedConfig): Record<Power, ToolSet> {
  const { setOf } = config.inventory;
  const { desktop, browser, home } = controlTools(config);
  return {
    shell: setOf([SHELL_TOOL]),
    'read-files': setOf(['read_file', 'search_files']),
    'write-files': setOf(FILE_WRITERS),
    'past-chats': setOf(['session_search']),
    control: desktop | browser | home | setOf([HOST_PYTHON_TOOL]),
    'mcp-writes': writingTools(config.inventory) | setOf([OPENS_HOSTED_APPS]),
    memory: setOf([DOOR_TOOLS.memory, DOOR_TOOLS.readSkills, DOOR_TOOLS.writeSkills, 'skills_list']),
    settings: NONE,
  };
}
