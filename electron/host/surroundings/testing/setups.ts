import { SECRET, type Setup } from './look';

/** Capability ids and platforms are separated by spaces. */
interface Case extends Setup {
  readonly ready?: string;
  readonly missing?: string;
  readonly unknown?: string;
  readonly platforms?: string;
}

const tokens = { access_token: SECRET, refresh_token: SECRET };
const xaiLogin = { providers: { 'xai-oauth': { tokens } } };
const CDP = 'cdp_url: "http://127.0.0.1:9"';
const npx = ['bin/npx'];

/**
 * What these expect holds on any machine, with no Hermes installed. A real Hermes judges them too, when there is one.
 */
export const SETUPS: Readonly<Record<string, Case>> = {
  nothing: {
    ready: 'terminal code_execution cronjob',
    missing: 'xai homeassistant cdp browser_exec image_gen video_gen xai_video discord spotify bfl reactions yuanbao',
    unknown: 'vision feishu web tts',
  },
  'plain keys': {
    set: 'HASS_TOKEN XAI_API_KEY DISCORD_BOT_TOKEN OPENROUTER_API_KEY',
    ready: 'homeassistant xai web video_gen discord vision',
    missing: 'xai_video image_gen',
    platforms: 'discord homeassistant',
  },
  'an empty value over the shell’s': {
    set: 'HASS_TOKEN=',
    shell: { HASS_TOKEN: SECRET, XAI_API_KEY: SECRET },
    ready: 'xai',
    missing: 'homeassistant',
  },
  'the managed .env over the home’s': {
    set: 'HASS_TOKEN XAI_API_KEY=',
    files: { 'managed/.env': 'HASS_TOKEN=\nXAI_API_KEY=key' },
    ready: 'xai',
    missing: 'homeassistant',
  },
  '.op.env filling gaps': {
    set: 'HASS_TOKEN=',
    files: { '.hermes/.op.env': 'HASS_TOKEN=token\nXAI_API_KEY=key' },
    ready: 'xai',
    missing: 'homeassistant',
  },
  'a .env from Windows': {
    files: { '.hermes/.env': '\uFEFFexport XAI_API_KEY = "key"\r\nHASS_TOKEN="${ABSENT}"\r\n' },
    ready: 'xai',
    missing: 'homeassistant',
  },
  'an xAI login': {
    auth: xaiLogin,
    config: 'video_gen: {provider: xai}\nimage_gen: {provider: xai}\ntts: {provider: xai}',
    ready: 'xai web video_gen xai_video image_gen tts',
  },
  'an xAI login in the pool': {
    auth: { credential_pool: { 'xai-oauth': [{ id: 'a', source: 'manual', auth_type: 'oauth', ...tokens }] } },
    ready: 'xai web video_gen',
  },
  'a stored xAI key': {
    auth: { credential_pool: { xai: [{ id: 'a', source: 'manual', auth_type: 'api_key', access_token: SECRET }] } },
    unknown: 'xai',
    ready: 'video_gen',
  },
  'a profile, which inherits logins but no .env': {
    profile: 'work',
    files: {
      '.hermes/.env': 'HASS_TOKEN=token',
      '.hermes/auth.json': JSON.stringify({ providers: { ...xaiLogin.providers, spotify: tokens } }),
    },
    ready: 'xai spotify web',
    missing: 'homeassistant',
  },
  'a profile with an expired login of its own': {
    profile: 'work',
    auth: { providers: { spotify: { expires_at: '2020-01-01T00:00:00+00:00' } } },
    files: { '.hermes/auth.json': JSON.stringify({ providers: { spotify: tokens } }) },
    missing: 'spotify',
  },
  'an unexpired Spotify login': {
    auth: { providers: { spotify: { expires_at: '2999-01-01T00:00:00' } } },
    ready: 'spotify',
  },
  'a damaged auth.json': { files: { '.hermes/auth.json': '{"providers": ' }, missing: 'xai spotify' },
  'uvx on PATH': { programs: ['bin/uvx'], config: `browser: {${CDP}}`, ready: 'browser_exec cdp', missing: 'browser' },
  'uvx in the home': { programs: ['.hermes/bin/uvx'], ready: 'browser_exec', missing: 'browser' },
  'uvx with the backend off': {
    programs: ['bin/uvx'],
    config: `browser: {backend: off, ${CDP}}`,
    ready: 'browser cdp',
    missing: 'browser_exec',
  },
  'Browser Use by name': { config: 'browser: {backend: Browser-Use}', ready: 'browser_exec', missing: 'browser' },
  'Browser Use by key': { set: 'BROWSER_USE_API_KEY', ready: 'browser_exec', missing: 'browser' },
  'a Browser Use key with the backend off': {
    set: 'BROWSER_USE_API_KEY',
    programs: npx,
    config: 'browser: {backend: "off"}',
    ready: 'browser',
    missing: 'browser_exec cdp',
  },
  Camofox: { set: 'CAMOFOX_URL', programs: ['bin/uvx'], ready: 'browser', missing: 'browser_exec cdp' },
  'Camofox named without its address': {
    config: 'browser: {cloud_provider: camofox}',
    programs: ['bin/uvx'],
    ready: 'browser_exec',
    missing: 'browser cdp',
  },
  'Camofox with any text as CDP address': {
    set: 'CAMOFOX_URL BROWSER_CDP_URL',
    programs: ['bin/uvx'],
    ready: 'browser_exec cdp',
    missing: 'browser',
  },
  'no Chromium': { programs: npx, missing: 'browser' },
  'Chromium on PATH': { programs: ['bin/agent-browser', 'bin/chromium'], ready: 'browser', missing: 'cdp' },
  'Playwright’s Chromium': { programs: npx, files: { '.cache/ms-playwright/chromium-1200/a': '' }, ready: 'browser' },
  Lightpanda: { programs: npx, set: 'AGENT_BROWSER_ENGINE=lightpanda', ready: 'browser' },
  Browserbase: { programs: npx, set: 'BROWSERBASE_API_KEY BROWSERBASE_PROJECT_ID', ready: 'browser', missing: 'cdp' },
  'half of Browserbase': {
    programs: [...npx, 'bin/chrome'],
    set: 'BROWSERBASE_API_KEY',
    config: 'browser: {cloud_provider: browserbase}',
    missing: 'browser',
  },
  'a search key': { set: 'SEARXNG_URL', config: 'web: {keyless_fallback: false}', ready: 'web' },
  'a search provider without its key': { config: 'web: {backend: exa}' },
  'a search-only provider without its key': { config: 'web: {backend: searxng}' },
  'no free search': { config: 'web: {keyless_fallback: false, backend: exa}' },
  'FAL without its package': { set: 'FAL_KEY', ready: 'video_gen', unknown: 'image_gen' },
  'providers with keys': {
    set: 'OPENAI_API_KEY GOOGLE_API_KEY DEEPINFRA_API_KEY',
    config: 'image_gen: {provider: openai}\ntts: {provider: gemini}',
    ready: 'image_gen tts video_gen',
  },
  'providers without keys': {
    set: 'MINIMAX_CN_API_KEY',
    config: 'image_gen: {provider: krea}\ntts: {provider: minimax, minimax: {region: global}}',
    missing: 'image_gen tts',
  },
  'MiniMax’s global key in China': {
    set: 'MINIMAX_API_KEY',
    config: 'tts: {provider: minimax, minimax: {region: cn}}',
    ready: 'tts',
  },
  'providers from plugins': {
    config: 'image_gen: {provider: own}\ntts: {provider: own}\nmemory: {provider: own}',
    unknown: 'image_gen tts memory_provider',
  },
  'a speech command': {
    config: 'tts: {provider: own, providers: {own: {command: say}}}\ndisplay: {message_reactions: true}',
    ready: 'tts reactions',
  },
  'cua-driver in Cargo’s folder': { programs: ['.cargo/bin/cua-driver'], ready: 'computer_use' },
  'a wrong driver command': { programs: ['bin/cua-driver'], set: 'HERMES_CUA_DRIVER_CMD', missing: 'computer_use' },
  Docker: {
    programs: ['bin/podman'],
    config: 'terminal: {backend: docker}',
    unknown: 'terminal',
    ready: 'code_execution',
  },
  'Singularity by variable': { set: 'TERMINAL_ENV=singularity', missing: 'terminal' },
  'the config’s backend over the variable': {
    set: 'TERMINAL_ENV=ssh',
    config: 'terminal: {backend: local}',
    ready: 'terminal',
  },
  'SSH through a reference': {
    set: 'WHERE=ssh TERMINAL_SSH_USER',
    config: 'terminal: {backend: "${WHERE}", ssh_host: box}',
    ready: 'terminal',
  },
  'SSH without a user': { config: 'terminal: {backend: ssh, ssh_host: box}', missing: 'terminal' },
  'Vercel without credentials': { config: 'terminal: {backend: vercel_sandbox}', missing: 'terminal code_execution' },
  'a misspelt backend': { config: 'terminal: {backend: locall}', missing: 'terminal', ready: 'code_execution' },
  'a backend in capitals': { config: 'terminal: {backend: Local}', missing: 'terminal' },
  'a backend left blank': { config: 'terminal:\n  backend:\n', missing: 'terminal' },
  'platforms by variable': {
    set: 'TELEGRAM_BOT_TOKEN SLACK_BOT_TOKEN=changeme DISCORD_BOT_TOKEN=abc API_SERVER_KEY=too-short WEBHOOK_ENABLED=yes SIGNAL_HTTP_URL QQ_APP_ID NTFY_TOPIC MATRIX_PASSWORD MATRIX_HOMESERVER YUANBAO_APP_KEY YUANBAO_APP_SECRET WEIXIN_TOKEN',
    ready: 'yuanbao',
    platforms: 'matrix ntfy telegram webhook yuanbao',
  },
  'platforms that the config disables': {
    set: 'TELEGRAM_BOT_TOKEN SLACK_BOT_TOKEN API_SERVER_KEY HASS_TOKEN FEISHU_APP_ID FEISHU_APP_SECRET IRC_SERVER IRC_CHANNEL WHATSAPP_ENABLED=false',
    config:
      'slack: {enabled: false}\nplatforms: {telegram: {enabled: false}, api_server: {enabled: no}, homeassistant: {enabled: false}, feishu: {enabled: false}, irc: {enabled: false}, whatsapp: {enabled: true, extra: {a: 1}}}',
    platforms: 'feishu homeassistant',
  },
  'platforms in the config': {
    config: `platforms: {telegram: {token: ${SECRET}}, discord: {enabled: true}, webhook: {enabled: "on"}, signal: {enabled: true, extra: {http_url: a}}}\ngateway: {api_server: {enabled: true, key: ${SECRET}}, platforms: {slack: {enabled: true, token: ${SECRET}}, webhook: {enabled: false}}}`,
    platforms: 'api_server signal slack webhook',
  },
  'the rarer platforms': {
    set: 'A2A_PORT=9 BUZZ_RELAY_URL BUZZ_PRIVATE_KEY LINE_CHANNEL_ACCESS_TOKEN LINE_CHANNEL_SECRET SIMPLEX_WS_URL TEAMS_CLIENT_ID TEAMS_CLIENT_SECRET TEAMS_TENANT_ID TWILIO_ACCOUNT_SID DINGTALK_CLIENT_ID DINGTALK_CLIENT_SECRET WECOM_BOT_ID WECOM_SECRET WECOM_CALLBACK_CORP_ID WECOM_CALLBACK_CORP_SECRET WEIXIN_TOKEN WEIXIN_ACCOUNT_ID BLUEBUBBLES_SERVER_URL BLUEBUBBLES_PASSWORD WHATSAPP_CLOUD_PHONE_NUMBER_ID WHATSAPP_CLOUD_ACCESS_TOKEN WHATSAPP_ENABLED=true MATTERMOST_TOKEN EMAIL_ADDRESS EMAIL_PASSWORD EMAIL_IMAP_HOST EMAIL_SMTP_HOST',
    platforms:
      'a2a bluebubbles buzz dingtalk email line mattermost simplex sms teams wecom wecom_callback weixin whatsapp whatsapp_cloud',
  },
};
