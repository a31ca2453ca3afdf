// Small homes with a bot that others can write to.
import { pluginCopy } from '../../host/testing/plugin-copy';
import { homeWith } from './run';

export const OPEN_BOT = 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOW_ALL_USERS=true\n';
export const botFor = (ids) => `TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=${ids}\n`;

/** Each top-level key on a line of its own. */
export const yamlOf = (config) =>
  Object.entries(config)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('');

/** Telegram has `list`, and the plugin is enabled with `settings`. */
export const sharedConfig = (list, settings, more = {}) =>
  yamlOf({
    platform_toolsets: { telegram: list },
    ...more,
    plugins: { enabled: ['toolboard'], entries: { toolboard: { settings } }, ...more.plugins },
  });

/** By default the bot is open to anyone, and the plugin is installed. */
export function sharedBot(list, settings, { more, env = OPEN_BOT, files = pluginCopy() } = {}) {
  const home = homeWith({ 'config.yaml': sharedConfig(list, settings, more), '.env': env, ...files });
  const rows = async (...flags) =>
    (await home.json('audit', ...flags)).entries.filter(({ column }) => column.startsWith('telegram'));
  return { ...home, rows, powers: async (...flags) => (await rows(...flags))[0].powers };
}
