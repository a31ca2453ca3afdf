import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { openHome } from '../home/home';
import { offeredBy } from '../home/offered';
import { plainText } from '../messages/plain';
import { overlaps } from '../resolve/tool-set';
import { catalog, recordedCases } from '../testing/cases';
import { cellsOf, columnSets } from '../views/cells';
import { layoutOf } from '../views/layout';
import { explain } from './explain';

const cases = [...recordedCases('named'), ...recordedCases('reported'), ...recordedCases('random').slice(0, 20)];

test('a cell and its reasons agree: a tool is offered exactly when no reason fails', async () => {
  let turn = 0;
  for (const { name, yaml, env = [], mcpTools } of cases) {
    const home = tempFolder({ 'config.yaml': yaml, '.env': env.map((variable) => `${variable}=abcdef\n`).join('') });
    const snapshot = await openHome(openHost({ home }), { catalog: { ...catalog, mcpTools } }).refresh();
    const { saved } = snapshot;
    const columns = [...saved.platforms.filter((key) => saved.listOf(key)), 'desktop', 'acp', 'cron', 'api_server'];
    for (const { row, index, tools } of layoutOf(saved.inventory).rows.filter((placed) => placed.tools.length > 0)) {
      if (row.kind !== 'mcp' && ++turn % 7 !== 0) continue;
      const [column, at] = [columns[turn % columns.length], turn % tools.length];
      const resolution = saved.on(column);
      const { state, reasons, notes, howToChange } = explain(snapshot, {
        draft: [],
        column,
        target: { kind: 'tool', name: tools[at].name },
      });
      const worded = [...reasons, ...notes, { message: howToChange }].flatMap(({ message, detail }) => [
        message,
        detail ?? message,
      ]);
      const where = `${name}: ${tools[at].name} on ${column}: ${worded.map((message) => plainText(message)).join(' | ')}`;
      expect(state, where).toBe(cellsOf(saved, columnSets(snapshot, saved, resolution))[index + 1 + at]);
      expect(
        reasons.every(({ status }) => status !== 'fail'),
        where,
      ).toBe(overlaps(offeredBy(snapshot, resolution), tools[at].bit));
    }
  }
});
