export const parts = {
  'part.name': '{kind, select, groups {Groups} others {Everyone else} other {{name}}}',
  'part.label': '{platform}: {kind, select, groups {Groups} others {Everyone else} other {{name}}}',
  'part.about':
    '{kind, select, groups {Every chat on {platform} that is not a direct message.} people {The people in this list, wherever they write on {platform}.} others {Everyone on {platform} who is neither an owner nor in a list of people.} chat {One chat on {platform}, with its threads.} job {One cron job.} other {One webhook route.}}',
  'part.lacks':
    '{platform} does not have <code>{name}</code>, so nothing within it can. Turn it on for {platform} first.',
  'part.maker-lacks':
    'This job was made or rewritten in {platform}, which does not have <code>{name}</code>, and it keeps that limit.',
  'part.list-lacks':
    '<code>{name}</code> is not on {kind, select, job {this job’s own list in cron/jobs.json} other {this route’s own <code>toolsets</code>}}. Toolboard can only take tools away from it.',
  'part.no-agent': 'This job only runs a script, with no agent, so it cannot be given <code>{name}</code>.',
  'part.needs-owners':
    '{platform} has no owners, so “Everyone else” would include you. Name them first, in its column’s menu or with <code>toolboard owners ID --platform {key}</code>.',
  'part.no-people': '{platform} has no owners: only a chat platform tells people apart.',
  'part.without-plugin':
    'These limits need the Toolboard plugin. Without it, the agent here gets all the tools of {own, select, true {its own list} other {{platform}}}.',
  'part.shared-session':
    'In a session that several people share, such as a thread or a topic, Hermes cannot tell who wrote. There the owners have only the tools of “Everyone else” too.',
  'part.others-lack':
    'In a thread or a topic, even owners do not get this: several people share its session, so the limits of “Everyone else” apply to all of them.',
  'part.owners.effect': '{count, plural, =0 {No owners} one {Owner: {ids}} other {Owners: {ids}}}',
  'part.owners.summary': 'The owners of {platforms} change.',
  'part.owners.drift': 'has other owners',
  'part.add': 'Fewer tools for',
  'part.add.chat': 'One chat…',
  'part.add.others': 'Everyone else…',
  'part.owners': 'Owners…',
  'part.clear': 'Remove its own limits',
  'part.remove': 'Remove this column',
  'part.remove.hint': 'It gets the tools of {platform} again',
  'part.folded': '{count, number} hidden',
  'part.fold':
    '{open, select, true {Hide} other {Show}} {count, plural, one {the column} other {the # columns}} within {platform}',
  'part.state': '{state, select, paused {paused} other {deleted}}',
  'part.exceeds': '{count} not in {platform}',
  'part.chat.title': 'One chat on {platform}',
  'part.chat.field': 'Chat name or id',
  'part.chat.known': 'Chats that Hermes knows',
  'part.chat.none':
    'Pick a chat to give it a column of its own, where you can turn tools off. Hermes lists a chat once someone has written there. Until then, type its id.',
  'part.chat.by-id': 'Add the chat with id {id}',
  'part.owners.title': 'Owners on {platform}',
  'part.owners.intro':
    'Owners get all the tools of {platform}. Anyone else who may message the bot is in “Everyone else”. This does not change who may message it.',
  'part.owners.apply': 'Add to my changes',
  'finding.part-gone':
    '{kind, select, chat {Hermes has not listed a chat <code>{id}</code> on {platform}. Its limits hold for any message with that id, so check only that the id is right.} job {There is no cron job <code>{id}</code> now. A job that is made again gets a new id, and does not have these limits.} other {There is no webhook route <code>{id}</code> now. Its limits hold only for a route of that very name.}}',
  'finding.no-owners':
    '{platform} has no list of owners, so the limits of <code>{key}</code> hold for everyone there, you included.',
  'cli.owners': 'name a platform’s owners; the limits for everyone else (PLATFORM/others) do not apply to them',
} as const;
