// Servers like to describe their tools by their settings, passwords included. So a description is no part of a reading:
// it is fetched when the user opens it, and is never printed or stored.
import type { Target } from '../contract/intents';
import type { Home } from '../home/home';
import type { ToolDescription } from '../host/host';

/** What each server said in a listing of this run, which is newer than Hermes' cache. */
export type Described = Map<string, readonly ToolDescription[]>;

const MAX_LENGTH = 160;

function firstLine(text: string): string {
  const [line = ''] = text.trimStart().split(/[\r\n]/u, 1);
  const short = line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH - 1)}…` : line;
  return short.replaceAll(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim();
}

export const openDescriptions = (home: Home, listed: Described, target: Target) =>
  home.answer(async ({ saved }) => {
    const { inventory } = saved;
    const tool = target.kind === 'tool' ? inventory.tools.get(target.name) : undefined;
    const row = inventory.rows.get(tool?.row ?? target.name);
    if (row?.server === undefined) return [];
    const known = [...(await home.host.readDescriptions(row.server)), ...(listed.get(row.server) ?? [])];
    const texts = new Map(known.map(({ name, description }) => [name, description]));
    return (tool ? [tool] : row.tools)
      .map(({ name, label }) => ({ name, description: firstLine(texts.get(label) ?? '') }))
      .filter(({ description }) => description !== '');
  });
