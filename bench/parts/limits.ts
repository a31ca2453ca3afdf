import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_BUNDLE_DEPTH, MAX_MCP_TOOLS, MAX_NESTING } from '../../shared/config/limits';
import { runCommand } from '../command';
import { interleaved, median, ratio, rounded, type Figure, type Part } from '../figures';
import { configOf, createStage, times, USUAL } from '../homes';

const ROUNDS = 7;

interface Trial {
  /** Written over those of the usual home. */
  readonly files: Record<string, string>;
  /** What the refusal must say, so that no other error is timed. */
  readonly says?: string;
}

const config = (text: string, says?: string): Trial => ({ files: { 'config.yaml': text }, says });

/** Each file has about 2 MB, and what passes a limit stands at its end. */
function trials() {
  const ordinary = configOf({ ...USUAL, lines: 86_000 });
  const nested = `deep: ${'['.repeat(MAX_NESTING)}${']'.repeat(MAX_NESTING)}\n`;
  const aliases = times(9, (at) => `a${at}: &a${at} [${times(9, () => (at ? `*a${at - 1}` : 'x')).join(', ')}]\n`);
  const toolsets = `custom_toolsets:\n${times(MAX_BUNDLE_DEPTH + 2, (at) => `  b${at}: [b${at + 1}]\n`).join('')}`;
  const tools = times(MAX_MCP_TOOLS + 1, (at) => ({ name: `tool_${at}`, description: 'Some words. '.repeat(14) }));
  return {
    ordinary: config(ordinary),
    size: config(ordinary + ordinary, 'MiB'),
    nesting: config(ordinary + nested, `${MAX_NESTING} levels`),
    aliases: config(ordinary + aliases.join(''), 'aliases'),
    'toolset depth': config(ordinary + toolsets, `${MAX_BUNDLE_DEPTH} deep`),
    'MCP tools': {
      files: { 'cache/mcp_schema_cache.json': JSON.stringify({ service_0: { tools } }) },
      says: 'would pass the limit',
    },
  };
}

function listing(scratch: string, { files, says }: Trial) {
  const stage = createStage(scratch, USUAL);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(stage.home, name), text);
  return () => {
    const { status, stderr, ...cost } = runCommand(stage, 'list --json');
    if (says ? !stderr.includes(says) : status !== 0)
      throw new Error(`Expected ${says ?? 'a list'}, and got: ${stderr.slice(0, 300)}`);
    return cost;
  };
}

export const limits: Part = async (scratch) => {
  const runs = Object.entries(trials()).map(([name, trial]) => [name, listing(scratch, trial)] as const);
  const samples = await interleaved(ROUNDS, Object.fromEntries(runs));
  const ms = (name: string) => samples[name]!.map((sample) => sample.ms);
  const peak = (name: string) => `${rounded(median(samples[name]!.map((sample) => sample.MiB)))} MiB`;
  const againstOrdinary = (name: string): Figure => {
    const figure = ratio(`Refusal for ${name}`, ms(name), ms('ordinary'), 'ms', 1);
    return { ...figure, detail: `${figure.detail}; ${peak(name)}` };
  };
  const refusals = Object.keys(samples).filter((name) => !['ordinary', 'size'].includes(name));
  return [
    { measure: 'Reading 2 MB', value: median(ms('ordinary')), unit: 'ms', detail: peak('ordinary') },
    { measure: 'Refusal for size', value: median(ms('size')), unit: 'ms', target: 1000, detail: peak('size') },
    ...refusals.map(againstOrdinary),
  ];
};
