import { splitServerTool, targetNamed, typedNames } from '../../shared/board/targets';
import type { Target } from '../../shared/contract/intents';
import { open, unknownName, type Invocation, type Opened } from './context';

/** Opens the board with these names looked up. A server that was never listed is taken to have the tools named. */
export async function openWithTargets(
  invocation: Invocation & { readonly tool?: boolean },
  names: readonly string[],
): Promise<Opened & { readonly targets: readonly Target[] }> {
  const opened = await open(
    invocation,
    names.flatMap((name) => splitServerTool(name) ?? []),
  );
  const { saved } = opened.situation;
  const found = names.map((name) => targetNamed(saved, name, invocation.tool));
  const wrong = names.find((_, at) => found[at] === undefined);
  if (wrong !== undefined) throw await unknownName('toolset or tool', wrong, typedNames(saved));
  return { ...opened, targets: found.filter((target) => target !== undefined) };
}
