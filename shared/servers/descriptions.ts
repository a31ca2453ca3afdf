// A server may describe its tools by its own settings, passwords included. So descriptions are not read with the rest
// of a home: they are fetched when the user opens them, and are never printed or stored.
import type { Target } from '../contract/intents';
import type { Home } from '../home/home';
import type { ListingMemory } from './memory';

const MAX_LENGTH = 160;

function firstLine(text: string): string {
  const [line = ''] = text.trimStart().split(/[\r\n]/u, 1);
  const short = line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH - 1)}…` : line;
  return short.replaceAll(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim();
}

export const openDescriptions = (home: Home, memory: ListingMemory, target: Target) =>
  home.answer(async ({ saved }) => {
    const { inventory } = saved;
    const tool = target.kind === 'tool' ? inventory.tools.get(target.name) : undefined;
    const row = inventory.rows.get(tool?.row ?? target.name);
    if (row?.server === undefined) return [];
    // A listing of this run is newer than Hermes' cache, so it comes last and wins.
    const known = [...(await home.host.readDescriptions(row.server)), ...memory.descriptionsOf(row.server)];
    const texts = new Map(known.map(({ name, description }) => [name, description]));
    return (tool ? [tool] : row.tools)
      .map(({ name, label }) => ({ name, description: firstLine(texts.get(label) ?? '') }))
      .filter(({ description }) => description !== '');
  });
