import type { Catalog } from '../catalog/catalog';
import { DEFAULT_RELEASE } from '../catalog/releases';
import { asText, getIn, isTruthy, type Mapping, type Value } from '../config/data';
import { wordOf, type Login, type Surroundings, type UnreadableFile } from '../host/surroundings';
import { say, type Message } from '../messages';
import { secretSourcesFor } from './secrets';
import { missing, ready, unknown, type Verdict } from './verdict';
import type { FILES, PackageName, PROGRAMS, VariableName } from './wanted';

/** A config and its surroundings, as the checks ask about them. A `key` is a dotted config path. */
export class Facts {
  constructor(
    readonly data: Mapping,
    readonly surroundings: Surroundings,
    readonly catalog: Catalog = DEFAULT_RELEASE.catalog,
  ) {}

  value(key: string): Value | undefined {
    return getIn(this.data, key.split('.'));
  }

  /** A setting that names something, in lower case. Empty when it is not set. */
  choice(key: string): string {
    const value = this.value(key) ?? null;
    return isTruthy(value) ? wordOf(this.surroundings, asText(value)) : '';
  }

  /** Ready if the setting has any value. The value is never repeated: it may be a secret. */
  setting(key: string): Verdict | undefined {
    if (!isTruthy(this.value(key))) return undefined;
    return { ...ready(say('capability.setting.found', { key })), setting: key.split('.') };
  }

  isSet(name: VariableName): boolean {
    return Boolean(this.surroundings.variables[name]?.minLength);
  }

  word(name: VariableName): string {
    return this.surroundings.variables[name]?.word ?? '';
  }

  /** Where the user should set a variable. */
  get envFile(): Message {
    const [file] = this.surroundings.envFiles;
    return file ? code(file) : say('capability.place.envFile');
  }

  /** Ready if any of these is set. */
  variable(...names: readonly [VariableName, ...VariableName[]]): Verdict {
    const { variables, envFiles } = this.surroundings;
    const found = names.find((name) => this.isSet(name));
    const name = found ?? names[0];
    const place = variables[name]?.inService ? say('capability.place.gateway') : placeOf(variables[name]?.file);
    if (found && variables[found]?.inConfig) {
      const source = say('capability.variable.in-config', { name });
      return { ...ready(source, say('capability.variable.set', { name })), setting: [name] };
    }
    if (found)
      return ready(say('capability.variable.found', { name, place }), say('capability.variable.set', { name }));
    const unsure = this.unreadable('variables') ?? this.inSecretSource(names);
    if (unsure) return { ...unsure, summary: say('capability.variable.unknown', { name }) };

    const places = [...envFiles, undefined].map(placeOf);
    const source =
      names.length === 1 && variables[name]
        ? say('capability.variable.empty', { name, place })
        : say('capability.variable.absent', { names: names.map(code), count: names.length, places });
    const file = variables[name]?.file ? place : this.envFile;
    return missing(source, say('capability.variable.fix', { name, file }), say('capability.variable.notSet', { name }));
  }

  /** Ready if auth.json has a usable entry. A profile's own entry hides the default profile's of the same sort. */
  login(provider: string, isUsable = (login: Login) => login.accessToken): Verdict {
    const entries = this.surroundings.logins.filter((login) => login.provider === provider);
    const isHidden = (login: Login) =>
      login.inherited && entries.some((own) => !own.inherited && own.pooled === login.pooled);
    return this.loginAmong(
      provider,
      entries.filter((login) => !isHidden(login) && isUsable(login)),
    );
  }

  loginAmong(provider: string, [login]: readonly Login[]): Verdict {
    if (login)
      return ready(say('capability.login.found', { provider, file: login.file }), say('capability.login.present'));
    const { authFiles, unreadable } = this.surroundings;
    // If auth.json is not valid JSON, Hermes finds no login either, so the login is missing and not unknown.
    const damaged = unreadable.find(({ cause }) => cause === 'syntax');
    const source = damaged
      ? say('capability.file.syntax', { file: damaged.file })
      : say('capability.login.absent', { provider, count: authFiles.length, files: authFiles.map(code) });
    return this.unreadable('logins') ?? missing(source, say('capability.login.fix', { provider }));
  }

  /**
   * A key that `hermes auth add` has stored. Few people have one, so there is no verdict, and no advice, when it is
   * absent.
   */
  storedKey(provider: string): Verdict | undefined {
    const verdict = this.login(provider, (login) => login.pooled && login.accessToken);
    return verdict.status === 'ready' ? verdict : undefined;
  }

  /** A Nous subscription can stand in for several keys, but only Nous knows what it covers. */
  get nous(): Verdict | undefined {
    const signedIn = this.login('nous').status === 'ready' || this.isSet('TOOL_GATEWAY_USER_TOKEN');
    return signedIn ? unknown(say('capability.nous')) : undefined;
  }

  program(id: keyof typeof PROGRAMS, name: string, fix: Message): Verdict {
    if (this.surroundings.isOtherMachine) return unknown(say('capability.elsewhere', { name }));
    const { programs, gatewayPrograms } = this.surroundings;
    const path = programs[id];
    if (path) return ready(say('capability.path.found', { path }));
    const isByGatewayPath = programs === gatewayPrograms;
    return missing(
      say('capability.program.absent', { name }),
      isByGatewayPath ? say('capability.program.fix-in-gateway', { fix }) : fix,
      say('capability.program.notFound', { name }),
    );
  }

  file(id: keyof typeof FILES): Verdict | undefined {
    const path = this.surroundings.files[id];
    return path ? ready(say('capability.path.found', { path })) : undefined;
  }

  package(name: PackageName): Verdict {
    const { packages, isOtherMachine } = this.surroundings;
    if (isOtherMachine) return unknown(say('capability.elsewhere', { name }));
    if (!packages) return unknown(say('capability.package.unseen', { name }));
    if (packages.includes(name)) return ready(say('capability.package.found', { name }));
    return missing(
      say('capability.package.absent', { name }),
      say('capability.package.fix', { name }),
      say('capability.program.notFound', { name }),
    );
  }

  /** A package that Hermes tries to install when it first needs it. */
  lazyPackage(name: PackageName): Verdict {
    const verdict = this.package(name);
    const allowed = this.value('security.allow_lazy_installs');
    const sealed = this.word('HERMES_DISABLE_LAZY_INSTALLS') === '1' && !this.isSet('HERMES_LAZY_INSTALL_TARGET');
    const installs = (allowed === undefined || isTruthy(allowed)) && !sealed;
    return verdict.status === 'missing' && installs ? unknown(say('capability.package.lazy', { name })) : verdict;
  }

  private unreadable(holds: UnreadableFile['holds']): Verdict | undefined {
    const found = this.surroundings.unreadable.find((file) => file.holds === holds && file.cause !== 'syntax');
    return found && unknown(say(`capability.file.${found.cause}`, { file: found.file }));
  }

  private inSecretSource(names: readonly VariableName[]): Verdict | undefined {
    for (const name of names) {
      const [source] = secretSourcesFor(this.data, name);
      if (source === undefined) continue;
      return {
        ...unknown(say('capability.variable.secret', { name, source })),
        setting: ['secrets', source, 'enabled'],
      };
    }
    return undefined;
  }
}

const code = (name: string) => say('name', { name });
const placeOf = (file?: string) => (file ? code(file) : say('capability.place.process'));
