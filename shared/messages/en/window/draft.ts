export const draft = {
  'ui.draft.clean': 'No unsaved changes',
  'ui.draft.unsaved': 'Unsaved changes',
  'ui.draft.gains':
    '{platforms} {count, plural, one {gains} other {gain}} {gained, plural, one {# tool} other {# tools}}{tokens, plural, =0 {} other { and about {tokens, number, ::compact-short} tokens a request}}.',
  'ui.draft.loses':
    '{platforms} {count, plural, one {loses} other {lose}} {lost, plural, one {# tool} other {# tools}}{tokens, plural, =0 {} other { and about {tokens, number, ::compact-short} tokens a request}}.',
  'ui.draft.swaps':
    '{platforms} {count, plural, one {gains} other {gain}} {gained, plural, one {# tool} other {# tools}} and {count, plural, one {loses} other {lose}} {lost, number}.',
  'ui.draft.several': 'Tools change on {platforms}.',
  'ui.draft.noOthers': 'No other platform changes.',
  'ui.draft.refused': '{count, plural, one {# change no longer fits} other {# changes no longer fit}} the file.',
  'ui.draft.size': '{count, plural, one {# change} other {# changes}} in the draft.',
  'ui.draft.hasToolset': 'The draft has the toolset <code>{name}</code>.',
  'ui.draft.undo': 'Undo',
  'ui.draft.redo': 'Redo',
  'ui.draft.discard': 'Discard',
  'ui.draft.review': 'Review and save',

  'ui.review.title': 'Review your changes',
  'ui.review.effects': 'What changes',
  'ui.review.diff': 'Change to {file}',
  'ui.review.timing': 'When it takes effect',
  'ui.review.nothing': 'There is nothing to write: the config already says this.',
  'ui.review.changedOnDisk':
    '{file} changed on disk, and none of your changes were written. This review now shows them on the new file.',
  'ui.review.obstacle': 'This cannot be saved from here.',
  'ui.review.failed': 'The save did not go through.',
  'ui.review.copy': 'Copy the change',
  'ui.review.copied': 'Copied',
  'ui.review.drop': '{count, plural, one {Drop this change} other {Drop these changes}}',
  'ui.review.plugin': 'Use the Toolboard plugin to enforce this',
  'ui.review.pluginOptional': 'Without it your choice is recorded, but the agent keeps those tools.',
  'ui.review.pluginRequired': 'Required: without it the agent would get more tools than you asked for.',
  'ui.review.cancel': 'Cancel',
  'ui.review.save': 'Save',
  'ui.review.saving': 'Saving…',
  'ui.review.saved': 'Saved.',
} as const;
