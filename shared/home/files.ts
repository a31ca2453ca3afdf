import { surroundingsQuery } from '../capabilities/query';
import { hasRule, type Catalog } from '../catalog/catalog';
import { EMPTY, overlaid, type Mapping } from '../config/data';
import type { ConfigDocument, ConfigProblem, Dialect, Parsed } from '../config/document';
import { memoByIdentity } from '../config/memo';
import { configVersion } from '../config/settings';
import { parseConfig } from '../config/yaml/parse';
import type { BrokenBoard } from '../contract/views';
import type { ConfigFile, HomeFacts, Host, Place } from '../host/host';
import type { Surroundings } from '../host/surroundings';
import { say, type Message } from '../messages';
import type { InventorySources } from '../resolve/inventory';
import { readAsked, type Asked } from './asked';
import { pickCatalog, preferAsked, readChosenVersion, type CatalogChoice } from './catalog-choice';
import { dropStoredDescriptions, withOwnListings, type ServerFacts } from './listings';
import { structureProblem } from './structure';

export interface BoardOptions {
  /** Used instead of a shipped one. */
  readonly catalog?: Catalog;
  /** MCP tools to know of although no listing has them. */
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
  readonly choice: CatalogChoice;
  /** What the installed Hermes last said, which may no longer hold. */
  readonly asked?: Asked;
  readonly named: InventorySources['named'];
}

const UNLOADABLE = say('problem.unloadable-consequence');

export const dialectOf = (catalog: Catalog): Dialect => (hasRule(catalog, 'strictYaml') ? 'ruamel' : 'pyyaml');

/** Parses a text again only when it differs from the last one in its slot. */
function createParser() {
  const last = new Map<string, { text: string; parsed: Parsed }>();
  return {
    keep(document: ConfigDocument, dialect: Dialect): void {
      last.set(dialect, { text: document.text, parsed: { kind: 'parsed', document } });
    },
    parse(text: string, dialect: Dialect, slot: string = dialect): Parsed {
      const known = last.get(slot);
      if (known?.text === text) return known.parsed;
      const parsed = parseConfig(text, dialect);
      last.set(slot, { text, parsed });
      return parsed;
    },
  };
}

/** Most of a home's facts, by size. The local Host hands the same list again while its file stays the same. */
const spelledOut = memoByIdentity((tools: HomeFacts['mcpTools']) => JSON.stringify(tools));

/** `read` gives the very same object for as long as nothing changes. `noteWritten` spares parsing a text just saved. */
export function createFileReader(host: Host, options: BoardOptions) {
  const { place } = host;
  const parser = createParser();
  let last: { spelled: string; tools: string; files: HomeFiles } | undefined;
  let isStoreClean = false;

  const broken = (problem: ConfigProblem, consequence?: Message): BrokenBoard => ({
    kind: 'broken',
    place,
    problem,
    consequence,
  });

  async function read(): Promise<HomeFiles | BrokenBoard> {
    isStoreClean ||= await dropStoredDescriptions(host.store);
    const [file, found, chosen, asked] = await Promise.all([
      host.readConfig(),
      host.readHome(),
      readChosenVersion(host.store),
      readAsked(host.store),
    ]);
    if (file.kind === 'failed') {
      const { message, line } = file;
      return broken({ message, line }, message.id === 'host.notUtf8' ? UNLOADABLE : undefined);
    }

    // Hermes ignores a managed config that it cannot read.
    const managed = found.overlay && parser.parse(found.overlay.text, 'pyyaml', 'overlay');
    const overlay = managed?.kind === 'parsed' ? managed.document.data : EMPTY;

    const clues = { file: options.catalog, chosen, installation: found.installation };
    const first = parser.parse(file.text, dialectOf(pickCatalog(clues).catalog));
    const picked = pickCatalog({
      ...clues,
      configVersion: first.kind === 'parsed' ? configVersion(first.document.data) : undefined,
    });
    const parsed = parser.parse(file.text, dialectOf(picked.catalog));
    if (parsed.kind === 'problem') return broken(parsed.problem, parsed.hermesReads ? undefined : UNLOADABLE);

    const { document } = parsed;
    const data = overlaid(document.data, overlay);
    const fault = structureProblem(document, data);
    if (fault) return broken(fault.problem, fault.consequence);

    const facts = await withOwnListings(host.store, found, data);
    const surroundings = await host.readSurroundings(surroundingsQuery(data));
    const { mcpTools, ...rest } = facts;
    const spelled = JSON.stringify([file.revision, file.readOnly, file.linkedTo, rest, surroundings, chosen, asked]);
    const tools = spelledOut(mcpTools);
    if (last?.spelled !== spelled || last.tools !== tools || last.files.document !== document) {
      const named = options.named ?? [];
      const choice = preferAsked(picked, data, asked, facts.installation);
      const files = { place, file, document, overlay, facts, surroundings, choice, asked, named };
      last = { spelled, tools, files: { kind: 'ready', ...files } };
    }
    return last.files;
  }

  return {
    read,
    noteWritten: (document: ConfigDocument, catalog: Catalog) => parser.keep(document, dialectOf(catalog)),
  };
}
