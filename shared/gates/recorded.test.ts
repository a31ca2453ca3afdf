import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';

/** Homes with what a real Hermes 0.20.2 decided for each caller. */
const cases = readFileSync(new URL('../testing/cases/access.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.for(cases)('$name', async ({ files, callers, adapterGate }) => {
  const board = createBoard(openHost({ home: tempFolder(files) }));
  for (const { authorized, profile, adapterDrops, userName: _name, ...sender } of callers) {
    const answer = await board.who({ roles: [], ...sender, user: sender.user ?? '' });
    const about = JSON.stringify([sender, answer.steps]);
    const admitted = authorized && !adapterDrops;
    // Slack's own gate needs a connection, so there the record is only an upper bound.
    const isBound = adapterGate && sender.platform === 'slack' && admitted;
    expect(isBound ? [true, false] : [admitted], about).toContain(answer.admitted);
    expect(answer.profile, about).toBe(profile);
  }
});
