import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const MISTAKES = 'platform_toolsets:\n  telegram: [web, termnal, flie]\n  discrod: [web]\n';
const codesIn = async (json) => (await json('check')).findings.map(({ code }) => code);

test('fix mends every finding of its codes in one save, and no other', async () => {
  const { json, config } = homeWith({ 'config.yaml': MISTAKES });
  expect((await json('fix unknown-name --dry-run')).status).toBe('dry-run');
  expect(config()).toBe(MISTAKES);
  expect((await json('fix unknown-name')).status).toBe('saved');
  expect(await codesIn(json)).not.toContain('unknown-name');
  expect(await codesIn(json)).toContain('unknown-platform');
  expect((await json('history')).history).toHaveLength(1);
  expect((await json('fix unknown-name')).status).toBe('unchanged');
});

test('fix reaches a finding behind many others', async () => {
  const names = Array.from({ length: 45 }, (_, at) => `nothing${at}`);
  const { json } = homeWith({
    'config.yaml': `platform_toolsets:\n  slack: [web, ${names.join()}]\n  discrod: [web]\n`,
  });
  await json('fix unknown-platform');
  expect(await codesIn(json)).not.toContain('unknown-platform');
});

test('fix names a wrong code, and a finding that has no fix', async () => {
  const { toolboard } = homeWith({ 'config.yaml': 'mcp_servers:\n  a: {command: not-installed}\n' });
  expect(await toolboard('fix dead-keys')).toMatchObject({ code: 2, stderr: expect.stringContaining('"dead-key"') });
  expect(await toolboard('fix server-program-missing')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('has no fix'),
  });
});
