import { unsetReferences } from '../capabilities/references';
import type { Capability } from '../capabilities/types';
import { HOST_PYTHON_TOOL } from '../catalog/names';
import { PATHS } from '../config/paths';
import { statusOn, type HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import type { Row } from '../resolve/inventory';
import type { Resolution } from '../resolve/resolution';
import { NONE, overlaps, sizeOf, type ToolSet } from '../resolve/tool-set';
import { concerning, type Cause } from './cause';

const STATUS = { ready: 'pass', missing: 'fail', unknown: 'unknown' } as const;

export function prerequisiteCauses(snapshot: HomeSnapshot, resolution: Resolution, row: Row, tools: ToolSet): Cause[] {
  const { saved, capabilities, uncheckable } = snapshot;
  if (row.kind === 'mcp') {
    const { server = '' } = row;
    return [
      ...unsetReferences(saved.data, snapshot.surroundings, server).map(({ key, message }): Cause => ({
        status: 'fail',
        message,
        setting: [...PATHS.servers, server, key],
      })),
      {
        status: overlaps(row.standIn, tools) ? 'unknown' : 'info',
        message: say(row.standIn === NONE ? 'why.server-runs' : 'why.server-unlisted'),
      },
    ];
  }
  if (row.standIn !== NONE) return [{ status: 'unknown', message: say('why.plugin-unlisted') }];

  const reach = ({ tools: names }: Capability): number => sizeOf(saved.inventory.setOf(names) & tools);
  const causes = capabilities
    .toSorted((a, b) => reach(b) - reach(a))
    .flatMap((capability): Cause[] => {
      const needing = saved.inventory.setOf(capability.tools) & tools;
      if (needing === NONE) return [];
      const { summary, source, fix, setting, title } = capability;
      const status = statusOn(capability, resolution.column.platform);
      const isUsual = status === capability.status;
      const advice = status === 'missing' && isUsual ? (fix ?? source) : source;
      const scope = concerning(saved, needing, tools);
      const detail = scope ? sentences(scope, advice) : advice;
      return [
        {
          status: STATUS[status],
          message: isUsual ? say('why.prerequisite', { title, summary }) : say(`why.here-${status}`, { title }),
          detail,
          setting,
        },
      ];
    });
  if (overlaps(resolution.needsShell, tools)) {
    causes.push({ status: 'fail', message: say('why.needs-shell', { name: HOST_PYTHON_TOOL }) });
  }
  if (overlaps(uncheckable, tools)) causes.push({ status: 'unknown', message: say('hermes.why.unknown-check') });
  return causes.length > 0 ? causes : [{ status: 'pass', message: say('why.no-prerequisite') }];
}
