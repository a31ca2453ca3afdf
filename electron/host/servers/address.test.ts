import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf } from '../testing/folders';
import { serve } from '../testing/loopback';
import { homeWith } from './testing/home';
import { EVERYTHING } from './testing/servers';

async function mcpAt(answer) {
  const { authority, requests } = await serve((request, response) => answer(response, request));
  return { url: `http://${authority}/mcp`, requests };
}

const refuse = (response) => response.writeHead(401).end('planted');

test.for([
  ['streamableHttp', 'mcp', undefined],
  ['sse', 'sse', 'sse'],
])('a real server is listed over %s', async ([mode, path, transport]) => {
  const execArgv = ['--import', new URL('testing/on-loopback.js', import.meta.url).href];
  const child = fork(EVERYTHING, [mode], { execArgv, stdio: 'ignore', env: {} });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child, 'message');
  const { list, labels } = homeWith({ url: `http://127.0.0.1:${port}/${path}`, transport });
  expect(await list()).toMatchObject({ kind: 'listed' });
  expect(await labels()).toEqual(expect.arrayContaining(['echo', 'get_prompt']));
});

test.for(['http', 'sse'])('over %s, headers are sent, and do not follow a redirect elsewhere', async (transport) => {
  const other = await mcpAt(refuse);
  const { url, requests } = await mcpAt((response) => response.writeHead(307, { location: other.url }).end());
  const { failure } = homeWith({ url, transport, headers: { 'X-Key': '${KEY}' } }, { '.env': 'KEY=planted\n' });
  expect(await failure()).toContain('on to another host');
  expect(requests.map(({ headers }) => headers['x-key'])).toEqual(['planted']);
  expect(other.requests).toEqual([]);
});

test('a redirect within the origin is followed, with the login that the address holds', async () => {
  const { url, requests } = await mcpAt((response, request) =>
    request.url === '/mcp' ? response.writeHead(307, { location: '/mcp/' }).end() : refuse(response),
  );
  expect(await homeWith({ url: url.replace('//', '//me:p%40ss@') }).failure()).toContain('(HTTP 401)');
  expect(requests.at(-1)).toMatchObject({ url: '/mcp/', headers: { authorization: `Basic ${btoa('me:p@ss')}` } });
});

const stream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

test.for(
  [
    ['a refusal', refuse, 'did not accept the key or password (HTTP 401)'],
    ['an error page', (response) => response.writeHead(500).end('planted'), 'HTTP 500'],
    [
      'a web page',
      (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('planted'),
      'not as an MCP server does',
    ],
    ['a dropped connection', (response) => response.destroy(), 'closed the connection'],
    ['a flood', (response) => stream(response).write(':\n'.repeat(50_000)), 'far more than a list'],
    ['silence', (response) => stream(response).flushHeaders(), 'did not list its tools within', 0.1],
  ].flatMap((row) => ['http', 'sse'].map((transport) => [transport, ...row])),
)('over %s, %s is named without the server’s words', async ([transport, , answer, cause, connect_timeout]) => {
  const { url } = await mcpAt(answer);
  const text = await homeWith({ url: `${url}?key=planted`, transport, connect_timeout }).failure();
  expect(text).toContain(cause);
  expect(text).not.toContain('planted');
});

test.for([
  [3600, ['Bearer stored']],
  [-1, []],
])('a stored login with %i seconds left is used only if valid, and never renewed', async ([left, sent]) => {
  const { url, requests } = await mcpAt(refuse);
  const tokens = { access_token: 'stored', refresh_token: 'spare', expires_at: Date.now() / 1000 + left };
  const { home, failure } = homeWith({ url, auth: 'oauth' }, { 'mcp-tokens/s.json': JSON.stringify(tokens) });
  const before = contentsOf(home);
  expect(await failure()).toContain('Toolboard never logs in');
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(sent);
  expect(contentsOf(home)).toEqual(before);
});

test('looking and planning contact nothing, and a header that cannot be sent is named', async () => {
  const { url, requests } = await mcpAt(refuse);
  const { board, view, configure, failure } = homeWith({ url });
  await view();
  expect(await board.planListing({ server: 's' })).toMatchObject({ runsProgram: false, host: new URL(url).host });
  configure({ url, headers: { 'X-Key': 'plan\nted' } });
  expect(await failure()).toBe('The header x-key holds characters that cannot be sent.');
  configure({ url: 'planted' });
  expect(await failure()).toBe('Its url is not an http or https address.');
  expect(requests).toEqual([]);
});
