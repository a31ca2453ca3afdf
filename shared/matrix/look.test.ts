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

test('a preview leaves out the columns that the page already has, and only those', async () => {
  const home = tempFolder({ 'config.yaml': 'platform_toolsets: {telegram: [web, file], slack: [web]}\n' });
  const board = createBoard(openHost({ home }));
  const target = { kind: 'toolset', name: 'web' } as const;
  const offOnTelegram = { kind: 'switch', target, columns: ['telegram'], on: false, ifBlocked: 'skip' } as const;
  const blocked = { kind: 'everywhere', target, to: 'blocked' } as const;
  const edit = () => writeFileSync(join(home, 'config.yaml'), 'platform_toolsets: {slack: [file]}\n');

  await board.load({});
  let { columns, stamps } = (await board.preview({ draft: [] }))!;
  const sent: string[][] = [];
  for (const [draft, change] of [[[]], [[offOnTelegram]], [[offOnTelegram, blocked]], [[]], [[], edit]] as const) {
    change?.();
    await board.load({});
    const answer = (await board.preview({ draft, since: stamps }))!;
    sent.push(Object.keys(answer.columns));
    [columns, stamps] = [{ ...columns, ...answer.columns }, answer.stamps];
    expect(columns).toEqual((await board.preview({ draft }))!.columns);
  }
  expect(sent.slice(0, 2)).toEqual([[], ['telegram']]);
});
