export const gates = {
  'gate.list.has': '<code>{setting}</code> lists {what, select, chat {the chat} other {the sender}}.',
  'gate.list.lacks': '<code>{setting}</code> does not list {what, select, chat {the chat} other {the sender}}.',
  'gate.list.wildcard':
    '<code>{setting}</code> has <code>*</code>, which stands for {what, select, chat {every chat} other {everyone}}.',
  'gate.open': '<code>{setting}</code> admits everyone.',
  'gate.open.cancelled': '<code>{flag}</code> has no effect while <code>{setting}</code> is set.',
  'gate.no-list': 'No list admits the sender: <code>{name}</code> is not set.',
  'gate.no-groups': 'Groups are ignored until <code>{name}</code> lists them.',
  'gate.ignored': '<code>{setting}</code> has the bot ignore this chat.',
  'gate.paired': 'The sender is paired in profile <code>{profile}</code>.',
  'gate.bots': '<code>{setting}</code> admits other bots, whoever runs them.',
  'gate.no-sender': 'The message names no sender.',
  'gate.forged': 'The mail server does not vouch for the sender’s address.',
  'gate.display-names': '<code>{setting}</code> also matches display names, which the sender chooses.',
  'gate.no-bots': 'Messages from other bots are ignored.',
  'gate.role.has': '<code>{setting}</code> admits everyone with one of its roles.',
  'gate.role.lacks': 'The sender has none of the roles in <code>{setting}</code>.',
  'gate.role.unknown': 'Only Discord knows whether the sender has a role in <code>{setting}</code>.',
  'gate.role.not-in-dm': 'The roles in <code>{setting}</code> do not count in direct messages.',
  'gate.usernames': '<code>{setting}</code> has names, and only Discord knows their ids.',
  'gate.policy.no-dms': '<code>{setting}</code> is <code>{word}</code>, and lets no direct message in.',
  'gate.policy.no-groups': '<code>{setting}</code> is <code>{word}</code>, and lets no group in.',
  'gate.self-chat':
    'Unless <code>WHATSAPP_MODE</code> is <code>bot</code>, only the account’s owner is heard, in the chat with themselves.',
  'gate.no-start':
    'Hermes starts no gateway while <code>{setting}</code> is <code>open</code> without <code>{flag}</code>.',
  'gate.second-listener':
    'Profile <code>{profile}</code> turns on <code>{platform}</code>, which needs a port, so the shared gateway skips its bots. They answer only if it runs a gateway of its own.',
  'gate.no-bot': '<code>{platform}</code> is not set up in profile <code>{profile}</code>.',
  'gate.no-people': '<code>{platform}</code> has no list of people: anyone with its key gets in.',
  'gate.api.key': 'The API server answers anyone who has <code>API_SERVER_KEY</code>.',
  'gate.relay': 'The relay decides who is admitted, and keeps its lists elsewhere.',
  'gate.route': 'Route <code>{route}</code> hands the chat to profile <code>{profile}</code>.',
  'gate.route.dropped':
    'Route <code>{route}</code> leads to profile <code>{profile}</code>, which the gateway does not serve, so the message is dropped.',
  'gate.withheld':
    'Toolboard cannot read <code>{setting}</code>: it refers to a variable, or seems to hold a secret. Look for an open quote or a missing line break.',
  'gate.unreadable': '<code>{file}</code> cannot be read.',
  'skill-menu.remark': 'sees your skills’ names',
  'skill-menu.discord':
    'Discord’s <code>/skill</code> menu shows the names and descriptions of your skills to everyone who may use the bot, and no limit hides them. To remove the bot’s menus, set <code>platforms.discord.extra.slash_commands</code> to <code>false</code> and restart the gateway.',
  'skill-menu.telegram':
    'Telegram’s command menu can show the names and short descriptions of your skills to anyone who finds the bot, and no limit hides them. To leave no room for them, set <code>platforms.telegram.extra.command_menu.max_commands</code> to {size} or less and restart the gateway.',
  'gate.unmodelled': '<code>{setting}</code> affects who gets in, and Toolboard does not read it.',
  'gate.broken': 'The profile’s config cannot be read. {problem}',
  'gate.only-in-gateway':
    'The running gateway has this setting from its service or container, or from before a file was changed. No file has it now.',
  'gate.keys-elsewhere':
    'The platform is on, but no file holds its token. Its lists may be set in the same place, such as a service or a container. With Toolboard’s plugin, the running gateway reports them.',
  'gate.connected-for-nobody':
    'The files admit nobody, yet the bot is connected, so its service or container may set who gets in. With Toolboard’s plugin, the running gateway reports that.',
  'gate.later-release': 'Hermes {version} may admit people by settings that Toolboard does not know.',
  'gate.plugin-platform':
    '<code>{platform}</code> is not one of the platforms that Toolboard knows. Its own code, such as a plugin’s, decides who gets in.',
  'gate.automated':
    'Hermes drops mail from addresses that look automated, such as <code>noreply@</code> and <code>notifications@</code>, whatever the lists say.',
  'gate.barred': '<code>{setting}</code> keeps the sender out.',
  'gate.feishu.no-list':
    'In groups, Feishu hears only the people in <code>FEISHU_ALLOWED_USERS</code>, unless <code>FEISHU_GROUP_POLICY</code> is <code>open</code>.',
  'way.forgeable.name': 'The list matches names that senders choose, so anyone who takes a listed name gets in.',
  'way.forgeable.topic': 'ntfy names no sender, so whoever can publish to the topic gets in.',
  'way.secret-as-written':
    'Hermes fills in no variable in this secret. The text as it is written is the secret, so anyone who has seen the file gets in.',
  'way.webhook.no-target':
    'Hermes refuses to listen, because route <code>{route}</code> has <code>deliver_only</code> and nowhere to deliver.',
  'way.job.script':
    '{alone, select, true {It only runs a script, with no agent and no tools.} other {It also runs a script.}} No limit applies to that script.',
  'way.acts-as-owner': 'Whoever gets in can chat with the agent, and change its config and keys.',
  'way.dashboard.login':
    'With <code>{setting}</code>, the dashboard can be served on the network, to whoever signs in.',
  'way.dashboard.published':
    '<code>{setting}</code> suggests that the dashboard is published, and no file sets up its login. Behind a proxy on this machine, Hermes asks for none.',
  'way.dashboard.local': 'No file sets up a login, so <code>hermes dashboard</code> serves only this machine.',
  'way.webapp': 'The Webapp serves Hermes Desktop on the network, to whoever signs in.',
  'way.local': 'Whoever can use this machine’s account gets in.',
  'way.job': 'It runs by itself, on its schedule.',
  'way.job.paused': 'It is paused.',
  'way.job.origin': 'It was made in chat <code>{chat}</code> on <code>{platform}</code>.',
  'way.forgeable': 'With <code>{setting}</code> as it is, anyone who knows a listed address can write in its name.',
  'way.binds.local': 'It listens on <code>{address}</code>, for this machine only.',
  'way.binds.network': 'It listens on <code>{address}</code>, so other machines can reach it.',
  'way.webhook.secret': 'The route answers anyone with its key, which Hermes calls its <code>secret</code>.',
  'way.webhook.open': 'The route asks for no secret.',
  'way.webhook.no-secret': 'Hermes refuses to listen, because route <code>{route}</code> has no secret.',
  'way.webhook.idle': 'The route is off, or only delivers and starts no agent.',
  'who.change':
    'To change who is admitted, edit the settings above or <code>{name}</code> in the bot’s <code>.env</code> and restart the gateway, or use <code>hermes pairing</code>.',
  'who.change.no-pairing':
    'To change who is admitted, edit the settings above or <code>{name}</code> in the bot’s <code>.env</code> and restart the gateway.',
  'finding.route-unmatched.unquoted':
    'Route <code>{route}</code> never matches, because its <code>{key}</code> is not text, so the chat keeps the tools of the bot’s own profile. Put the id in quotes.',
  'finding.route-unmatched.incomplete':
    'Route <code>{route}</code> never matches. Give it a valid <code>{key}</code>, in lower case.',
  'finding.route-unmatched.missing':
    'Route <code>{route}</code> leads to profile <code>{profile}</code>, which does not exist, so Hermes drops its messages. Create the profile or correct the name.',
  'finding.route-unmatched.unserved':
    'Route <code>{route}</code> leads to profile <code>{profile}</code>, which the gateway does not serve, so Hermes drops its messages. Add it to <code>multiplex_profile_allowlist</code>.',
  'finding.route-unmatched.no-multiplexing':
    'Hermes ignores these routes, so their chats keep this profile’s tools. They need <code>gateway.multiplex_profiles: true</code>, in the profile that starts the gateway.',
  'finding.allow-list-ignored.overridden':
    'Hermes ignores <code>{setting}</code>, and goes by <code>{name}</code>. Keep the ids in one place.',
  'finding.allow-list-ignored.reference':
    'Hermes expands no variable in <code>{setting}</code>, so that entry matches nobody. Write the ids out.',
  'finding.allow-list-ignored.handle':
    'An entry of <code>{setting}</code> matches nobody. Telegram needs numeric ids, separated by commas.',
  'finding.allow-list-ignored.open':
    '<code>{setting}</code> keeps nobody out, because <code>{flag}</code> admits everyone. Remove that flag.',
  'cli.help.who': 'say whether a person gets in, which tools they get and what they can do',
  'cli.flag.who.platform': 'a platform as Hermes spells it',
  'cli.flag.who.user': 'the sender’s id',
  'cli.flag.who.chat': 'the chat’s id',
  'cli.flag.who.chat-type': 'dm, group, forum, channel or thread',
  'cli.flag.who.thread': 'the id of the thread or topic',
  'cli.flag.who.guild': 'the id of the Discord server',
  'cli.who.title':
    '{verdict, select, yes {They get in, and the profile “{profile}” answers} no {They do not get in} other {Toolboard cannot tell whether they get in. If they do, the profile “{profile}” answers}}',
  'cli.who.tools': 'Tools: {tools}',
  'cli.who.bad-type': 'No chat type is called "{name}". The types are {types}.',
} as const;
