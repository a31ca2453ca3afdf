import { callFaultsIn, hasNoMemoryStore, MEMORY_STORE_PATH } from '../capabilities/call-faults';
import { lacksScheme, missingProgram } from '../capabilities/server-programs';
import { PATHS } from '../config/paths';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import { MEMORY } from '../resolve/injected';
import type { Row } from '../resolve/inventory';
import { overlaps, type ToolSet } from '../resolve/tool-set';
import { concerning, type Cause } from './cause';

function serverFaults({ saved: { data }, surroundings }: HomeSnapshot, name: string): Cause[] {
  const fault = (status: Cause['status'], key: string, message: Message | false | undefined): Cause[] =>
    message ? [{ status, message, setting: [...PATHS.servers, name, key] }] : [];
  return [
    ...fault('fail', 'url', lacksScheme(data, name) && say('finding.address-unusable.server', { name })),
    // This is only `unknown`, because this column's Hermes may have yet another PATH, and find the program there.
    ...fault('unknown', 'command', missingProgram(data, surroundings, name)),
  ];
}

/** Why some of a row's tools cannot work even where they are on, in the words that `check` uses. */
export function failingCallCauses(snapshot: HomeSnapshot, platform: string, row: Row, tools: ToolSet): Cause[] {
  if (row.server !== undefined) return serverFaults(snapshot, row.server);
  const { saved, surroundings } = snapshot;
  const { data, catalog, inventory } = saved;
  const memoryFault = {
    tools: [MEMORY],
    message: say('why.memory-stores-off'),
    at: MEMORY_STORE_PATH,
    item: undefined,
  };
  const faults = [
    ...callFaultsIn(data, surroundings, catalog),
    ...(hasNoMemoryStore(data, catalog) ? [memoryFault] : []),
  ];
  // A tool that lacks a capability is never called, and is explained by that instead.
  const callable = tools & ~snapshot.toolsThatAre('missing', platform);
  return faults.flatMap(({ tools: names, message, at, item }): Cause[] => {
    const failing = inventory.setOf(names);
    if (!overlaps(failing, callable)) return [];
    const detail = concerning(saved, failing, tools);
    return [{ status: 'fail', message, detail, setting: at.length > 0 ? at : undefined, item }];
  });
}
