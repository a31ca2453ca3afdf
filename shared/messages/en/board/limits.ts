export const limits = {
  'limit.no-names': 'Its list is empty.',
  'limit.deny.more': 'Keeps {names} off from now on.',
  'limit.deny.fewer': 'No longer keeps {names} off.',
  'limit.keep.more': 'Makes an exception for {names}.',
  'limit.keep.fewer': 'No longer makes an exception for {names}.',
  'limit.lock.more': 'Its lock now lets {names} through.',
  'limit.lock.fewer': 'Its lock now leaves {names} out.',
  'limit.commands.more': 'Guests may use {names}.',
  'limit.commands.fewer': 'Guests may no longer use {names}.',
  'limit.folders.read': 'Reads files only in {folders}.',
  'limit.folders.write': '{count, plural, =0 {Cannot write files.} other {Writes only in {folders}.}}',
  'limit.folders.none': 'Cannot read or write any file.',
  'limit.folders.removed': 'File tools are no longer limited to some folders.',
  'limit.approval.more': 'Asks you before each use of {names}.',
  'limit.approval.fewer': 'No longer asks you about {names}.',
  'limit.people': '{count, plural, one {{ids} joins.} other {{ids} join.}}',
  'limit.people.from': 'They were in “{column}”.',
  'limit.people.from-owners': 'They were among the owners of {column}.',
  'limit.people.summary': 'People move to {platforms}.',
  'limit.summary': 'The limits of {platforms} change.',
  'people.help': 'name the people in a list, such as family; no ids removes the list with its limits',
  'people.no-chat': '<code>{key}</code> has no people. Name a chat platform, such as <code>telegram</code>.',
  'people.bad-name':
    '“{name}” cannot name a list of people. Use up to 40 letters, digits, spaces, dashes or underscores.',
  'people.is-owner':
    '<code>{id}</code> is an owner on {platform}, and everyone in a list is a guest. Take them out of the owners first.',
  'folders.help': 'limit the file tools of a platform or a group of people to some folders',
  'folders.flag.read': 'a folder that they may read; repeat it for more',
  'folders.flag.write': 'a folder that they may read and write; repeat it for more',
  'folders.flag.anywhere': 'lift the limit',
  'folders.say-which': 'Name the folders with --read and --write, or lift the limit with --anywhere.',
  'folders.relative':
    '<code>{folder}</code> does not say where it is. Give the whole path, such as <code>~/Recipes</code> or <code>/srv/recipes</code>.',
  'folders.above': 'It has no folders of its own: those of {column} hold here too. Lift the limit there.',
  'commands.flag': 'the chat commands that its guests keep besides the usual ones; "" keeps none',
  'commands.no-chat': 'Nobody writes chat commands to {column}.',
  'commands.beyond-lock':
    'Guests cannot be given <code>/{name}</code>: it starts work that their limits would not apply to.',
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
    '{tools} can run programs, which can open any file. The folders of {column} do not limit {count, plural, one {it} other {them}}.',
  'folders.past.unchecked':
    'Toolboard does not know whether {tools} can open files, so the folders of {column} do not limit {count, plural, one {it} other {them}}.',
  'folders.no-file-tools':
    '{column} has no file tool yet. Choosing folders turns none on: it only limits those that you turn on.',
  'folders.both': 'The folders of {other} hold for {column} too, so a file must lie within both.',
  'approval.unknown': '<code>{name}</code> is not a tool, so nothing asks for approval because of it.',
  'approval.how':
    'The owners on {platform} get each request for approval as a direct message, and it also waits in Activity. Owners need no approval when they message the bot directly.',
  'approval.no-owners':
    '{isChat, select, true {{platform} names no owners. Unless Hermes admits only one person there, nobody can be asked and those calls are refused. Name them with <code>toolboard owners ID --platform {key}</code>.} other {Nobody can be asked for approval on {platform}, so those calls are refused.}}',
  'approval.start': 'Ask me first',
  'approval.stop': 'Stop asking me',
  'approval.state': '{state}, asks you first',
  'heading.asks': 'Why it asks you first',
  'why.approval': 'Each call on {column} needs an owner’s approval',
  'why.approval-unattended': '{column} needs approval for it, which nobody can give here, so each call is refused',
  'why.folders': 'It reaches only the folders of {column}.',
  'folders.risky': '{column} could reach more than you may mean.',
  'commands.alias': 'Write <code>{name}</code> for <code>{item}</code>: the plugin knows that command by this name.',
  'limit.open.folders': 'Limit to folders…',
  'limit.open.approval': 'Ask me first…',
  'limit.open.commands': 'Chat commands…',
  'people.add': 'A list of people…',
  'people.add.hint': 'Such as your family, who may have more than everyone else.',
  'people.edit': 'People…',
  'people.reset.hint': 'They get what everyone else gets',
  'people.remove': 'Remove this list',
  'people.remove.hint': 'Its people count as everyone else again',
  'people.count': '{count, plural, one {# person} other {# people}}',
  'people.title.new': 'A list of people on {column}',
  'people.title': 'People in {column}',
  'people.intro':
    'They start with what everyone else gets, and you tick more in their column. A person is in one list only. This does not change who may message the bot.',
  'people.field': 'Name of the list',
  'people.example': 'Such as Family',
  'people.taken': 'There is a list called “{name}” already. Change its people in its column’s menu.',
  'folders.count': '{count, plural, =0 {no folder} one {# folder} other {# folders}}',
  'folders.title': 'Allowed folders ({column})',
  'folders.intro': 'The agent can open only the files in these folders and their subfolders.',
  'folders.field': 'Folder {number}',
  'folders.example': 'Such as ~/Recipes',
  'folders.can-write': 'May change files too',
  'folders.remove': 'Remove folder {number}',
  'folders.add': 'Type another path',
  'folders.lift': 'Allow any folder',
  'commands.title': 'Chat commands of {column}',
  'commands.more':
    '{count, plural, =0 {Let the people whom this limits use more chat commands} one {Guests keep # more chat command} other {Guests keep # more chat commands}}',
  'commands.intro':
    'Guests always have the commands about their own conversation, such as <code>/new</code> and <code>/stop</code>. Tick any others that they may use.',
  'commands.group.changeSettingsWithGlobal': 'Change their own conversation',
  'commands.group.startWork': 'Start longer work, with their own tools',
  'commands.group.reveal': 'Show things about you or your agent',
  'commands.group.liftApprovals': 'Answer Hermes’ own safety questions',
  'commands.group.changeSettings': 'Change things for everyone',
  'commands.group.own': 'Others that you named in config.yaml',
  'approval.title': 'Tools that ask you first ({column})',
  'approval.intro':
    'A ticked tool runs only after an owner has allowed it, each time. Owners get the request as a direct message, and in Activity.',
  'approval.no-tools': 'It has no tools yet. Shift-click a box in its column to give it one that asks you first.',
  'approval.field': 'Find a tool',
  'approval.tools': 'Its tools',
  'approval.mark': 'asks',
  'approval.legend': 'Asks you before each call. Shift-click a box, or press Shift+Space.',
  'approval.cell.all': 'Asks you before each call',
  'approval.cell.some': 'Some of its tools ask you first',
  'approval.cell.unenforced': 'Should ask you first, but that is not enforced',
  'people.members': 'People: {ids}',
  'limit.guests':
    '{areGuests, select, true {They are guests from now on.} other {They are no longer guests, so your memory and every chat command reach them.}}',
} as const;
