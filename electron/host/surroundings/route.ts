import { isIP } from 'node:net';
import { delimiter, join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Dispatcher } from 'undici';
import { attempt, peekBytes, peekNames } from '../disk/peek';
import type { Environment } from './environment';

/** How one of Hermes' clients would reach an address. A proxy's address may hold a password. */
export interface Route {
  readonly proxy?: string;
  /** Files of certificates to trust besides the system's. */
  readonly authorities: readonly string[];
  readonly trustsAnyone?: boolean;
}

/** Where Linux and macOS keep their trusted certificates. Node before 22.15 cannot ask the system for them. */
const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** The certificate files that `SSL_CERT_FILE`, `SSL_CERT_DIR` and any further variables name. */
export function authoritiesIn(environment: Environment, ...more: string[]): string[] {
  const folders = environment.get('SSL_CERT_DIR')?.split(delimiter).filter(Boolean) ?? [];
  return [
    ...['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS', ...more].flatMap((name) => environment.get(name) || []),
    ...folders.flatMap((folder) => peekNames(folder).map((name) => join(folder, name))),
  ];
}

/**
 * Whether one entry of `NO_PROXY` covers an address, by the rules of httpx, Hermes' client: `example.com` covers its
 * subdomains too, `.example.com` only those, an IP address only itself, and a scheme or a port must match if given.
 */
function isExempt(entry: string, { protocol, hostname, port }: URL): boolean {
  if (entry === '*') return true;
  const [address = ''] = entry.split('/');
  if (isIP(address) === 6) return hostname === attempt(() => new URL(`http://[${address}]`).hostname);
  const [, scheme, host = '', wantedPort] = /^(?:(\w+):\/\/)?([^:/]*)(?::(\d+))?/.exec(entry) ?? [];
  if (scheme && scheme !== 'all' && `${scheme}:` !== protocol) return false;
  if (wantedPort && wantedPort !== port) return false;
  if (scheme || isIP(host) || host === 'localhost') return hostname === host;
  return host !== '' && `.${hostname}`.endsWith(host.startsWith('.') ? host : `.${host}`) && `.${hostname}` !== host;
}

/** The proxy that Python would take for an address: lower case wins, and one scheme's proxy never serves the other. */
export function proxyFor(url: URL, environment: Environment): string | undefined {
  const valueOf = (kind: string) => environment.get(`${kind}_proxy`) ?? environment.get(`${kind.toUpperCase()}_PROXY`);
  const proxy = valueOf(url.protocol.slice(0, -1)) || valueOf('all');
  const exemptions = (valueOf('no') ?? '').toLowerCase().split(',');
  if (!proxy || exemptions.some((entry) => isExempt(entry.trim(), url))) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

/** The `Authorization` header for the user and password in an address. */
export const basicLogin = ({ username, password }: URL): string =>
  `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`;

export const hostOfProxy = ({ proxy = '' }: Route): string | undefined => attempt(() => new URL(proxy).hostname);

async function certificatesFor({ authorities }: Route): Promise<string[]> {
  // Loading this module at the top would slow every command, and few of them connect to anything.
  const { default: tls } = await import('node:tls');
  const read = (files: readonly string[]) => files.flatMap((file) => peekBytes(file)?.toString() ?? []);
  const system = (tls as { getCACertificates?(store: string): string[] }).getCACertificates;
  const known = system
    ? [...system('default'), ...system('system')]
    : [...tls.rootCertificates, ...read(SYSTEM_BUNDLES)];
  return [...read(authorities), ...known];
}

/** Makes an HTTP client that takes this route and follows no redirect. The caller destroys it after use. */
export async function dispatcherFor(url: URL, route: Route): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici');
  const { proxy = '', trustsAnyone } = route;
  const needsCertificates = url.protocol === 'https:' || proxy.startsWith('https:');
  const ca = needsCertificates ? await certificatesFor(route) : undefined;
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    // `proxyFor` has applied Hermes' NO_PROXY. Left out, this would be read from Toolboard's own environment.
    noProxy: '',
    // Many proxies allow a tunnel only to port 443.
    proxyTunnel: false,
    proxyTls: { ca },
    connect: { ca, rejectUnauthorized: !trustsAnyone },
  });
}
