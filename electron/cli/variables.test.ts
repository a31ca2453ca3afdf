import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const SECRET = 'planted-secret';

test('a slip in .env is found by its file and line, and nothing of the line is shown', async () => {
  const env = `HASS_TOKEN=  # ${SECRET}\nDIR="C:\\\\${SECRET}\\\\"\nA=1\nB="${SECRET}"\n${SECRET} ${SECRET}\n`;
  const { toolboard, json, home } = homeWith({ 'config.yaml': '', '.env': env });
  const file = join(home, '.env');
  expect((await json('check')).findings.filter(({ severity }) => severity === 'warning')).toMatchObject([
    { code: 'env-comment-as-value', file, line: 1 },
    { code: 'env-unread', file, line: 2, message: expect.stringContaining('down to line 4') },
    { code: 'env-unread', file, line: 5, message: expect.stringContaining('skips it') },
  ]);
  const { code, stdout } = await toolboard('check');
  expect(code).toBe(1);
  expect(stdout).toContain(`${file}:1: warning env-comment-as-value`);
  expect(stdout).not.toContain(SECRET);
});

const configWith = (entry: string) => `mcp_servers:\n  docs:\n    ${entry}\n`;

async function unsetIn(files: Record<string, string>) {
  const { json, home } = homeWith(files);
  const { findings } = await json('check', ...('lone.yaml' in files ? ['--config', join(home, 'lone.yaml')] : []));
  return findings.filter(({ code }) => code === 'server-variable-unset');
}

test.each([
  ['url', 'url: https://${NEEDED}/mcp'],
  ['command', 'command: ${env:NEEDED}/run'],
  ['args', '{command: run, args: [--dir, "${NEEDED}", "${NEEDED}"]}'],
  ['cwd', '{command: run, cwd: "${NEEDED}"}'],
  ['env', '{command: run, env: {KEY: "${NEEDED}"}}'],
  ['headers', '{url: u, headers: {Authorization: "Bearer ${ NEEDED }"}}'],
])('an unset variable in a server’s %s is named until it is set', async (key, entry) => {
  const files = { 'config.yaml': configWith(entry) };
  const message = `The ${key} of the server docs needs NEEDED, which is not set. Add it to .env.`;
  expect(await unsetIn(files)).toMatchObject([{ severity: 'warning', line: 3, message }]);
  expect(await unsetIn({ ...files, '.env': 'NEEDED=' })).toHaveLength(1);
  expect(await unsetIn({ ...files, '.env': 'NEEDED=x' })).toEqual([]);
  expect(await unsetIn({ 'lone.yaml': configWith(entry) })).toMatchObject([{ severity: 'note' }]);
  expect((await homeWith(files).toolboard('why mcp-docs --platform cli')).stdout).toContain(message);
});

test.each([
  ['one of Hermes’ own', configWith('command: ${userHome}${/}run')],
  ['a shell’s own', configWith('{command: sh, args: [-c, "echo ${PWD}"]}')],
  ['a disabled server’s', configWith('{url: "${NEEDED}", enabled: false}')],
  ['a secret source’s', `${configWith('url: ${NEEDED}')}secrets: {bitwarden: {enabled: true}}\n`],
])('a variable that is %s is no finding', async (_, config) => {
  expect(await unsetIn({ 'config.yaml': config })).toEqual([]);
});

test('a default, which Hermes does not know, is not shown', async () => {
  const [{ message }] = await unsetIn({ 'config.yaml': configWith(`url: \${NEEDED:-${SECRET}}`), '.env': 'NEEDED=x' });
  expect(message).toContain('has ${NEEDED…}, which Hermes leaves as it is');
});
