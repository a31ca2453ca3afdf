import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { isMissed, rounded, tableOf, type Figure } from './figures';
import { activity } from './parts/activity';
import { audit } from './parts/audit';
import { clicks } from './parts/clicks';
import { crowd } from './parts/crowd';
import { growth } from './parts/growth';
import { idle } from './parts/idle';
import { launch } from './parts/launch';
import { list } from './parts/list';
import { panel } from './parts/panel';
import { profiles } from './parts/profiles';
import { screens } from './parts/screens';
import { usage } from './parts/usage';

const PARTS = new Map(
  Object.entries({ launch, idle, clicks, panel, list, growth, usage, audit, profiles, screens, activity, crowd }),
);

async function main(names: readonly string[]): Promise<number> {
  const unknown = names.find((name) => !PARTS.has(name));
  if (unknown !== undefined) {
    console.error(`No part is called "${unknown}". The parts are ${[...PARTS.keys()].join(', ')}.`);
    return 2;
  }
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${process.platform}`;
  console.log(`${machine}, Node ${process.versions.node}, load ${rounded(loadavg()[0]!)} at the start`);

  const scratch = mkdtempSync(join(tmpdir(), 'tb-'));
  const figures: Figure[] = [];
  try {
    for (const [name, part] of PARTS) {
      if (names.length > 0 && !names.includes(name)) continue;
      console.error(`Measuring ${name}…`);
      const start = performance.now();
      figures.push(...(await part(scratch)));
      console.error(`That took ${Math.round((performance.now() - start) / 1000)} s.`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
  console.log(`\n${tableOf(figures)}`);
  return figures.some(isMissed) ? 1 : 0;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
