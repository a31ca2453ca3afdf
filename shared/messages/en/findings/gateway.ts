export const gateway = {
  'finding.gateway.ignored': 'Hermes ignores <code>{setting}</code>.',
  'finding.gateway.use-key': 'Write it as <code>{name}</code> in config.yaml.',
  'finding.gateway.use-variable': 'Set <code>{name}</code> in <code>.env</code> instead.',
  'finding.gateway.per-platform': 'It counts only in the settings of one platform.',
  'finding.gateway.not-here': '<code>{platform}</code> has no such setting.',
  'finding.gateway.no-policies':
    'This platform goes by its lists of people and chats, so a policy opens and closes nothing.',
  'finding.gateway.needs-allowlist': 'A list of groups counts only with <code>group_policy: allowlist</code>.',
  'finding.gateway.forced-on':
    'Hermes starts this platform although <code>{setting}</code> is off, because <code>{name}</code> is set. Remove that variable.',
  'finding.gateway.still-on':
    '<code>{setting}</code> turns nothing off, so Hermes starts this platform. Write <code>{name}</code> in config.yaml, or remove its credentials.',
  'finding.gateway.flag-word':
    'Hermes takes <code>{setting}</code> for off. Only <code>true</code>, <code>1</code> and <code>yes</code> turn it on.',
  'finding.gateway.policy-word': 'Hermes does not know the policy in <code>{setting}</code>. The policies are {words}.',
  'finding.gateway.later-release': 'That was seen in Hermes 0.20, and your release may differ.',
  'finding.allow-list-ignored.text':
    'Hermes does not read <code>{setting}</code> as a list, so its entries match nobody. In config.yaml, write a list with no quotes around it. In <code>.env</code>, write only the ids, with commas between them.',
  'finding.allow-list-ignored.dropped':
    '<code>{setting}</code> admits someone whose messages the platform drops all the same.',
  'finding.allow-list-ignored.wildcard':
    'The <code>*</code> in <code>{setting}</code> does not let everyone in on this platform. Write the ids out.',
  'finding.variable-not-filled':
    'Hermes fills in no variable in <code>{setting}</code>, and uses the text as it is written. Write the value out, or set the platform’s own variable in <code>.env</code> and remove this key.',
  'finding.variable-not-filled.secret':
    'Hermes fills in no variable in <code>{setting}</code>, so the text as it is written is the secret, and anyone who has seen this file gets in. Write a real secret there, or set the platform’s own variable, such as <code>WEBHOOK_SECRET</code> or <code>API_SERVER_KEY</code>, and remove this key.',
  'finding.start-refused.api-key':
    'The API server does not start, because <code>{setting}</code> is a placeholder or too short. Give <code>API_SERVER_KEY</code> 16 random characters or more.',
  'finding.start-refused.placeholder':
    'Hermes does not start <code>{platform}</code>, because <code>{setting}</code> is a placeholder. Put the real token there.',
  'finding.start-refused.lacks':
    '<code>{platform}</code> does not work without {names}, which no file sets. Add that to <code>.env</code>, unless the gateway’s service or container sets it.',
  'finding.start-refused.open-policy':
    'Hermes starts no gateway, for any platform, while <code>{setting}</code> is <code>open</code> without <code>{flag}</code>. Set <code>{key}</code> to <code>allowlist</code>, or set that flag to admit everyone.',
  'finding.start-refused.route-secret':
    'Hermes starts no webhook route, because this one has no <code>secret</code>. Give it one. <code>INSECURE_NO_AUTH</code> counts only with <code>host: 127.0.0.1</code>.',
  'finding.start-refused.route-target':
    'Hermes starts no webhook route, because this one has <code>deliver_only</code> and nowhere to deliver. Name a platform in its <code>deliver</code>.',
  'finding.start-refused.wants-text':
    'Yuanbao does not start while <code>{setting}</code> is a list. Write its ids as one text, with commas between them.',
  'finding.dead-key.per-chat':
    'Hermes ignores <code>{setting}</code> here: every chat gets the tools of its platform. Limit one chat in a column of its own, as in <code>toolboard lock --platform {platform}/chat/ID</code>.',
  'finding.route-unmatched.reference':
    'Route <code>{route}</code> never matches, because Hermes fills in no variable in its ids. Write them out.',
  'finding.server-variable-unset.also': 'It is also needed by {servers}.',
} as const;
