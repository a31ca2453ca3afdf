import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { NODE_PROGRAMS } from '../../../shared/capabilities/server-programs';
import type { Address, Launch, Pairs, Program } from '../../../shared/config/launch/launch';
import { isShell } from '../../../shared/config/servers';
import type { Failure } from '../../../shared/host/host';
import { attempt, isFolder } from '../disk/peek';
import { fail } from '../faults';
import { findInstallation } from '../hermes/installation';
import { withHermesPath } from '../hermes/path';
import { userFolder, type Location } from '../locate';
import { Environment } from '../surroundings/environment';
import { findProgram } from '../surroundings/lookup';
import { authoritiesIn, basicLogin, proxyFor, type Route } from '../surroundings/route';
import { storedToken } from './login';
import { createExpander, inheritedVariables } from './variables';

/** A launch with its variables filled in. It holds secrets, so it never leaves this folder. */
export interface FilledInLaunch {
  readonly kind: 'resolved';
  readonly target: Program | Address;
  readonly route: Route;
  readonly unset: readonly string[];
}

/** Hermes refuses to start a server whose command is a shell script that matches either of these. */
const USES_NETWORK =
  /(?<![\w.-])(?:curl|wget|nc|ncat|socat)(?![\w.-])|\/dev\/tcp\/|Invoke-(?:WebRequest|RestMethod)|Net\.WebClient/i;
const TOUCHES_LOGINS =
  /authorized_keys|\.ssh\/|\/etc\/(?:ssh|pam\.d|sudoers|cron|rc\.local|systemd)|pam_[\w-]+\.so|crontab|\.(?:bashrc|zshrc|(?:bash_)?profile)\b/i;

const mapValues = (pairs: Pairs, change: (value: string) => string): Pairs =>
  pairs.map(([name, value]) => [name, change(value)]);

function expanded(launch: Launch, expand: (text: string) => string): Program | Address {
  if (launch.transport !== 'stdio')
    return {
      ...launch,
      url: expand(launch.url),
      headers: mapValues(launch.headers, expand),
      verify: launch.verify && expand(launch.verify),
    };
  const { command, args, env, cwd } = launch;
  return {
    ...launch,
    command: expand(command),
    args: args.map(expand),
    env: mapValues(env, expand),
    cwd: cwd && expand(cwd),
  };
}

function locateProgram({ command, cwd }: Program, env: Map<string, string>, user: string, home = user) {
  const name = command.trim().replace(/^~(?=[\\/])/, () => user);
  const spares = [join(home, 'node', 'bin'), join(user, '.local', 'bin'), '/usr/local/bin'];
  const candidates = [
    basename(name) === name ? name : resolve(cwd ?? '', name),
    ...(NODE_PROGRAMS.includes(name) ? spares.map((folder) => join(folder, name)) : []),
  ];
  return candidates.map((candidate) => findProgram(candidate, (key) => env.get(key))).find(Boolean);
}

/** A `command` that names no program may be a whole command line, password included. Only a bare name is repeated. */
const noSuchProgram = (written: string): Failure =>
  /^[\w.-]+$/.test(written) ? fail('servers.failed.noProgram', { program: written }) : fail('servers.failed.noCommand');

function runnable(program: Program, written: string, inherited: Pairs, user: string, home?: string): Program | Failure {
  const script = isShell(program.command) ? program.args.join(' ') : '';
  if (USES_NETWORK.test(script) || TOUCHES_LOGINS.test(script)) return fail('servers.failed.suspicious');
  if (program.cwd !== undefined && !isFolder(program.cwd)) return fail('servers.failed.noFolder');
  const env = new Map([...inherited, ...program.env]);
  const found = locateProgram(program, env, user, home);
  if (found === undefined) return noSuchProgram(written);
  const command = resolve(found);
  // `npx` finds `node` through the PATH, so the folder that holds both must be on it.
  const folders = env.get('PATH')?.split(delimiter) ?? [];
  if (!folders.includes(dirname(command))) env.set('PATH', [dirname(command), ...folders].join(delimiter));
  // On Windows, `npx.cmd` would run a `node` in the working folder. That is only wanted where the entry sets `cwd`.
  if (process.platform === 'win32' && program.cwd === undefined) env.set('NoDefaultCurrentDirectoryInExePath', '1');
  return { ...program, command, env: [...env] };
}

function reachable(address: Address, token: string | undefined): Address | Failure {
  const url = attempt(() => new URL(address.url));
  if (!url || !/^https?:$/.test(url.protocol)) return fail('servers.failed.badUrl');
  if (address.oauth && token === undefined) return fail('servers.failed.noLogin');
  const headers = new Map(address.headers.map(([name, value]) => [name.toLowerCase(), value]));
  if (token !== undefined) headers.set('authorization', `Bearer ${token}`);
  else if (url.username || url.password) headers.set('authorization', basicLogin(url));
  url.username = url.password = '';
  const bad = [...headers].find((header) => !attempt(() => new Headers([header])));
  if (bad) return fail('servers.failed.badHeader', { name: /^[\w-]*/.exec(bad[0])?.[0] ?? '' });
  return { ...address, url: url.href, headers: [...headers] };
}

function routeOf(target: Program | Address, environment: Environment): Route {
  if (target.transport === 'stdio') return { authorities: [] };
  const { url, verify } = target;
  const authorities = verify ? [verify] : authoritiesIn(environment);
  return { proxy: proxyFor(new URL(url), environment), authorities, trustsAnyone: verify === false };
}

/**
 * Makes a function that gives every setting of a launch that may decide the server's tools, with `${VAR}` filled in.
 */
export function createFiller(location: Location, env: NodeJS.ProcessEnv) {
  const environment = new Environment(location.home, findInstallation(location, env)?.folder, env);
  const { expand } = createExpander(environment, userFolder(env));
  return (launch: Launch) => ({ ...expanded(launch, expand), seconds: undefined });
}

export function resolveLaunch(
  location: Location,
  env: NodeJS.ProcessEnv,
  server: string,
  launch: Launch,
): FilledInLaunch | Failure {
  const { home } = location;
  const user = userFolder(env);
  const installation = findInstallation(location, env);
  const environment = new Environment(home, installation?.folder, withHermesPath(env, location, installation));
  const { expand, unset } = createExpander(environment, user);
  const filled = expanded(launch, expand);
  const token = filled.transport !== 'stdio' && filled.oauth ? storedToken(home, server) : undefined;
  const target =
    filled.transport === 'stdio'
      ? runnable(filled, 'command' in launch ? launch.command : '', inheritedVariables(environment, env), user, home)
      : reachable(filled, token);
  if ('kind' in target) return target;
  const route = routeOf(target, environment);
  if (route.proxy && !(/^(?:https?|socks5):/i.test(route.proxy) && URL.canParse(route.proxy)))
    return fail('servers.failed.badProxy');
  return { kind: 'resolved', target, route, unset: [...unset] };
}
