export const locks = {
  'why.locked': 'The lock on “{platform}” does not allow it',
  'why.locked-everywhere': 'The lock on all platforms leaves it out',
  'lock.above': 'It has no lock of its own: the lock on {platform} holds here too.',
  'lock.unlock-above': 'Unlock {platform}',
  'lock.everywhere': 'The lock is under <code>all</code>, for every platform. Remove it from config.yaml by hand.',
  'lock.review.whole':
    '{count, plural, one {The tools of {names} are not known, so the lock on {platforms} keeps it whole, with any tool that it gains later.} other {The tools of {names} are not known, so the lock on {platforms} keeps them whole, with any tool that they gain later.}}',
  'lock.review.keeps':
    'The lock on {platforms} keeps {tools}.{notSetUp, plural, =0 {} one { It also keeps # tool that is not set up yet.} other { It also keeps # tools that are not set up yet.}}',
  'lock.review.guessed':
    'Hermes has not said what it calls the toolset of {names}. Under another name the lock keeps only the tools that the plugin’s manifest lists, so ask Hermes first to be sure of the rest.',
  'lock.review.missed': 'The lock on {platforms} leaves out {tools}: blocked everywhere, or not possible there.',
  'lock.review.workers':
    'Kanban workers count as CLI, so the lock holds for them too.{stops, select, true { Without <code>kanban</code> they cannot finish a task.} other {}}',
  'lock.effect':
    '{locked, select, true {Becomes locked: no other tool can come on} other {Loses its lock: new tools can come on}}',
  'lock.summary': '{locked, select, true {Locks} other {Unlocks}} {platforms}.',
  'lock.column': 'locked',
  'lock.drift': '{count, plural, one {lost its lock} other {lost their locks}}',
  'lock.open': 'Lock down…',
  'lock.open.again': 'Change the lock…',
  'lock.open.hint': 'Pick the tools that it keeps. No others ever come on.',
  'lock.unlock': 'Unlock',
  'lock.title': 'Lock down {platform}',
  'lock.intro':
    'The agent gets the tools that you pick here and no others, even after an update, a new plugin or a new MCP server.',
  'lock.together': 'The same lock goes on {platforms}.',
  'lock.keep': 'The agent keeps',
  'lock.choice.nothing': 'Nothing',
  'lock.hint.nothing': 'It can only talk.',
  'lock.choice.web': 'Web only',
  'lock.hint.web': 'Searching and reading pages.',
  'lock.choice.safe': 'The <code>safe</code> toolset',
  'lock.hint.safe': 'The web, and looking at and making pictures.',
  'lock.choice.files': 'Read-only files',
  'lock.hint.files': 'Reading and searching any file that Hermes can open.',
  'lock.choice.now': 'What it has now',
  'lock.hint.now': 'The tools that are ticked in its column.',
  'lock.extras': 'Tick any of these that it should keep too',
  'lock.next': 'Review…',
  'lock.help.lock': 'lock a platform on the tools that it has now, or on just some',
  'lock.help.unlock': 'remove a platform’s lock, and leave its list as it is',
  'lock.flag.only': 'the toolsets, tools or server:tool to keep; "" keeps nothing',
  'lock.finding.loose':
    'Hermes’ own list for {platforms} also has {tools}, which only the lock keeps out. They would come on if the plugin did not load.',
  'lock.finding.unenforced': 'The lock on {platforms} keeps nothing out.',
  'lock.finding.unknown': 'The lock names <code>{name}</code>, which lets no known tool through.',
  'lock.fix.narrow': 'Narrow the list to the lock',
  'lock.yes': 'yes',
  'lock.refusal.may-pass':
    'The lock on {platform} names {names}, which may be part of <code>{name}</code>. Ask Hermes, or lock again on just the tools that you pick.',
  'lock.may-pass': 'The lock names tools that are not known here. Any of them that this toolset has is on.',
} as const;
