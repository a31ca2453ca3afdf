import { NO_MCP } from '../../shared/catalog/names';
import type { Target } from '../../shared/contract/intents';
import { EVERY_SERVER } from '../../shared/plan/asked';
import type { ResolvedConfig } from '../../shared/resolve/installation';
import { commandTarget, serverToolReadings, typedNames } from '../../shared/views/targets';
import { open, unknownName, type Invocation, type Opened } from './context';
import { EXIT, Stop } from './output';

/** What people try when they mean every MCP server. */
const FOR_EVERY_SERVER = ['mcp', 'mcp_servers', NO_MCP, EVERY_SERVER];

async function unknownTarget(config: ResolvedConfig, name: string): Promise<Stop> {
  if (!FOR_EVERY_SERVER.includes(name)) return unknownName('toolset or tool', name, typedNames(config));
  const hint =
    config.registry.servers.size > 0 ? `For every MCP server, write "${EVERY_SERVER}".` : 'There is no MCP server.';
  return new Stop(EXIT.usage, `No toolset or tool is called "${name}". ${hint}`, { code: 'unknown-name' });
}

/** Opens the board with these names looked up. A server that was never listed is taken to have the tools named. */
export async function openWithTargets(
  invocation: Invocation & { readonly tool?: boolean },
  names: readonly string[],
): Promise<Opened & { readonly targets: readonly Target[] }> {
  const opened = await open(invocation, names.flatMap(serverToolReadings));
  const { saved } = opened.snapshot;
  const found = names.map((name) => commandTarget(saved, name, invocation.tool));
  const wrong = names.find((_, at) => !found[at]);
  if (wrong !== undefined) throw await unknownTarget(saved, wrong);
  return { ...opened, targets: found.filter((target) => target !== undefined) };
}
