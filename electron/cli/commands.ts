import type { Command } from './command';

/** How each command's code is loaded, by the command's name, in the order of the help. */
const LOADERS = new Map<string, () => Promise<Command>>([
  ['list', async () => (await import('./list')).list],
  ['why', async () => (await import('./why')).why],
  ['usage', async () => (await import('./usage')).usage],
  ['enable', async () => (await import('./switch')).enable],
  ['disable', async () => (await import('./switch')).disable],
  ['unblock', async () => (await import('./switch')).unblock],
  ['preset', async () => (await import('./preset')).preset],
  ['reset', async () => (await import('./preset')).reset],
  ['lock', async () => (await import('./lock')).lock],
  ['unlock', async () => (await import('./lock')).unlock],
  ['owners', async () => (await import('./owners')).owners],
  ['people', async () => (await import('./people')).people],
  ['folders', async () => (await import('./folders')).folders],
  ['mcp', async () => (await import('./mcp')).mcp],
  ['check', async () => (await import('./check')).check],
  ['fix', async () => (await import('./fix')).fix],
  ['audit', async () => (await import('./audit')).audit],
  ['who', async () => (await import('./who')).who],
  ['activity', async () => (await import('./activity')).activity],
  ['approve', async () => (await import('./activity')).approve],
  ['decline', async () => (await import('./activity')).decline],
  ['confirm', async () => (await import('./confirm')).confirm],
  ['compare', async () => (await import('./compare')).compare],
  ['history', async () => (await import('./history')).history],
  ['restore', async () => (await import('./history')).restore],
  ['plugin', async () => (await import('./plugin')).plugin],
]);

export const COMMAND_NAMES = [...LOADERS.keys()];

/** A command line that begins with a command's name needs only that command. Any other, such as `--help`, gets all. */
export async function commandsFor([first = '']: readonly string[]): Promise<Command[]> {
  const named = LOADERS.get(first);
  return Promise.all((named ? [named] : [...LOADERS.values()]).map((load) => load()));
}
