export const limits = {
  'limit.no-names': 'Its list is empty.',
  'limit.deny.more': 'Keeps {names} off from now on.',
  'limit.deny.fewer': 'No longer keeps {names} off.',
  'limit.lock.more': 'Its lock now lets {names} through.',
  'limit.lock.fewer': 'Its lock now leaves {names} out.',
  'limit.commands.more': 'Guests may use {names}.',
  'limit.commands.fewer': 'Guests may no longer use {names}.',
  'limit.folders.read': 'Reads files only in {folders}.',
  'limit.folders.write': '{count, plural, =0 {Writes none.} other {Writes only in {folders}.}}',
  'limit.folders.none': 'Reaches no folder.',
  'limit.folders.removed': 'Its file tools are no longer held to folders.',
  'limit.approval.more': 'Asks you before each use of {names}.',
  'limit.approval.fewer': 'No longer asks you about {names}.',
  'limit.people': '{count, plural, one {{ids} joins.} other {{ids} join.}}',
  'limit.people.from': 'They were in “{column}”.',
  'limit.people.from-owners': 'They were among the owners of {column}.',
  'limit.people.summary': 'People move to {platforms}.',
  'limit.summary': 'The limits of {platforms} change.',
  'limit.all-platforms': 'all platforms',
  'people.help': 'name the people in a list, such as family; no ids removes the list with its limits',
  'people.no-chat': '<code>{key}</code> has no people. Name a chat platform, such as <code>telegram</code>.',
  'people.bad-name':
    '“{name}” cannot name a list of people. Use up to 40 letters, digits, spaces, dashes or underscores.',
  'people.is-owner':
    '<code>{id}</code> is an owner on {platform}, and everyone in a list is a guest. Take them out of the owners first.',
  'folders.help': 'hold the file tools of a platform or a group of people to some folders',
  'folders.flag.read': 'a folder that they may read; repeat it for more',
  'folders.flag.write': 'a folder that they may read and write; repeat it for more',
  'folders.flag.anywhere': 'lift the limit',
  'folders.say-which': 'Name the folders with --read and --write, or lift the limit with --anywhere.',
  'folders.relative':
    '<code>{folder}</code> does not say where it is. Give the whole path, such as <code>~/Recipes</code> or <code>/srv/recipes</code>.',
  'folders.above': 'It has no folders of its own: those of {column} hold here too. Lift the limit there.',
  'commands.flag': 'the chat commands that its guests keep besides the usual ones; "" keeps none',
  'commands.no-chat': 'Nobody writes chat commands to {column}.',
  'commands.beyond-lock': 'Guests cannot be given <code>/{name}</code>: it starts work that no lock holds.',
  'commands.unknown':
    'Toolboard knows no chat command <code>/{name}</code>.{meant, select, none {} other { Did you mean <code>/{meant}</code>?}}',
  'approval.flag': 'on, but an owner must approve each call',
  'approval.needs-platform': 'Say with --platform whose calls need approval.',
  'approval.no-chat': '{column} has no owners to ask: only a chat platform has. Leave the tool on or off there.',
  'approval.unknown-tools':
    'Not all the tools of <code>{name}</code> are known, so they cannot be named one by one. List them first, or ask Hermes.',
  'approval.above':
    '<code>{name}</code> is on, but needs approval for {column}, which holds here too. Change it there.',
  'limit.unenforced':
    '{kind, select, folders {The folders of {column} hold no tool back.} approval {On {column}, tools that should ask you first run unasked.} people {The people in {column} are treated as everyone else.} other {The choice of chat commands for {column} has no effect.}}',
  'misplaced.setting':
    'The plugin does not read <code>{setting}</code>{more, plural, =0 {} one {, nor the setting beside it} other {, nor the # settings beside it}}. It belongs at <code>{meant}</code>. Until it is there, it holds for nobody once Hermes restarts.',
  'misplaced.unknown':
    'The plugin has no setting <code>{setting}</code>. While that key is there, a running plugin lifts no limit.',
  'misplaced.fix': 'Put it where the plugin reads it',
  'misshapen.ids':
    'The Toolboard plugin cannot read <code>{setting}</code>, so it names nobody. It takes {kind, select, people {named lists of ids} other {a list of ids}} under each platform.',
  'misshapen.folders':
    'The Toolboard plugin cannot read <code>{setting}</code>, and withholds every tool where it applies. It takes the lists <code>read</code> and <code>write</code> under each platform.',
  'people.no-list':
    '{platform} has no list of people called <code>{name}</code>, so its limits hold for nobody. Name them with <code>toolboard people {name} ID --platform {key}</code>.',
  'people.twice':
    '<code>{id}</code> is in both <code>{first}</code> and <code>{name}</code>, and so has only what both lists allow.',
  'people.also-owner': '<code>{id}</code> is an owner, but also in <code>{name}</code>, which makes them a guest.',
  'people.follows':
    'This list has no lock of its own, so it has the limits of everyone else on {platform}. Giving it more locks it on what it then has.',
  'folders.past.programs':
    '{tools} can run programs, which can open any file. The folders of {column} do not hold {count, plural, one {it} other {them}}.',
  'folders.past.unchecked':
    'Toolboard does not know whether {tools} can open files, so the folders of {column} do not hold {count, plural, one {it} other {them}}.',
  'folders.no-file-tools':
    '{column} has no file tool yet. The folders give none: they only hold those that you turn on.',
  'folders.both': 'The folders of {other} hold for {column} too, so a file must lie within both.',
  'approval.unknown': '<code>{name}</code> is no tool, so nothing asks for approval because of it.',
  'approval.how':
    'The owners on {platform} get each question as a direct message, and it also waits in Activity. Their own direct messages never ask.',
  'approval.no-owners':
    '{isChat, select, true {{platform} names no owners. Unless Hermes admits only one person there, nobody can be asked and those calls are refused. Name them with <code>toolboard owners ID --platform {key}</code>.} other {Nobody can be asked for approval on {platform}, so those calls are refused.}}',
  'approval.start': 'Ask me first',
  'approval.stop': 'Stop asking me',
  'approval.state': '{state}, asks you first',
  'heading.asks': 'Why it asks you first',
  'why.approval': 'Each call on {column} needs an owner’s approval',
  'why.limit-of': '{column} has a limit.',
  'commands.alias': 'Write <code>{name}</code> for <code>{item}</code>: the plugin knows that command by this name.',
} as const;
