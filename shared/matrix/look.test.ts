import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';

test('a look gives the board once after each change, and nothing in between', async () => {
  const home = tempFolder({ 'config.yaml': 'platform_toolsets: {cli: [web]}\n' });
  const board = createBoard(openHost({ home }));
  const write = (name: string, text: string) => () => writeFileSync(join(home, name), text);
  const changes = {
    opening: () => undefined,
    'an edit': write('config.yaml', 'platform_toolsets: {cli: [file]}\n'),
    'a key': write('.env', 'FAL_KEY=abc\n'),
    'accepted drift': () => board.acceptDrift({}),
    'another catalog': () => board.chooseCatalog({ version: '0.23.0' }),
    'a broken file': write('config.yaml', 'a: ['),
    'another fault': write('config.yaml', '\n\nb: {'),
  };

  let since: number | undefined;
  for (const [name, change] of Object.entries(changes)) {
    await change();
    const latest = await board.look({ since });
    expect(latest?.view, name).toEqual(await board.load({}));
    since = latest?.stamp;
    expect(await board.look({ since }), name).toBeNull();
  }
  expect(await createBoard(openHost({ home })).look({ since })).not.toBeNull();
});
