import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { proxyFor } from '../surroundings/route';
import { tempFolder } from '../testing/folders';
import { plainServer, proxyTo, secureServer } from '../testing/network';
import { homeWith } from './testing/home';

async function started(starting) {
  const server = await starting;
  onTestFinished(server.stop);
  return server;
}

test.for([
  ['HTTP_PROXY=http://@', true],
  ['http_proxy=@', true],
  ['ALL_PROXY=http://@', true],
  ['HTTP_PROXY=http://@\nNO_PROXY=localhost', true],
  ['HTTP_PROXY=http://@\nNO_PROXY=localhost, 127.0.0.1', false],
  ['HTTP_PROXY=http://@\nno_proxy=*', false],
  ['HTTP_PROXY=http://@\nNO_PROXY=localhost,*', false],
  ['HTTP_PROXY=http://@\nhttp_proxy=', false],
  ['HTTPS_PROXY=http://@', false],
])('with %j, a listing goes through the proxy: %s', async ([lines, isUsed]) => {
  const { authority } = await started(plainServer());
  const proxy = await started(proxyTo(authority));
  const url = `http://${authority}/mcp`;
  const { list, labels } = homeWith({ url }, { '.env': lines.replace('@', proxy.authority) });
  await list();
  expect(await labels()).toEqual(['far_tool']);
  expect(proxy.asked[0]).toBe(isUsed ? `POST ${url}` : undefined);
});

test.for([
  ['localhost,::1', 'http://[::1]:8000', true],
  ['0:0:0:0:0:0:0:1/128', 'http://[::1]', true],
  ['::1', 'http://localhost', false],
  ['Example.com', 'http://example.com', true],
  ['example.com', 'http://mcp.example.com', true],
  ['example.com', 'http://badexample.com', false],
  ['.example.com', 'http://mcp.example.com', true],
  ['.example.com', 'http://example.com', false],
  ['example.com:8000', 'http://example.com:8000', true],
  ['example.com:8000', 'http://example.com:9000', false],
  ['http://example.com', 'http://example.com:9000', true],
  ['https://example.com', 'http://example.com', false],
  ['10.0.0.0/8', 'http://10.0.0.7', false],
  [' , ', 'http://example.com.', false],
])('NO_PROXY=%s exempts %s: %s', ([exemptions, url, isExempt]) => {
  const environment = new Map([
    ['HTTP_PROXY', 'proxy'],
    ['NO_PROXY', exemptions],
  ]);
  expect(proxyFor(new URL(url), environment)).toBe(isExempt ? undefined : 'http://proxy');
});

test('a server is listed on a port that browsers refuse', async () => {
  const onFreePort = ([port, ...rest]) => plainServer(port).catch(() => onFreePort(rest));
  const { authority } = await started(onFreePort([10080, 6566, 6697, 4045]));
  expect(await homeWith({ url: `http://${authority}/mcp` }).list()).toMatchObject({ kind: 'listed', count: 1 });
});

test('a secure listing takes its own proxy, whose password stays hidden', async () => {
  const { authority, certificate } = await started(secureServer(tempFolder()));
  const proxy = await started(proxyTo(authority));
  const through = (name) => {
    const env = { [name]: `http://me:planted@${proxy.authority}`, SSL_CERT_FILE: certificate };
    return homeWith({ url: `https://${authority}/mcp` }, {}, env);
  };
  expect(await through('HTTP_PROXY').list()).toMatchObject({ kind: 'listed' });
  expect(proxy.asked).toEqual([]);

  const { board, list, failure } = through('HTTPS_PROXY');
  const plan = await board.planListing({ server: 's' });
  expect(plan.proxy).toBe('127.0.0.1');
  expect(JSON.stringify(plan)).not.toContain('planted');
  expect(await list()).toMatchObject({ kind: 'listed' });
  expect([proxy.asked[0], proxy.logins[0]]).toEqual([`CONNECT ${authority}`, `Basic ${btoa('me:planted')}`]);
  proxy.stop();
  expect(await failure()).toMatch(/^Nothing is listening at its address\..* goes through a proxy/);
});

test('a certificate is trusted where Hermes is told of it', async () => {
  const { authority, certificate } = await started(secureServer(tempFolder()));
  const url = `https://${authority}/mcp`;
  for (const [entry, lines] of [
    [{}, `SSL_CERT_FILE=${certificate}`],
    [{}, `SSL_CERT_DIR=${dirname(certificate)}`],
    [{ ssl_verify: certificate }, ''],
    [{ ssl_verify: false }, ''],
  ])
    expect(await homeWith({ url, ...entry }, { '.env': lines }).list()).toMatchObject({ kind: 'listed' });
  for (const lines of ['', 'SSL_CERT_FILE=gone.pem'])
    expect(await homeWith({ url }, { '.env': lines }).failure()).toContain('certificate is not trusted');
});

test('a proxy that is no address is named, and nothing goes round it', async () => {
  const { authority } = await started(plainServer());
  const { failure } = homeWith({ url: `http://${authority}/mcp` }, { '.env': 'HTTP_PROXY=ftp://planted' });
  expect(await failure()).toBe('The proxy that the environment names is not an http, https or socks5 address.');
});
