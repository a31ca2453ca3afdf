import { expect, test } from 'vitest';
import { fewLabelsOf } from './columns';

const column = (key: string, part?: object) => ({ key, label: { id: 'text', values: { text: key } }, part });
const PLATFORMS = ['cli', 'desktop', 'acp', 'discord', 'slack', 'cron', 'webhook', 'telegram'];
const COLUMNS = [...PLATFORMS.map((key) => column(key)), column('telegram/groups', {}), column('slack/groups', {})];

test('"all platforms but one" still names a changed part of that one', () => {
  const keys = [...PLATFORMS.filter((key) => key !== 'telegram'), 'telegram/groups', 'slack/groups'];
  expect(fewLabelsOf(keys, COLUMNS)).toEqual([
    column('telegram/groups').label,
    { id: 'list.all-platforms', values: { count: 1, others: [column('telegram').label] } },
  ]);
});
