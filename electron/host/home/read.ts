import { join } from 'node:path';
import type { FoundHome } from '../../../shared/host/home-facts';
import { RECORDS, UNREADABLE, type RecordRule } from '../../../shared/host/records';
import { readOverlay } from '../config/managed';
import { asRecord, isAbsent, peekJson, peekNames } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';
import { findInstallation } from '../hermes/installation';
import type { Location } from '../locate';
import { readPluginFiles } from '../plugin/files';
import { readProcessRecord } from './process-records';
import { readStamps } from './stamps';
import { readUserPlugins } from './user-plugins';

export const recordPath = ({ file, root: inRoot }: RecordRule, home: string, root = home): string =>
  join(inRoot ? root : home, file);

function readRecord(path: string): unknown {
  const record = peekJson(path) ?? null;
  return record === null && !isAbsent(path) ? UNREADABLE : record;
}

function readerOf(rule: RecordRule): (path: string) => unknown {
  const { file, about } = rule;
  const read = about ? (path: string) => readProcessRecord(path, rule) : whileUnchanged(readRecord);
  return file.endsWith('/') ? (folder) => peekNames(folder).map((name) => read(join(folder, name))) : read;
}

const READERS = Object.entries(RECORDS).map(([name, rule]) => ({ name, rule, read: readerOf(rule) }));

export function readHome(location: Location, pluginSource: string, env: NodeJS.ProcessEnv): FoundHome {
  const { home, root, backend, runsPanel } = location;
  const found = findInstallation(location, env);
  return {
    backend: backend && { pid: backend.pid, isHome: runsPanel === true },
    plugin: readPluginFiles(location, pluginSource),
    installation: found && { folder: found.folder, version: found.version, configVersion: found.configVersion },
    overlay: readOverlay(location, env),
    stamps: home === undefined ? undefined : readStamps(home),
    userPlugins: home === undefined ? undefined : readUserPlugins(home),
    records: Object.fromEntries(
      READERS.map(({ name, rule, read }) => [name, home && read(recordPath(rule, home, root))]),
    ),
  };
}

export const readDescriptions = ({ home }: Location, server: string): unknown =>
  home && asRecord(peekJson(recordPath(RECORDS.mcpCache, home)))[server];
