// Lists of people, folders, approval and chat commands at the pane's width, through the plugin's real routes.
import { parse } from 'yaml';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { pickTelegram, test } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox } from './support/board';
import { button, cutOff, review, save } from './support/window';

const FAMILY = 'telegram/people/family';
const telegram = ['Ana', 'Bruno'].map((name, at) => ({ id: `4110000${at + 1}`, name, type: 'dm' }));

test.use({
  files: {
    'config.yaml': `platform_toolsets:
  telegram: [terminal, file, web, todo]
plugins:
  enabled: [toolboard]
  entries:
    toolboard:
      settings:
        owners: {telegram: ['41100001']}
        allowed_tools: {telegram/others: [web_search]}
        allowed_commands: {telegram/others: [weather]}
`,
    '.env': 'TELEGRAM_BOT_TOKEN=1:example\n',
    'channel_directory.json': JSON.stringify({ platforms: { telegram } }),
    ...pluginCopy(),
  },
});

test('the pane gives a list of people a folder, a tool that asks first and a chat command', async ({
  page,
  pane,
  home,
}) => {
  const dialog = page.getByRole('dialog');
  async function pick(item: RegExp) {
    await pane.getByRole('columnheader').getByRole('button').last().click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  async function confirm(label: string) {
    expect.soft(await cutOff(dialog, '.tb-dialog-body')).toEqual([]);
    await button(page, label).click();
  }
  await page.evaluate(() => desktop.look('light', 320));
  await pickTelegram(page);

  await button(page, 'Platform: Telegram').click();
  await pane.getByRole('menuitem', { name: /^A list of people/ }).click();
  await page.keyboard.type('Family');
  await dialog.getByRole('checkbox', { name: /Bruno/ }).check();
  await confirm('Add to my changes');
  await checkbox(page, 'file toolset on Telegram: Family').check();

  await pick(/^Ask me first/);
  await dialog.getByRole('checkbox', { name: /^write_file/ }).check();
  await confirm('Add to my changes');

  await pick(/^Limit to folders/);
  await dialog.getByRole('textbox').fill('/srv/recipes');
  await confirm('Add to my changes');
  await review(page);
  await save(page);

  await pick(/^Chat commands/);
  await dialog.getByRole('checkbox', { name: '/weather' }).uncheck();
  await dialog.getByRole('checkbox', { name: '/model' }).check();
  await confirm('Add to my changes');
  await review(page);
  await save(page);

  expect(parse(home.read()).plugins.entries.toolboard.settings).toMatchObject({
    people: { telegram: { family: ['41100002'] } },
    needs_approval: { [FAMILY]: ['write_file'] },
    folders: { [FAMILY]: { read: ['/srv/recipes'] } },
    allowed_commands: { [FAMILY]: ['model'] },
  });
});
