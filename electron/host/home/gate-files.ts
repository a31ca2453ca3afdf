import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GATE_FILES, type FoundGateFile, type GateFileKind } from '../../../shared/host/gate-files';
import { attempt, isFolder, peekJson } from '../disk/peek';
import type { Location } from '../locate';

function readFolder(kind: GateFileKind, folder: string): FoundGateFile[] {
  const names = attempt(() => readdirSync(folder).toSorted());
  if (!names) return isFolder(folder) ? [{ kind, file: folder }] : [];
  const pattern = new RegExp(`^${GATE_FILES[kind].name}$`, 'u');
  return names.flatMap((name) => {
    const match = pattern.exec(name);
    if (!match) return [];
    const file = join(folder, name);
    return { kind, file, key: match[1], content: peekJson(file) };
  });
}

export const readGateFiles = ({ home }: Location): FoundGateFile[] =>
  (Object.keys(GATE_FILES) as GateFileKind[]).flatMap((kind) =>
    home ? GATE_FILES[kind].folders.flatMap((folder) => readFolder(kind, join(home, folder))) : [],
  );
