import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

test.each([
  ['web_extract', 'web: {backend: searxng}', 'SEARXNG_URL=http://127.0.0.1:1', 'only searches'],
  ['web_search', 'web: {backend: tavily}', '', 'is not set up here'],
  ['web_search', 'web: {backend: searxng}', 'SEARXNG_URL=localhost:1', 'does not start with'],
  ['ha_get_state', '', 'HASS_TOKEN=token\nHASS_URL=house.local', 'is not an address'],
  ['memory', 'memory: {memory_enabled: false, user_profile_enabled: false}', '', 'Both memory stores are off'],
  ['notes', 'mcp_servers: {notes: {url: "localhost:1/mcp"}}', '', 'does not start with'],
  ['notes', 'mcp_servers: {notes: {command: no-such-program}}', '', 'is not found'],
])('`why %s` is not all ticks where `check` says that it cannot work: %s %j', async (name, config, env, words) => {
  const { json } = homeWith({ 'config.yaml': `${config}\n`, '.env': env });
  const [{ reasons }] = (await json(`why ${name} --platform cli`)).answers;
  const failing = reasons
    .filter(({ status }) => status === 'fail' || status === 'unknown')
    .map(({ message }) => message);
  expect(failing).toContainEqual(expect.stringContaining(words));
  expect((await json('check')).findings.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});
