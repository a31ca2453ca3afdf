import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as send, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** Servers on loopback for tests of proxies and certificates. Each has a `stop`. */

async function listening(server: Server, port = 0) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { authority: `127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

/** Answers as an MCP server with one tool, as Home Assistant and as a browser. */
const anything: RequestListener = (request, response) => {
  const json = (value: object) => response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  void text(request).then((body) => {
    if (request.url !== '/mcp') return json({ message: 'API running.', Browser: 'Chrome/140.0.1' });
    const { id, params } = JSON.parse(body || '{}');
    if (id === undefined) return response.writeHead(body ? 202 : 405).end();
    const serverInfo = { name: 'far', version: '1' };
    const greeting = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo };
    const result = greeting.protocolVersion ? greeting : { tools: [{ name: 'far_tool', inputSchema: {} }] };
    return json({ jsonrpc: '2.0', id, result });
  });
};

export const plainServer = (port?: number) => listening(createServer(anything), port);

/** With a certificate of its own, which is written into the folder. */
export async function secureServer(folder: string) {
  const [key, certificate] = [join(folder, 'key'), join(folder, 'certificate.pem')];
  const options = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...options.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(certificate) }, anything);
  return { ...(await listening(server)), certificate };
}

/** Passes everything on to that one server, whatever is asked for. */
export async function proxyTo(authority: string) {
  const [host = '', port] = authority.split(':');
  const asked: string[] = [];
  const logins: unknown[] = [];
  const server = createServer((request, response) => {
    const { method, url = '', headers } = request;
    asked.push(`${method} ${url}`);
    logins.push(headers['proxy-authorization']);
    const onward = send({ host, port, method, headers, path: new URL(url).pathname }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connect', ({ url, headers }, client: Socket) => {
    asked.push(`CONNECT ${url}`);
    logins.push(headers['proxy-authorization']);
    const onward = connect(Number(port), host, () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(onward).pipe(client);
    });
    for (const socket of [client, onward]) socket.on('error', () => [client, onward].map((each) => each.destroy()));
  });
  return { ...(await listening(server)), asked, logins };
}
