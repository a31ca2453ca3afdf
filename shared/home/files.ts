import { surroundingsQuery } from '../capabilities/query';
import { hasRule, type Catalog } from '../catalog/catalog';
import { EMPTY, overlaid, type Mapping } from '../config/data';
import type { Dialect } from '../config/dialect';
import type { ConfigDocument, ConfigProblem, Parsed } from '../config/document';
import { MAX_BUNDLE_DEPTH, MAX_CONFIG_NAMES } from '../config/maximums';
import { countNames } from '../config/name-count';
import { PATHS } from '../config/paths';
import { configVersion, misshapenSection } from '../config/settings';
import { parseConfig } from '../config/yaml/parse';
import type { BrokenBoard } from '../contract/views';
import { readStoredAnswer, type StoredAnswer } from '../evidence/stored-answer';
import type { ConfigFile, Host, Place } from '../host/host';
import type { Surroundings } from '../host/surroundings';
import { say, type Message } from '../messages';
import { bundlesIn, tooDeepBundle } from '../resolve/bundles';
import type { InventorySources } from '../resolve/inventory';
import { pickCatalog, preferAnswered, readChosenVersion, type CatalogChoice } from './catalog-choice';
import { withHandedRoutes } from './handed-routes';
import { withOwnListings, type ServerFacts } from './listings';
import { namesInHome } from './outside';
import { whyNotTheConfig } from './remote-config';

export interface BoardOptions {
  /** A catalog to use instead of a shipped one. */
  readonly catalog?: Catalog;
  /** MCP tools that the user has named, and that get a row although no listing has them. */
  readonly named?: InventorySources['named'];
}

/** What a home's files say at one moment. */
export interface HomeFiles {
  readonly kind: 'ready';
  readonly place: Place;
  readonly file: Extract<ConfigFile, { kind: 'read' }>;
  readonly document: ConfigDocument;
  readonly overlay: Mapping;
  readonly facts: ServerFacts;
  readonly surroundings: Surroundings;
  /** For the folders that `surroundings` lacks, because only a draft names them. */
  readonly findFolder: Host['findFolder'];
  readonly choice: CatalogChoice;
  /** What the installed Hermes last said, which may no longer hold. */
  readonly lastAnswer?: StoredAnswer;
  readonly named: InventorySources['named'];
}

type Fault = Omit<BrokenBoard, 'kind' | 'place'>;

const UNLOADABLE = say('problem.unloadable-consequence');

export const dialectOf = (catalog: Catalog): Dialect => (hasRule(catalog, 'strictYaml') ? 'ruamel' : 'pyyaml');

/** Each slot remembers its last text, so that a poll does not parse an unchanged file again. */
export function createParser() {
  const last = new Map<string, { text: string; parsed: Parsed }>();
  return (text: string, dialect: Dialect, slot: string = dialect): Parsed => {
    const known = last.get(slot);
    if (known?.text === text) return known.parsed;
    const parsed = parseConfig(text, dialect);
    last.set(slot, { text, parsed });
    return parsed;
  };
}

/** Why a config that parses cannot be shown all the same. */
function structureProblem(document: ConfigDocument, data: Mapping): Fault | undefined {
  const section = misshapenSection(data);
  if (section) {
    const message = say('problem.misshapen', { setting: section.join('.') });
    return { problem: { message, line: document.lineOf(section) }, consequence: say('problem.misshapen-consequence') };
  }
  if (countNames(data) > MAX_CONFIG_NAMES)
    return { problem: { message: say('limit.names', { most: MAX_CONFIG_NAMES }) } };
  const name = tooDeepBundle(bundlesIn(data));
  if (name === undefined) return undefined;
  const message = say('limit.bundle-depth', { name, most: MAX_BUNDLE_DEPTH });
  return { problem: { message, line: document.lineOf([...PATHS.customToolsets, name]) } };
}

/**
 * The reader returns the very same object for as long as no file changes, so that everything memoized on it is reused.
 */
export function createFileReader(host: Host, options: BoardOptions, parse = createParser()) {
  const { place, findFolder } = host;
  let last: { spelled: string; files: HomeFiles } | undefined;

  const broken = (problem: ConfigProblem, consequence?: Message): BrokenBoard => ({
    kind: 'broken',
    place,
    problem,
    consequence,
  });

  return async (): Promise<HomeFiles | BrokenBoard> => {
    const remote = await whyNotTheConfig(host);
    if (remote) return { ...broken({ message: remote }), isUnused: true };
    const [file, found, chosen, lastAnswer] = await Promise.all([
      host.readConfig(),
      host.readHome(),
      readChosenVersion(host.store),
      readStoredAnswer(host.store),
    ]);
    if (file.kind === 'failed') {
      const { message, line } = file;
      return broken({ message, line }, message.id === 'host.notUtf8' ? UNLOADABLE : undefined);
    }

    // Hermes ignores a managed config that it cannot read.
    const managed = found.overlay && parse(found.overlay.text, 'pyyaml', 'overlay');
    const overlay = managed?.kind === 'parsed' ? managed.document.data : EMPTY;

    const clues = { file: options.catalog, chosen, installation: found.installation };
    const first = parse(file.text, dialectOf(pickCatalog(clues).catalog));
    const picked = pickCatalog({
      ...clues,
      configVersion: first.kind === 'parsed' ? configVersion(first.document.data) : undefined,
    });
    const parsed = parse(file.text, dialectOf(picked.catalog));
    if (parsed.kind === 'problem') return broken(parsed.problem, parsed.hermesReads ? undefined : UNLOADABLE);

    const { document } = parsed;
    const data = overlaid(document.data, overlay);
    const fault = structureProblem(document, data);
    if (fault) return broken(fault.problem, fault.consequence);

    const home = await withHandedRoutes(host, found, (text) => parse(text, 'pyyaml', 'default'));
    const facts = await withOwnListings(host, home, data);
    const query = surroundingsQuery(data, namesInHome(lastAnswer?.catalog ?? picked.catalog, data, facts));
    const { note, isElsewhere } = facts.gateway;
    const surroundings = {
      ...(await host.readSurroundings({ ...query, gatewayPath: isElsewhere ? undefined : note?.path })),
      gateway: { keysSet: note?.keysSet, isElsewhere },
    };
    const spelled = JSON.stringify([
      file.revision,
      file.readOnly,
      file.linkedTo,
      facts,
      surroundings,
      chosen,
      lastAnswer,
    ]);
    if (last?.spelled !== spelled || last.files.document !== document) {
      const named = options.named ?? [];
      const choice = preferAnswered(picked, data, facts, lastAnswer);
      last = {
        spelled,
        files: {
          kind: 'ready',
          place,
          file,
          document,
          overlay,
          facts,
          surroundings,
          findFolder,
          choice,
          lastAnswer,
          named,
        },
      };
    }
    return last.files;
  };
}
