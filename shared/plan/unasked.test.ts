import { expect, test } from 'vitest';
import { applied, snapshotFor } from '../findings/testing/checking';
import { createPlanner } from './plan';

const setup = {
  yaml: 'platform_toolsets: {telegram: [file]}\nplugins: {enabled: [library, garden]}\n',
  home: { userPlugins: [{ folder: 'library', manifest: '', toolsets: ['shelf'], stamp: '' }] },
};

test('the lock that a refused switch offers keeps out every row of that plugin, and nothing else', () => {
  const off = { kind: 'switch', target: { kind: 'toolset', name: 'library' }, columns: ['telegram'], on: false };
  const [{ instead }] = createPlanner(snapshotFor(setup).saved)([off]).refusals;
  const { plan, next } = applied(setup, instead.intents);
  expect(plan.refusals).toEqual([]);
  const { saved } = snapshotFor(next);
  const rows = (column) => saved.inventory.rowsIn(saved.on(column).chosen).map(({ name }) => name);
  expect(rows('telegram')).toEqual(['bfl', 'file', 'garden']);
  expect(rows('slack')).toEqual(expect.arrayContaining(['library', 'shelf']));
});
