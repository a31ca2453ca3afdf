import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

test('a warning exits 1, with its line in both forms', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  cli:\n    - hermes\n' });
  const message = 'No toolset or MCP server is called hermes. It gives CLI nothing. Did you mean hermes-cli?';
  const { code, stdout } = await toolboard('check');
  expect(code).toBe(1);
  expect(stdout).toContain(`config.yaml:3: warning unknown-name\n  ${message}\n`);
  expect(await json('check')).toEqual({ findings: [{ code: 'unknown-name', severity: 'warning', line: 3, message }] });
});

test('a missing config and mere notes exit 0', async () => {
  const { toolboard, json, write } = homeWith({});
  expect(await toolboard('check')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/is not there.*\nNo mistakes found/u),
  });
  write({ '.env': 'TELEGRAM_BOT_TOKEN=123456:planted\n' });
  expect((await toolboard('check')).code).toBe(0);
  expect((await json('check')).findings).toMatchObject([{ code: 'shell-exposed', severity: 'note', line: 1 }]);
});

test('a config that cannot be read exits 2', async () => {
  const { code, stderr } = await homeWith({ 'config.yaml': 'a: 1\nb: [\n' }).toolboard('check');
  expect(code).toBe(2);
  expect(stderr).toMatch(/config\.yaml:\d/u);
});
