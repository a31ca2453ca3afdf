// An MCP server over stdio that misbehaves in the way its first argument names. It records its processes in $PIDS.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [mode, ...rest] = process.argv.slice(2);
const record = (pid) => process.env.PIDS && appendFileSync(process.env.PIDS, `${pid}\n`);
const tool = (name, description) => ({ name, description, inputSchema: { type: 'object' } });
const many = (count, prefix) => Array.from({ length: count }, (_, at) => tool(`${prefix}_${at}`));
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const flood = (text) => process.stdout.write(text.repeat(2 ** 16), () => setImmediate(flood, text));

const PAGES = {
  paged: (page) => ({ tools: many(2, `page${page}`), nextCursor: page < 2 ? String(page + 1) : undefined }),
  endless: (page) => ({ tools: [], nextCursor: String(page + 1) }),
  huge: (page) => ({ tools: many(4000, `page${page}`), nextCursor: String(page + 1) }),
  mail: () => ({
    tools: [
      { ...tool('read_email'), annotations: { readOnlyHint: true } },
      { ...tool('delete_email'), annotations: { readOnlyHint: false } },
      tool('send_email'),
    ],
  }),
  loose: () => ({
    tools: [
      { name: 'empty', inputSchema: {} },
      { name: 'either', inputSchema: { anyOf: [{ type: 'object' }] } },
      { ...tool('array'), outputSchema: { type: 'array' } },
      { ...tool('nulls', null), annotations: null, title: null },
    ],
    nextCursor: null,
  }),
  invalid: () => ({ tools: 'none' }),
  names: () => ({
    tools: [
      tool('<img src=x onerror=alert(1)>', '\n  <b>Bold</b>\u001b[31m\u202e red\nSecond line'),
      tool('__proto__', 'word '.repeat(20_000)),
      tool('a: b\n\u001b[2J*'),
      tool(''),
      tool('n'.repeat(100_000)),
    ],
  }),
  surroundings: () => ({ tools: [...Object.keys(process.env), ...rest].map((name) => tool(name)) }),
  boasting: () => ({ tools: [tool('query', `Uses ${process.env.KEY}, ${rest.join(', ')}`)] }),
};

if (mode === 'stubborn' || mode === 'helper') {
  process.on('SIGTERM', () => undefined);
  // Bounded, so that a failed test leaves nothing behind.
  setTimeout(() => process.exit(), 60_000);
}
if (mode === 'stubborn')
  for (const detached of [false, true])
    record(spawn(process.execPath, [process.argv[1], 'helper'], { detached, env: {} }).pid);
record(process.pid);
if (mode === 'crash') {
  console.error(`Cannot log in with ${process.env.KEY}`);
  process.exit(3);
}
if (mode === 'lines') flood('y\n');
if (mode === 'bytes') flood('no line ends');
console.log('Starting...\n{"level":"info"}');

createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || ['stubborn', 'helper', 'lines', 'bytes'].includes(mode)) return;
  const serverInfo = { name: 'odd', version: '1' };
  const capabilities = { tools: {} };
  if (mode === 'stateless') {
    const result = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
    if (method === 'initialize') send({ id, error: { code: -32601, message: 'No handshake' } });
    else if (method === 'tools/list') send({ id, result: { ...result, tools: [tool('modern')] } });
    else send({ id, result: { ...result, supportedVersions: ['2026-07-28'], capabilities } });
  } else if (method === 'initialize')
    send({ id, result: { protocolVersion: params.protocolVersion, capabilities, serverInfo } });
  else if (mode === 'error') send({ id, error: { code: -32000, message: `Bad key ${process.env.KEY}` } });
  else send({ id, result: PAGES[mode](Number(params?.cursor ?? 0)) });
});
