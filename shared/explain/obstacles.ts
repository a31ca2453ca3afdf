import type { Column } from '../catalog/columns';
import { columnLabel, nameLabels, labelOfKey } from '../catalog/labels';
import { ALL_COLUMNS } from '../config/paths';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { defaultBundle } from '../resolve/platform-names';
import type { ToolSet } from '../resolve/tool-set';
import type { Obstacle } from '../resolve/causes';
import { gapMessage, gapsAmong } from '../views/gaps';
import { concerning, type Cause } from './cause';

function enforcement(snapshot: HomeSnapshot, config: ResolvedConfig, column?: Column): Message {
  const columns = column ? [column.key] : config.platforms;
  const [open] = gapsAmong(snapshot, config, columns);
  if (!open) return say(snapshot.saved.pluginActive ? 'why.plugin-enforces' : 'why.plugin-will-enforce');
  const verdict = say(open.columns.length < columns.length ? 'gap.in-places' : 'gap.not-enforced');
  return sentences(verdict, gapMessage(snapshot, open.gap));
}

/** Words for what keeps some of `tools` off. Without a column, it is about the Block everywhere switch. */
export const obstacleCause =
  (snapshot: HomeSnapshot, config: ResolvedConfig, tools: ToolSet, column?: Column) =>
  (obstacle: Obstacle): Cause[] => {
    const { name, setting, item } = obstacle;
    const platform = labelOfKey(column?.platform ?? ALL_COLUMNS);
    const cause = { status: 'fail', setting, item, detail: concerning(config, obstacle.tools, tools) } as const;
    if (obstacle.stage === 'hermes') {
      const message = say('hermes.why.fewer', { version: config.catalog.hermesVersion });
      return obstacle.rule === 'answered' ? [{ ...cause, message }] : [];
    }
    if (obstacle.stage === 'list') {
      const key = column?.listKey ?? column?.platform ?? ALL_COLUMNS;
      const servers = nameLabels(config.listOf(key)?.filter((each) => config.registry.servers.has(each)) ?? []);
      const values = { name, servers, platform: labelOfKey(key), bundle: defaultBundle(config, key) };
      const detail = obstacle.hint ? say(`why.${obstacle.hint}`, { name: item ?? name }) : cause.detail;
      const status = obstacle.rule === 'waits-for-credential' ? 'info' : cause.status;
      return [{ ...cause, status, message: say(`why.${obstacle.rule}`, values), detail }];
    }
    // A part's obstacle may be a limit under its own key, its platform's or another part's, so the message names that
    // column.
    const holder = obstacle.stage === 'here' && setting?.at(-1);
    const isHeld = holder && config.isColumn(holder);
    const message = say(`why.${obstacle.rule}`, {
      name,
      platform: isHeld ? columnLabel(config.column(holder)) : platform,
    });
    switch (obstacle.rule) {
      case 'server-disabled':
      case 'filtered':
      case 'disabled':
        return [
          obstacle.isIgnored
            ? { ...cause, message, status: 'info', detail: say('why.disabled-ignored', { platform }) }
            : { ...cause, message },
        ];
      case 'kanban-off':
        return [{ ...cause, message, detail: say('why.kanban-workers') }];
      default: {
        const enforced = enforcement(snapshot, config, column);
        return [{ ...cause, message, detail: cause.detail ? sentences(cause.detail, enforced) : enforced }];
      }
    }
  };
