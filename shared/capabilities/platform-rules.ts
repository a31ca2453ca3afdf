/**
 * When Hermes starts a gateway platform. Each condition is a text such as `A B|c`: every space-separated term must
 * hold, and `|` separates a term's alternatives. A name in capitals is a variable, and any other is a key under the
 * platform's `extra`.
 */
export interface Rule {
  /** What Hermes takes as credentials, besides a `token` or `api_key` in the config. */
  readonly connects: string;
  /** What enables the platform when the config has no `enabled` for it. By default, the same as `connects`. */
  readonly starts?: string;
  /** What enables the platform even when the config says `enabled: false`. */
  readonly forces?: string;
  /** A bot token, which must not be a placeholder. */
  readonly token?: string;
  /** What its adapter needs besides, and gives up without. */
  readonly needs?: string;
}

const bot = (token: string): Rule => ({ connects: token, token });

export const RULES: Readonly<Record<string, Rule>> = {
  telegram: bot('TELEGRAM_BOT_TOKEN'),
  discord: bot('DISCORD_BOT_TOKEN'),
  slack: { ...bot('SLACK_BOT_TOKEN'), needs: 'SLACK_APP_TOKEN' },
  mattermost: { ...bot('MATTERMOST_TOKEN'), needs: 'MATTERMOST_URL|url' },
  matrix: {
    connects: 'MATRIX_ACCESS_TOKEN|MATRIX_PASSWORD MATRIX_ACCESS_TOKEN|MATRIX_HOMESERVER|homeserver',
    token: 'MATRIX_ACCESS_TOKEN',
    needs: 'MATRIX_HOMESERVER|homeserver',
  },
  whatsapp: { connects: '', starts: 'WHATSAPP_ENABLED', forces: 'WHATSAPP_ENABLED' },
  whatsapp_cloud: {
    ...forced('WHATSAPP_CLOUD_PHONE_NUMBER_ID WHATSAPP_CLOUD_ACCESS_TOKEN', 'phone_number_id access_token'),
    needs: 'WHATSAPP_CLOUD_APP_SECRET|app_secret',
  },
  signal: { connects: 'SIGNAL_HTTP_URL|http_url SIGNAL_ACCOUNT|http_url', starts: 'SIGNAL_HTTP_URL SIGNAL_ACCOUNT' },
  bluebubbles: forced('BLUEBUBBLES_SERVER_URL BLUEBUBBLES_PASSWORD', 'server_url password'),
  email: {
    connects: 'EMAIL_ADDRESS|address',
    forces: 'EMAIL_ADDRESS EMAIL_PASSWORD EMAIL_IMAP_HOST EMAIL_SMTP_HOST',
    needs: 'EMAIL_PASSWORD EMAIL_IMAP_HOST|imap_host EMAIL_SMTP_HOST|smtp_host',
  },
  sms: {
    connects: 'TWILIO_ACCOUNT_SID',
    forces: 'TWILIO_ACCOUNT_SID',
    needs: 'TWILIO_AUTH_TOKEN TWILIO_PHONE_NUMBER SMS_WEBHOOK_URL|SMS_INSECURE_NO_SIGNATURE',
  },
  homeassistant: { connects: 'HASS_TOKEN', forces: 'HASS_TOKEN' },
  dingtalk: {
    connects: 'DINGTALK_CLIENT_ID|client_id DINGTALK_CLIENT_SECRET|client_secret',
    forces: 'DINGTALK_CLIENT_ID DINGTALK_CLIENT_SECRET',
  },
  feishu: { connects: 'FEISHU_APP_ID|app_id FEISHU_APP_SECRET|app_id', forces: 'FEISHU_APP_ID FEISHU_APP_SECRET' },
  wecom: { connects: 'WECOM_BOT_ID|bot_id WECOM_SECRET|bot_id', forces: 'WECOM_BOT_ID WECOM_SECRET' },
  wecom_callback: {
    connects: 'WECOM_CALLBACK_CORP_ID|corp_id|apps WECOM_CALLBACK_CORP_SECRET|corp_id|apps',
    forces: 'WECOM_CALLBACK_CORP_ID WECOM_CALLBACK_CORP_SECRET',
  },
  weixin: {
    ...forced('WEIXIN_TOKEN WEIXIN_ACCOUNT_ID', 'token account_id'),
    forces: 'WEIXIN_TOKEN|WEIXIN_ACCOUNT_ID',
    token: 'WEIXIN_TOKEN',
  },
  qqbot: { ...forced('QQ_APP_ID QQ_CLIENT_SECRET', 'app_id client_secret'), forces: 'QQ_APP_ID|QQ_CLIENT_SECRET' },
  yuanbao: forced('YUANBAO_APP_ID|YUANBAO_APP_KEY YUANBAO_APP_SECRET', 'app_id app_secret'),
  webhook: { connects: '', starts: 'WEBHOOK_ENABLED', forces: 'WEBHOOK_ENABLED' },
  msgraph_webhook: {
    connects: 'MSGRAPH_WEBHOOK_CLIENT_STATE|client_state',
    starts: 'MSGRAPH_WEBHOOK_ENABLED',
    forces: 'MSGRAPH_WEBHOOK_ENABLED',
  },
  api_server: { connects: 'API_SERVER_KEY|key', starts: 'API_SERVER_KEY' },
  relay: { connects: 'GATEWAY_RELAY_URL|relay_url|url', starts: 'GATEWAY_RELAY_URL|relay_url' },
  a2a: { connects: 'A2A_PORT|enabled' },
  buzz: { connects: 'BUZZ_RELAY_URL|relay_url BUZZ_PRIVATE_KEY|BUZZ_CREDENTIALS_FILE|credentials_file' },
  google_chat: {
    connects:
      'GOOGLE_CHAT_PROJECT_ID|GOOGLE_CLOUD_PROJECT|project_id|GOOGLE_CHAT_HTTP_EVENTS_URL|http_events_url GOOGLE_CHAT_SUBSCRIPTION_NAME|GOOGLE_CHAT_SUBSCRIPTION|subscription_name|GOOGLE_CHAT_HTTP_EVENTS_URL|http_events_url',
  },
  irc: { connects: 'IRC_SERVER|server IRC_CHANNEL|channel' },
  line: { connects: 'LINE_CHANNEL_ACCESS_TOKEN|channel_access_token LINE_CHANNEL_SECRET|channel_secret' },
  ntfy: { connects: 'NTFY_TOPIC|topic' },
  photon: { connects: 'PHOTON_PROJECT_ID|project_id PHOTON_PROJECT_SECRET|project_secret' },
  raft: { connects: 'RAFT_PROFILE|enabled|bridge_token' },
  simplex: { connects: 'SIMPLEX_WS_URL|ws_url' },
  teams: { connects: 'TEAMS_CLIENT_ID|client_id TEAMS_CLIENT_SECRET|client_secret TEAMS_TENANT_ID|tenant_id' },
};

/**
 * A platform that these variables enable whatever the config says. Each key can replace the variable in the same
 * position as a credential, but enables nothing.
 */
function forced(variables: string, keys: string): Rule {
  const standIns = keys.split(' ');
  const connects = variables
    .split(' ')
    .map((part, at) => `${part}|${standIns[at]}`)
    .join(' ');
  return { connects, starts: variables, forces: variables };
}

export const isVariable = (name: string) => /^[A-Z]/.test(name);

export const PLATFORM_VARIABLES = Object.values(RULES)
  .flatMap(({ connects, starts, forces, needs }) => [connects, starts, forces, needs].join(' ').split(/[ |]/))
  .filter(isVariable)
  .concat('WEBHOOK_SECRET');

/** What Hermes refuses as a token or key, along with anything under four characters. */
export const PLACEHOLDERS = [
  'changeme',
  'dummy',
  'example',
  'none',
  'null',
  'placeholder',
  'your-api-key',
  'your_api_key',
  'your_api_key_here',
];
