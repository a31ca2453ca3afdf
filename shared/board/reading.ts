import { surroundingsQuery } from '../capabilities/query';
import type { Surroundings } from '../capabilities/surroundings';
import { hasRule, type Catalog } from '../catalog/catalog';
import { EMPTY, overlaid, type Mapping } from '../config/data';
import type { ConfigDocument, ConfigProblem, Dialect, Parsed } from '../config/document';
import { configVersion } from '../config/settings';
import { parseConfig } from '../config/yaml/parse';
import type { BrokenBoard } from '../contract/views';
import { readAsked, type Asked } from '../hermes/record';
import { say, type Message } from '../messages';
import type { InventorySources } from '../resolve/inventory';
import { memoByIdentity } from '../resolve/memo';
import { dropStoredDescriptions, withOwnListings, type ServerFacts } from '../servers/listings';
import { pickCatalog, preferAsked, readChosenVersion, type CatalogChoice } from './catalog-choice';
import type { ConfigFile, HomeFacts, Host, Place } from './host';
import { structureProblem } from './structure';

export interface BoardOptions {
  /** Used instead of a shipped one. */
  readonly catalog?: Catalog;
  /** MCP tools to know of although no listing has them. */
  readonly named?: InventorySources['named'];
}

/** A home as it was at one moment. It keeps its identity for as long as nothing in it changes. */
export interface Reading {
  readonly kind: 'ready';
  readonly place: Place;
  readonly file: Extract<ConfigFile, { kind: 'read' }>;
  readonly document: ConfigDocument;
  readonly overlay: Mapping;
  readonly home: ServerFacts;
  readonly surroundings: Surroundings;
  readonly choice: CatalogChoice;
  /** What the installed Hermes last said, which may no longer hold. */
  readonly asked?: Asked;
  readonly named: InventorySources['named'];
}

export interface Reader {
  read(): Promise<Reading | BrokenBoard>;
  /** Spares parsing a text that was just written. */
  noteSaved(document: ConfigDocument, catalog: Catalog): void;
  /** Tells the listener of each such text, with the reading that it replaces. */
  onSaved(listener: (before: Reading) => void): void;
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

export function createReader(host: Host, options: BoardOptions = {}): Reader {
  const { place } = host;
  const parser = createParser();
  const listeners: ((before: Reading) => void)[] = [];
  let last: { facts: string; tools: string; reading: Reading } | undefined;
  let isStoreClean = false;

  const broken = (problem: ConfigProblem, consequence?: Message): BrokenBoard => ({
    kind: 'broken',
    place,
    problem,
    consequence,
  });

  async function read(): Promise<Reading | BrokenBoard> {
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

    const home = await withOwnListings(host.store, found, data);
    const surroundings = await host.readSurroundings(surroundingsQuery(data));
    const { mcpTools, ...rest } = home;
    const facts = JSON.stringify([file.revision, file.readOnly, file.linkedTo, rest, surroundings, chosen, asked]);
    const tools = spelledOut(mcpTools);
    if (last?.facts !== facts || last.tools !== tools || last.reading.document !== document) {
      const named = options.named ?? [];
      const choice = preferAsked(picked, data, asked, home.installation);
      last = {
        facts,
        tools,
        reading: { kind: 'ready', place, file, document, overlay, home, surroundings, choice, asked, named },
      };
    }
    return last.reading;
  }

  return {
    read,
    noteSaved(document, catalog) {
      parser.keep(document, dialectOf(catalog));
      for (const listener of listeners) if (last) listener(last.reading);
    },
    onSaved: (listener) => void listeners.push(listener),
  };
}
