import type { ElectronApplication, Page } from '@playwright/test';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { loadPanel, test as panelTest } from './panel/fixtures';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { answerDialogs, closeWindow, shrinkWindow } from './support/native';
import { button, cutOff, footer, header, tab } from './support/window';

test.use({ files: { 'config.yaml': `${TELEGRAM_CONFIG}  discord: [webb]\n` } });

/** Linux takes the system's language from the environment, and the others from the flag. */
const system = (language: string) => ({
  env: { LANG: `${language.replace('-', '_')}.UTF-8` },
  flags: process.platform === 'linux' ? [] : [`--lang=${language}`],
});

const fileMenu = (app: ElectronApplication) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('shell.menu.file')?.label);

async function chooseLanguage(page: Page, name: string) {
  await button(page, /^(Theme and language|Tema e idioma)$/).click();
  await page.getByRole('menuitemradio', { name }).click();
}

async function saveInPortuguese(page: Page) {
  await button(page, 'Revisar e salvar').click();
  await expect(page.getByRole('dialog')).toContainText('Vale para Telegram a partir da próxima mensagem.');
  await page.getByRole('dialog').getByRole('button', { name: 'Salvar' }).click();
  await expect(page.getByText('Salvo.', { exact: true })).toBeVisible();
}

const TABS = {
  Acesso: 'Ler arquivos',
  Capacidades: 'Algumas ferramentas exigem uma chave',
  Conjuntos: 'Padrões de plataforma',
  MCP: 'Esta configuração não tem servidores MCP.',
  Alertas: 'Nenhum conjunto ou servidor MCP se chama webb.',
  Histórico: 'Restaurar como era antes',
  Matriz: 'Bloqueio geral',
};

const DIALOGS = {
  'Travar…': 'Travar Telegram',
  'Desligar o que está sem uso…': 'Desligar o que está sem uso em Telegram',
  'Um chat…': 'Um chat em Telegram',
};

test('on a Portuguese system, a change is explained, reviewed and saved in Portuguese', async ({ launch, home }) => {
  const { app, page } = await launch(system('pt-BR'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await expect.poll(() => fileMenu(app)).toBe('&Arquivo');

  await checkbox(page, 'conjunto terminal em Telegram').click();
  await expect(footer(page)).toContainText(/Telegram perde 2 ferramentas e cerca de \d,\d\smil tokens/u);
  const why = page.getByRole('region', { name: 'Explicação' });
  await expect(why).toContainText('Um shell, e os programas que ele deixa rodando.');
  await expect(why).toContainText('terminal não está na lista de Telegram');

  const asked = await answerDialogs(app, 'Continuar editando');
  await closeWindow(app);
  await expect.poll(asked).toEqual(['Descartar a alteração não salva?']);

  await saveInPortuguese(page);
  expect(home.read()).toContain('telegram: [file, web]');

  await shrinkWindow(app, 1);
  for (const [name, text] of Object.entries(TABS)) {
    await tab(page, name).click();
    await expect(page.getByRole('main')).toContainText(text);
  }
  for (const [item, title] of Object.entries(DIALOGS)) {
    await header(page, 'Telegram').getByRole('button').press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
    await expect(page.getByRole('dialog')).toContainText(title);
    expect(await cutOff(page.getByRole('dialog'), '.tb-dialog-body'), item).toEqual([]);
    await page.keyboard.press('Escape');
  }
  expect(await cutOff(page.locator('.tb-window'), 'header, footer, nav, [role=columnheader]')).toEqual([]);
  // Spacing the letters stands in for narrower and wider fonts.
  const head = page.getByRole('row').first();
  for (const spacing of ['-0.5px', '-0.2px', '0.2px', '0.5px', '1px', '2px', '4px']) {
    await head.evaluate((row, value) => {
      for (const part of row.querySelectorAll<HTMLElement>('*')) part.style.letterSpacing = value;
    }, spacing);
    expect(await cutOff(head, '[role=columnheader]'), spacing).toEqual([]);
  }
  await page.getByRole('searchbox').fill('terminal');
  await expectAccessible(page);
});

test('a chosen language applies at once, and is remembered', async ({ launch }) => {
  const first = await launch(system('pt-PT'));
  await checkbox(first.page, 'conjunto web em Telegram').click();
  await chooseLanguage(first.page, 'English');
  await expect(checkbox(first.page, 'web toolset on Telegram')).not.toBeChecked();
  await expect(first.page.locator('html')).toHaveAttribute('lang', 'en');
  await expect.poll(() => fileMenu(first.app)).toBe('&File');
  await button(first.page, 'Discard').click();
  await first.app.close();

  const { app, page } = await launch(system('pt-PT'));
  await expect(checkbox(page, 'web toolset on Telegram')).toBeVisible();
  await chooseLanguage(page, 'System language');
  await expect(checkbox(page, 'conjunto web em Telegram')).toBeVisible();
  await expect.poll(() => fileMenu(app)).toBe('&Arquivo');
});

panelTest.describe('the side panel', () => {
  panelTest.use({
    files: {
      'config.yaml': `${TELEGRAM_CONFIG}  discord: [webb]\nplugins:\n  enabled: [toolboard]\n`,
      ...pluginCopy(),
    },
  });

  panelTest('follows a Portuguese system', async ({ page, home }) => {
    await page.evaluate(() => Object.defineProperty(navigator, 'language', { value: 'pt-BR' }));
    await loadPanel(page);
    await expect(page.getByRole('region', { name: 'Painel do Toolboard' })).toHaveAttribute('lang', 'pt-BR');
    await button(page, 'Plataforma: Desktop').click();
    await page.getByRole('menuitemradio', { name: 'Telegram' }).click();
    await checkbox(page, 'conjunto terminal em Telegram').click();
    await button(page, 'Explicar o conjunto terminal').click();
    await expect(page.getByRole('region', { name: 'Explicação' })).toContainText('terminal não está na lista');
    await saveInPortuguese(page);
    expect(home.read()).toContain('telegram: [file, web]');

    const pane = page.getByRole('region', { name: 'Painel do Toolboard' });
    for (const [name, text] of Object.entries(TABS).slice(0, -1)) {
      await button(page, /^Página: /).press('Enter');
      await page.getByRole('menuitemradio', { name, exact: true }).press('Enter');
      await expect(pane).toContainText(text);
      expect(await cutOff(pane, '.tb-page, .tb-split-main'), name).toEqual([]);
    }
  });
});
