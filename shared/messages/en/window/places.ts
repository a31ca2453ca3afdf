export const places = {
  'ui.place.menu': 'Profiles and configs',
  'ui.place.profile': 'Profile: {profile}',
  'ui.place.example': 'Example',
  'ui.place.exampleHint':
    'This is a temporary copy of an example. Change and save whatever you like: no Hermes reads it.',
  'ui.place.leaveExample': 'Leave the example',
  'ui.place.current': 'This config',
  'ui.place.reveal': 'Show in folder',
  'ui.place.open': 'Open another config…',
  'ui.place.profiles': 'Profiles',
  'ui.place.recent': 'Recent files',
  'ui.theme.title': 'Theme',
  'ui.theme.system': 'Same as the system',
  'ui.theme.light': 'Light',
  'ui.theme.dark': 'Dark',
  // Each in its own language, so that it can be found from the other.

  'ui.start.title': 'No Hermes config yet',
  'ui.start.intro':
    'Toolboard shows which tools your Hermes agent gets on each platform, and why, and lets you change that. Pick a place to start.',
  'ui.start.looked': 'Toolboard looked for <code>{path}</code>.',
  'ui.start.dialog': 'Open a config',
  'ui.start.dialogHint': 'Choose a config.yaml that lies somewhere else.',
  'ui.start.create': 'Create one',
  'ui.start.createHint': 'Begin with the defaults of Hermes, in an empty file.',
  'ui.start.example': 'Try an example',
  'ui.start.exampleHint': 'Look around in a temporary copy. You do not need Hermes for this.',

  'ui.broken.title': '{file} cannot be read',
  'ui.broken.next': 'Toolboard leaves the file as it is. Fix it in your editor, and the matrix comes back by itself.',
  'ui.readOnly.title': 'Read-only.',
  'ui.readOnly.hint': 'You can still try changes, and copy them from the review.',
  'ui.appearance': 'Theme and language',
} as const;
